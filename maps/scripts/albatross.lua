-- The Albatross flies round the island, and changes her ways with each engine that she loses.
local albatross = {}

local body, engines = find("albatross"), find_all("albatross_engine")
local markers = { find("chase_3"), find("chase_2"), find("chase_1"), find("chase_0"),
    find("chase_fall") }
local SIZE = 2.4 -- the kinds' scale
local PYLONS = { -3.5, -1.9, 1.9, 3.5 }
local LOSSES = { "engines_3", "engines_2", "engines_1", "down" } -- the tasks' tags
local MIDDLE_X, MIDDLE_Y, ORBIT = 128, 112, 82
local ENGINE_STRENGTH, FLAK_SPEED, GUN_RANGE = 620, 34, 62
local SHIELD_SECONDS, CLEARANCE, TICK = 5, 9, 1 / 60

local state = "waiting" -- then flying, falling, sinking and gone
local engines_left, wear = #engines, 0
local speed, climb, shielded_until = 20, 0, 0
local breaks_off_at = 0
local last_x, last_y, last_z, drift_x, drift_y, drift_z = 0, 0, 0, 0, 0, 0 -- of the player

local function angle_between(from, to)
    return (to - from + 180) % 360 - 180
end

local function clamp(value, most)
    return math.max(-most, math.min(most, value))
end

local function bearing_to(x, y)
    return math.deg(math.atan(y - body.y, x - body.x))
end

local function live_engines()
    local live = {}
    for _, engine in ipairs(engines) do
        live[#live + 1] = engine.alive and engine or nil
    end
    return live
end

-- Attacks

local function watch_player()
    drift_x, drift_y, drift_z = player.x - last_x, player.y - last_y, player.z - last_z
    last_x, last_y, last_z = player.x, player.y, player.z
end

-- She aims at where the player would be if they flew straight on.
local function fire_flak(spread)
    if state ~= "flying" then
        return
    end
    local live = live_engines()
    local gun = live[math.random(#live)]
    local ticks = gun:distance_to(player) / FLAK_SPEED / TICK
    local east, south = player.x + drift_x * ticks - gun.x, player.y + drift_y * ticks - gun.y
    local up = player.z + drift_z * ticks - gun.z - 0.8
    gun:shoot("heavy_flak", math.deg(math.atan(south, east)) + spread,
        math.deg(math.atan(up, math.sqrt(east * east + south * south))), 5)
    sound("mortar", gun.x, gun.y, gun.z)
end

local function fire_burst()
    for shot = 1, 3 do
        after(0.16 * shot, fire_flak, 14 * (math.random() - 0.5))
    end
end

local function fire_fan()
    for shot = -3, 3 do
        fire_flak(5 * shot)
    end
end

local function fire_missiles()
    for number, engine in ipairs(live_engines()) do
        engine:shoot("missile", body.yaw + 50 * (number - 2), 40, 7)
    end
    sound("albatross_attack")
end

local function lay_mines()
    for _, engine in ipairs(live_engines()) do
        local yaw, pitch = engine:aim_at(player)
        for side = -1, 1 do
            engine:shoot("mine", yaw + 38 * side, pitch + math.random(-12, 12), 9)
        end
    end
    sound("cargo_thud", body.x, body.y, body.z)
end

-- By the number of engines that are left.
local PHASES = {
    [4] = { speed = 10, height = 19, weave = 0, attack = fire_burst, pause = 2.6 },
    [3] = { speed = 11.5, height = 27, weave = 12, attack = fire_missiles, pause = 4.2 },
    [2] = { speed = 12.5, height = 8, weave = 26, attack = lay_mines, pause = 1.7 },
    [1] = { speed = 13, weave = 0, attack = fire_fan, pause = 2, charges = true },
}

local function strike()
    body.look = "move"
    if state == "flying" then
        PHASES[engines_left].attack()
    end
end

-- Her beak opens and her eyes turn white first.
local function wind_up()
    if state ~= "flying" then
        return
    elseif body:distance_to(player) < GUN_RANGE and now() > shielded_until - 2 then
        body.look = "attack"
        sound("albatross_wind_up", body.x, body.y, body.z)
        after(0.5, strike)
    end
    after(PHASES[engines_left].pause, wind_up)
end

-- Flight

local function ground_ahead(distance)
    local yaw = math.rad(body.yaw)
    local hit = trace(body.x + distance * math.cos(yaw), body.y + distance * math.sin(yaw), 24,
        0, -90)
    return hit and not hit.thing and hit.z or 0
end

local function highest_ground()
    return math.max(ground_ahead(0), ground_ahead(14), ground_ahead(28))
end

local function steer(yaw, height, wanted_speed, turn_rate)
    local turn = clamp(1.2 * angle_between(body.yaw, yaw), turn_rate)
    speed = speed + (wanted_speed - speed) * TICK
    climb = climb + (clamp(0.8 * (height - body.z), 6) - climb) * 2 * TICK
    body.yaw = body.yaw + turn * TICK
    body.roll = body.roll + (0.9 * turn - body.roll) * 1.5 * TICK
    body.pitch = math.deg(math.atan(climb, speed + 6))
    local heading = math.rad(body.yaw)
    body:move(body.x + speed * TICK * math.cos(heading), body.y + speed * TICK * math.sin(heading),
        body.z + climb * TICK)
end

local function way_round()
    local angle = math.atan(body.y - MIDDLE_Y, body.x - MIDDLE_X) - 0.45
    return bearing_to(MIDDLE_X + ORBIT * math.cos(angle), MIDDLE_Y + ORBIT * math.sin(angle))
end

-- She slows for a player who is left behind, and runs while her shield is up.
local function fly()
    local phase, distance = PHASES[engines_left], body:distance_to(player)
    local yaw, height = way_round() + phase.weave * math.sin(0.7 * now()), phase.height
    local pace = now() < shielded_until and 23 or phase.speed * (distance > 70 and 0.7 or 1)
    if phase.charges then
        breaks_off_at = distance < 16 and now() or breaks_off_at
        local is_running = now() < math.max(breaks_off_at + 3.5, shielded_until)
        yaw = is_running and yaw or bearing_to(player.x, player.y)
        height, pace = math.min(player.z + 3, 40), is_running and 23 or pace
    end
    steer(yaw, math.max(height, highest_ground() + CLEARANCE), pace, phase.charges and 45 or 32)
end

local function quench(spray)
    spray:remove()
end

local function throw_spray(reach)
    local x, y = body:offset(math.random(-6, 8), math.random(-reach, reach), 0)
    local spray = spawn("splash", x, y, 0)
    spray.scale = 0.7 + math.random()
    after(1, quench, spray)
end

local function hit_water()
    state = "sinking"
    sound("thunder")
    sound("splash")
    flash_at(body.x, body.y, 4, 40, 0xffa050, 2, 1)
    jolt(7, -3)
    music(nil, 3)
    for burst = 1, 26 do
        after(0.004 * burst * burst, throw_spray, 13)
    end
end

-- She glides out to sea before she goes down.
local function fall()
    local ground = highest_ground()
    steer(bearing_to(MIDDLE_X, MIDDLE_Y) + 180, ground > 0.3 and ground + 5 or -14, 15, 28)
    body.roll = body.roll + 0.6
    if body.z < -1 then
        hit_water()
    end
end

local function sink()
    speed = speed * 0.97
    body.pitch = body.pitch + (-55 - body.pitch) * 0.4 * TICK
    local heading = math.rad(body.yaw)
    body:move(body.x + speed * TICK * math.cos(heading), body.y + speed * TICK * math.sin(heading),
        body.z - 1.7 * TICK)
    if body.z < -10 then
        state = "gone"
        body:remove()
        set_off("clear")
        say("The sea closes over her. Now for the light.")
    end
end

-- A lost engine leaves a fire on its pylon.
local function carry_engines()
    for number, engine in ipairs(engines) do
        local part = engine.fire or engine
        if state == "gone" then
            part:remove()
        else
            local up = engine.fire and 1 or 0.2
            part:move(body:offset(0.5 * SIZE, PYLONS[number] * SIZE, up * SIZE))
            part.yaw, part.pitch, part.roll = body.yaw, body.pitch, body.roll
        end
    end
    for _, marker in ipairs(markers) do
        marker:move(body.x, body.y, body.z + 2.5 * SIZE)
    end
end

-- Harm

local function launch_skuas()
    for side = -1, 1, 2 do
        spawn("skua", body:offset(-6, 4 * side, -2)):hurt(1) -- which wakes it
    end
end

local function lose_engine(engine)
    engines_left, wear, shielded_until = engines_left - 1, 0, now() + SHIELD_SECONDS
    engine.fire = spawn("wing_fire", engine.x, engine.y, engine.z)
    engine:hurt(engine.health)
    flash_at(engine.x, engine.y, engine.z, 24, 0xffa050, 2, 0.6)
    sound(engines_left > 0 and "albatross_pain" or "albatross_die")
    jolt(5, -2)
    local petrel = find("petrel")
    petrel.health = petrel.health + 35
    set_off(LOSSES[#engines - engines_left])
    if engines_left == 0 then
        state = "falling"
    elseif engines_left == 3 then
        launch_skuas()
    end
end

-- Hits on any engine add up, and the one that takes the last is lost.
on("hurt", "albatross_engine", function(engine, damage)
    if state ~= "flying" or not engine.alive then
        return
    end
    engine.health = engine.health + damage
    wear = wear + (now() < shielded_until and 0 or damage)
    if wear >= ENGINE_STRENGTH then
        lose_engine(engine)
    end
end)

local function ram()
    if state == "flying" and body:distance_to(player) < 2.2 * SIZE then
        player:hurt(12)
        jolt(25, 5)
    end
end

function albatross.arrive()
    state, shielded_until = "flying", 0
    body.visible, body.look = true, "move"
    set_off("albatross")
    sound("albatross_see")
    music("boss")
    wind_up()
    every(0.5, ram)
end

on("start", function()
    body.visible = false
end)

local MOVES = { flying = fly, falling = fall, sinking = sink }

on("tick", function()
    if not MOVES[state] then
        return
    end
    watch_player()
    MOVES[state]()
    carry_engines()
    if state == "flying" then
        gauge(now() < shielded_until and "The Albatross: shielded" or "The Albatross",
            (engines_left - wear / ENGINE_STRENGTH) / #engines)
    end
end)

return albatross
