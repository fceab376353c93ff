-- The lens works. A lens sends on any beam that reaches it, and turns a quarter at each use.
local EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
local BEAM_HEIGHT = 0.62
local SNOUT = 0.4 -- a trace starts this far out, clear of its own lens
local TURN_STEP = 4.5 -- degrees a tick

-- What each lens lights when it faces each way. Lenses come before those that they light.
-- `NAME_beam` and `NAME_halo` are its things, and lamps with the tag `NAME_to_OTHER` line the beam.
local LENSES = {
    { id = "kiln", source = true, [EAST] = "fire" },
    { id = "fire", [NORTH] = "mill_door" },
    { id = "moon", source = true, [SOUTH] = "first" },
    { id = "first", [EAST] = "second", [WEST] = "spare" },
    { id = "spare", [SOUTH] = "niche_door" },
    { id = "second", [SOUTH] = "third" },
    { id = "third", [WEST] = "fourth" },
    { id = "fourth", [SOUTH] = "last" },
    { id = "last", [SOUTH] = "sun" },
}

-- What is set off when a beam first reaches each of these. The gallery's door is on the way to the
-- last lens.
local OPENS = {
    mill_door = "mill_open",
    niche_door = "niche_open",
    last = "gallery_open",
    sun = "sunrise",
}
local BEAM_LAMPS = {
    fire = { mill_door = "fire_to_mill_door" },
    first = { second = "first_to_second", spare = "first_to_spare" },
    second = { third = "second_to_third" },
    third = { fourth = "third_to_fourth" },
    fourth = { last = "fourth_to_last" },
}

-- Degrees a second, at full speed.
local ORBITS = { hoops = -30, red_planet = 42, blue_planet = 24, ringed_planet = 13 }
local WHEELS = { great_wheel = 12, small_wheel = -24, side_wheel = 30, lap = 70 }
local IDLE_PACE = 0.12
local SCREEN_REACH = 1.5

local opened = {}
local pace = IDLE_PACE

local function reach_of(lens, target)
    if target then
        local place = find(target)
        return math.sqrt((place.x - lens.x) ^ 2 + (place.y - lens.y) ^ 2)
    end
    local x, y, z = lens:offset(SNOUT, 0, BEAM_HEIGHT)
    local hit = trace(x, y, z, lens.yaw, 0, 24)
    return SNOUT + (hit and hit.distance or 24)
end

local function show_beam(id, shines, target)
    local lens, beam = find(id), find(id .. "_beam")
    beam.visible = shines
    find(id .. "_halo").visible = shines
    if shines then
        beam.yaw = lens.yaw
        beam.scale = reach_of(lens, target)
    end
    for other, tag in pairs(BEAM_LAMPS[id] or {}) do
        lamp(tag, other == target)
    end
end

local function show_sun(lit)
    find("dark_sun").visible = not lit
    find("sun").visible = lit
    find("sun_halo").visible = lit
end

local function open(target)
    opened[target] = true
    set_off(OPENS[target])
    sound("key")
    if target == "sun" then
        show_sun(true)
        sound("ship_bell")
        jolt(4, 2)
    end
end

local function follow_light()
    local lit = {}
    for _, lens in ipairs(LENSES) do
        local shines = lens.source or lit[lens.id] or false
        local target = shines and lens[math.floor(find(lens.id).yaw + 0.5) % 360] or nil
        show_beam(lens.id, shines, target)
        if target then
            lit[target] = true
            if OPENS[target] and not opened[target] then
                open(target)
            end
        end
    end
end

on("start", function()
    show_sun(false)
    follow_light()
end)

on("use", "lens", function(lens)
    lens.facing = lens.facing or math.floor(lens.yaw + 0.5)
    lens.left = (lens.left or 0) + 90
    sound("switch", lens.x, lens.y, lens.z)
end)

on("tick", "lens", function(lens)
    if (lens.left or 0) > 0 then
        lens.left = lens.left - TURN_STEP
        lens.facing = (lens.facing + TURN_STEP) % 360
        lens.yaw = lens.facing
        follow_light()
    end
end)

on("tick", function()
    if opened.sun then
        pace = math.min(pace + 0.004, 1)
    end
    for id, speed in pairs(ORBITS) do
        local arm = find(id)
        arm.yaw = (arm.yaw + pace * speed / 60) % 360
    end
end)

-- Behind the grinding floor's screen, until its lensman falls.
on("tick", "foreman", function()
    local screen = find("screen")
    if player:distance_to(screen) < SCREEN_REACH then
        prompt("Lean", "lean_left", "lean_right")
    end
end)

for name, speed in pairs(WHEELS) do
    local angle = name == "lap" and "yaw" or "roll"
    on("tick", name, function(wheel)
        wheel[angle] = now() * speed % 360 - 180
    end)
end
