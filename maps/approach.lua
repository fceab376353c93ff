-- The flight to Tidegate. Hoops lead the way, and each stretch between them teaches one thing.
-- Nothing has to be done well: a hoop that is missed is left behind, and one that is flown
-- through mends the hull.
local petrel, pad = find("petrel"), find("pad")
local hoops, tasks = find_all("hoop"), find_all("task")
local HOOP_RADIUS, NEAR_MISS, MENDING, BOARDING_REACH = 3.6, 30, 10, 2.5

local next_hoop, hoops_flown = 1, 0
local stretch = "take_off" -- the id of the last hoop that has one
local practice = 0 -- seconds for which this stretch's lesson has been obeyed
local skuas, missiles_fired, has_evaded = {}, 0, false
local flights_left = 2

-- How far the player is past a thing, to its right and above it.
local function place_by(thing)
    local east, south = player.x - thing.x, player.y - thing.y
    local cos, sin = math.cos(math.rad(thing.yaw)), math.sin(math.rad(thing.yaw))
    return east * cos + south * sin, south * cos - east * sin, player.z - thing.z
end

local function teach(seconds, is_obeyed, ...)
    practice = practice + (is_obeyed and 1 / 60 or 0)
    if practice < seconds then
        prompt(...)
    end
end

-- The skuas come from behind, overtake, and weave ahead of the player until the barrage.

local function send_skuas()
    for number, side in ipairs({ -1, 1, 0 }) do
        local skua = spawn("scout", player:offset(-12 * number, 5 * side, 4))
        skua.side, skua.lead, skua.yaw = side, -12 * number, player.yaw
        skuas[number] = skua
    end
end

local function fly_skua(skua, craft)
    local is_leaving = stretch ~= "missile"
    local sway = 1.3 * now() + 2 * skua.side
    local turn = (craft.course - skua.yaw + 180) % 360 - 180
    skua.yaw = skua.yaw + (craft.speed > 3 and turn / 40 or 0)
    skua.lead = math.min(skua.lead + 0.25, is_leaving and math.huge or 24 + 2 * skua.side)
    skua.roll = 35 * math.cos(sway) + turn
    local cos, sin = math.cos(math.rad(skua.yaw)), math.sin(math.rad(skua.yaw))
    local aside = 5 * skua.side + 2.5 * math.sin(sway)
    local height = is_leaving and skua.z + 0.15 or skua.z + (player.z + 2.5 - skua.z) / 40
    skua:move(player.x + skua.lead * cos - aside * sin, player.y + skua.lead * sin + aside * cos,
        height)
    if skua.lead > 110 then
        skua:remove()
    end
end

-- A missile is fired up and away, so that it is seen to come round. One more flight takes the
-- place of the first.
local function keep_up_attack()
    if stretch ~= "missile" or #skuas + flights_left == 0 then
        return
    elseif #skuas == 0 then
        flights_left = flights_left - 1
        send_skuas()
    else
        local skua = skuas[missiles_fired % #skuas + 1]
        missiles_fired = missiles_fired + 1
        sound("skua_attack")
        skua:shoot("missile", skua.yaw + 30 * skua.side, 35, 12)
    end
    after(has_evaded and 4.5 or 3, keep_up_attack)
end

local function jam()
    if pad:distance_to(player) > 12 then
        jolt(math.random(-9, 9), -1)
        after(0.4 + math.random(), jam)
    end
end

local beginnings = {
    bank = function() say("Sule Head is lit, at least. Somebody waves.") end,
    climb = function() set_off("coast") end,
    missile = function()
        set_off("sound")
        say("The station's survey gliders. They used to wave.")
        keep_up_attack()
    end,
    edge = function() set_off("skuas") end,
    land = function()
        set_off("barrage")
        say("Something is jamming the Petrel. Tidegate will have to do.")
        say(("Hoops: %d of %d."):format(hoops_flown, #hoops))
        jam()
    end,
}

local lessons = {}

function lessons.take_off(craft)
    if craft.speed < 8 and next_hoop == 1 then
        prompt("Take off", "forward")
    else
        teach(4, true, "The Petrel goes where you look", "look")
    end
end

function lessons.bank(craft)
    teach(1.5, math.abs(craft.roll) > 25, "Bank to turn", "left", "right")
end

function lessons.climb(craft)
    teach(2, craft.climb > 2, "Look up to climb", "look")
end

function lessons.dive(craft)
    teach(1.2, craft.climb < -5, "Dive for speed. She pulls out by herself", "look")
end

function lessons.boost(craft)
    teach(1.5, craft.boosting, "Hold to boost", "boost")
end

function lessons.missile(craft)
    has_evaded = has_evaded or (missiles_fired > 0 and craft.rolling)
    if not has_evaded and missiles_fired > 0 then
        prompt("Tap to roll, and throw it off", "lean_left", "lean_right")
    elseif has_evaded and not craft.missile then
        teach(0.8, is_held("fire"), "Answer them", "fire")
    end
end

-- A pilot who is on edge and nearly in line is eased into the slot.
function lessons.edge(craft)
    local past, right = place_by(hoops[#hoops])
    if math.abs(craft.roll) < 70 then
        prompt("Hold, to fly the gap on edge", "lean_left", "lean_right")
    elseif past > -24 and math.abs(right) < 4 then
        local yaw = math.rad(hoops[#hoops].yaw)
        player:push(0.4 * right * math.sin(yaw), -0.4 * right * math.cos(yaw), 0)
    end
end

function lessons.land()
    prompt("Let go over the pad. She lands herself", "forward")
end

local function show_way()
    local goal = hoops[next_hoop] or pad
    goal.look = "on"
    for _, task in ipairs(tasks) do
        task:move(goal.x, goal.y, goal.z)
    end
end

local function pass_hoop(is_flown)
    local hoop = hoops[next_hoop]
    hoop.visible = false
    next_hoop = next_hoop + 1
    if is_flown then
        hoops_flown = hoops_flown + 1
        petrel.health = petrel.health + MENDING
        sound("pickup")
    end
    if hoop.id then
        stretch, practice = hoop.id, 0
        if beginnings[stretch] then
            beginnings[stretch]()
        end
    end
    show_way()
end

local function has_cut_ahead()
    for number = next_hoop + 1, #hoops do
        if hoops[number]:distance_to(player) < NEAR_MISS / 2 then
            return true
        end
    end
    return pad:distance_to(player) < NEAR_MISS
end

local function follow_hoops()
    local past, right, above = place_by(hoops[next_hoop])
    local miss = math.sqrt(right * right + above * above)
    if (past > 0 and past < NEAR_MISS and miss < NEAR_MISS) or has_cut_ahead() then
        pass_hoop(past > 0 and past < 2 and miss < HOOP_RADIUS)
    end
end

on("start", function()
    petrel:board()
    player.pitch = 4 -- at the first hoop
    show_way()
end)

on("tick", function()
    local craft = flight()
    if not player.alive then
        return
    elseif not craft then
        if petrel.alive and petrel:distance_to(player) > BOARDING_REACH then
            prompt("Tidegate is too far to walk. Go back and board the Petrel", "use")
        end
        return
    end
    if hoops[next_hoop] then
        follow_hoops()
    end
    for number = #skuas, 1, -1 do
        if skuas[number].alive then
            fly_skua(skuas[number], craft)
        else
            table.remove(skuas, number)
        end
    end
    lessons[stretch](craft)
end)
