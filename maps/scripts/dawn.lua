-- What lives round the island, and the end of the game: the beacon, the sunrise and the fleet.
local lighthouse, boats, gulls = find("lighthouse"), find_all("fleet_boat"), find_all("gull")
local LANTERN_HEIGHT, GLOWS, SWEEP, TICK = 12.4, 22, 42, 1 / 60
local BOAT_SPEED, HARBOUR_X, HARBOUR_Y = 1.3, 160, 163
local VIEW = { x = 191, y = 163, z = 11, yaw = -14, pitch = 5 }
local RISING_SECONDS, LAST_SECOND = 11, 26.5

local lit_at, stance, held_z
local beam = {}

on("start", function()
    for _, gull in ipairs(gulls) do
        gull.home_x, gull.home_y = gull.x, gull.y
    end
end)

local function wheel_gulls()
    for number, gull in ipairs(gulls) do
        local reach = 4 + number % 4 * 1.5
        local angle = 3.5 * now() / reach + 2.4 * number
        gull:move(gull.home_x + reach * math.cos(angle), gull.home_y + reach * math.sin(angle),
            gull.z)
    end
end

local function sail_boats()
    for number, boat in ipairs(boats) do
        boat.roll = 5 * math.sin(1.1 * now() + number)
        boat.pitch = 3 * math.sin(1.5 * now() + 2 * number)
        if lit_at then
            local heading = math.atan(HARBOUR_Y - boat.y, HARBOUR_X - boat.x)
            boat.yaw = math.deg(heading)
            boat:move(boat.x + BOAT_SPEED * TICK * math.cos(heading),
                boat.y + BOAT_SPEED * TICK * math.sin(heading), boat.z)
        end
    end
end

-- Each of the two beams is a row of glows that widen as they go.
local function sweep_beams(seconds)
    local angle = math.rad(150 - SWEEP * seconds)
    for number, glow in ipairs(beam) do
        local width = 1.5 * 1.08 ^ ((number - 1) // 2)
        local out = (number % 2 * 2 - 1) * (0.9 + 5 * (width - 1.5)) * math.min(1, seconds)
        glow.scale = width
        glow:move(lighthouse.x + out * math.cos(angle), lighthouse.y + out * math.sin(angle),
            lighthouse.z + LANTERN_HEIGHT - width / 2)
    end
end

local function mix(from, to, share)
    return from + (to - from) * share
end

-- The view draws back from the lighthouse and out over the sea, looking up at the lamp as it goes.
local function draw_back(seconds)
    local time = math.min(1, seconds / RISING_SECONDS)
    local share = time * time * (3 - 2 * time)
    local arc = math.sin(math.pi * share)
    player:push(0, 0, (held_z - player.z) / TICK) -- undoes the fall
    held_z = mix(stance.z, VIEW.z, share) + 4 * arc
    player:move(mix(stance.x, VIEW.x, share), mix(stance.y, VIEW.y, share * share), held_z)
    local yaw = player:aim_at(lighthouse)
    local away = math.sqrt((lighthouse.x - player.x) ^ 2 + (lighthouse.y - player.y) ^ 2)
    local pitch = math.deg(math.atan(lighthouse.z + LANTERN_HEIGHT - player.z, away))
    local turn = (mix(yaw, VIEW.yaw, share) - player.yaw + 180) % 360 - 180
    player.yaw = player.yaw + turn / 20
    player.pitch = mix(player.pitch, mix(pitch, VIEW.pitch, share), 0.05)
end

local function narrate(text, seconds)
    tell({ text = text, seconds = seconds })
end

local function light_beacon()
    if find("beacon").locked then
        return say("The machines would only put it out again.")
    elseif lit_at then
        return
    end
    set_off("lit")
    lit_at, held_z = now(), player.z
    stance = { x = player.x, y = player.y, z = player.z }
    lighthouse.look = "on"
    for number = 1, 2 * GLOWS do
        beam[number] = spawn("beam", lighthouse.x, lighthouse.y, lighthouse.z)
    end
    for _, weapon in ipairs({ "riveter", "foghorn", "flare_gun" }) do
        take(weapon)
    end
    flash_at(player.x, player.y, player.z + 3, 30, 0xfff0c0, 2, 1.5)
    sound("beacon_call")
    music("ending", 1)
    material("first_light", "sunrise")
    narrate("The lamp catches, and the great lens begins to turn.", 10.5)
    after(10, sound, "far_foghorn")
    after(10.5, narrate, "A horn answers from the sea. Then another.", 7)
    after(18, sound, "ship_bell")
    after(17.5, narrate, "Six boats went out. You count the lamps twice, and make it six.", 9)
    after(LAST_SECOND, finish)
end

on("use", "beacon", light_beacon)
on("use", "lighthouse", light_beacon)

on("tick", function()
    wheel_gulls()
    sail_boats()
    if lit_at then
        sweep_beams(now() - lit_at)
        draw_back(now() - lit_at)
    end
end)
