-- Tidegate: the lessons in shooting and leaning, the gulls, and the three pumps.
local LEVERS = { "east_pump", "middle_pump", "west_pump" }
local PIVOT_HEIGHT, BEAM_REACH, CRANK = 3, 1.3, 0.4 -- as the engine's models have them
local FULL_SPEED, RUN_UP = 150, 50 -- degrees a second, and how many it gains each second
local LESSON_SECONDS = 6
local LESSON_REACH = 9
local GULL_CIRCLE = 4

local gulls = find_all("gull")
local first_limpet = find("first_limpet")
local running = {}
local fire_lesson_until = 0
local lean_lesson = false

on("touch", "yard_mouth", function()
    fire_lesson_until = now() + LESSON_SECONDS
end)

on("fire", function()
    fire_lesson_until = 0
end)

on("touch", "first_corner", function()
    lean_lesson = true
end)

local function teach()
    local near_limpet = first_limpet.alive and player:distance_to(first_limpet) < LESSON_REACH
    if now() < fire_lesson_until then
        prompt("Fire", "fire")
    elseif lean_lesson and near_limpet then
        prompt("Hold to lean out of cover", "lean_left", "lean_right")
    end
end

-- Each flies in a circle through the place where the map has it.
local function wheel_gulls()
    for number, gull in ipairs(gulls) do
        local heading = now() * (0.3 + 0.05 * number) + 2 * number
        local step = GULL_CIRCLE * (0.3 + 0.05 * number) / 60
        gull:move(gull.x + step * math.cos(heading), gull.y + step * math.sin(heading), gull.z)
    end
end

local function turn(pump)
    pump.speed = math.min(FULL_SPEED, pump.speed + RUN_UP / 60)
    pump.angle = (pump.angle + pump.speed / 60) % 360
    local lift = CRANK * math.sin(math.rad(pump.angle))
    local throw = CRANK * math.cos(math.rad(pump.angle))
    pump.wheel.pitch = pump.angle
    pump.beam.pitch = -math.deg(math.asin(lift / BEAM_REACH))
    pump.piston:move(pump.beam:offset(BEAM_REACH, 0, 0))
    pump.link:move(pump.beam:offset(-BEAM_REACH, 0, 0))
    pump.link.pitch = math.deg(math.asin(throw / (PIVOT_HEIGHT - 1)))
end

on("tick", function()
    teach()
    wheel_gulls()
    for _, pump in ipairs(running) do
        turn(pump)
    end
end)

local function mark_next_lever()
    for _, name in ipairs(LEVERS) do
        local lever = find(name)
        if not lever.pulled then
            find("pump_task"):move(lever.x, lever.y, lever.z)
            return
        end
    end
end

local function start_pump(lever)
    if lever.pulled then
        return
    end
    lever.pulled = true
    local name = lever.id
    running[#running + 1] = {
        speed = 0, angle = 0,
        wheel = find(name .. "_wheel"), beam = find(name .. "_beam"),
        piston = find(name .. "_piston"), link = find(name .. "_link"),
    }
    jolt(2, 1)
    mark_next_lever()
    if #running == 1 then
        say("One pump of three. A shutter rattles up in the east wall.")
        set_off("first_pump")
    elseif #running < #LEVERS then
        say("Two. Now the west wall.")
        set_off("second_pump")
    else
        say("Three. The basin is draining, and something is waiting at the bottom.")
        set_off("drain")
        after(7, set_off, "drained")
    end
end

for _, name in ipairs(LEVERS) do
    on("use", name, start_pump)
end
