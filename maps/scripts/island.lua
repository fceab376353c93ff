-- Gannet Island: three jammers, then the Albatross, then the beacon.
local albatross = require("albatross")
require("dawn")

local petrel, kettle, cleft_task = find("petrel"), find("kettle"), find("cleft_task")
local pad, hoops = find("island_pad"), find_all("hoop")
local MIDDLE_X, MIDDLE_Y, FARTHEST = 125, 115, 215
local CLEFT_X, CLEFT_Y, CLEFT_LENGTH, CLEFT_TOP = 180.5, 42, 5, 9
local RESTOCKING_SECONDS = 45

local jammers_left = 3
local is_inside, has_rolled = false, false

on("start", function()
    petrel.z = 5
    petrel:board()
    for _, hoop in ipairs(hoops) do
        hoop.look = "on"
    end
end)

-- A fallen jammer mends the hull, so that its checkpoint is a fair one.
local function lose_jammer()
    jammers_left = jammers_left - 1
    petrel.health = petrel.health + 60
    sound("beacon_call")
    if jammers_left > 0 then
        say(jammers_left == 2 and "One down. There are voices in the static."
            or "Two down. The fleet is asking for a light.")
    else
        say("The air is clear. Then something very large answers.")
        after(3, albatross.arrive)
    end
end

on("death", "jammer", lose_jammer)
on("death", "missile_jammer", lose_jammer)

on("death", "kettle", function()
    material("shield", "no_shield")
    flash_at(kettle.x, kettle.y, CLEFT_TOP, 30, 0xb070ff, 2, 0.8)
end)

local function restock(x, y, z)
    spawn("fuel", x, y, z)
end

on("pickup", "fuel", function(dump)
    after(RESTOCKING_SECONDS, restock, dump.x, dump.y, dump.z)
end)

local function enter_kettle()
    is_inside = true
    set_off("inside")
    for _, hoop in ipairs(hoops) do
        hoop.visible = false
    end
end

-- The marker leads through the hoops. A pilot who is on edge and nearly in line is eased in.
local function guide_to_cleft(craft)
    local short, aside = CLEFT_X - player.x, player.y - CLEFT_Y
    local is_in_line = short > -CLEFT_LENGTH and math.abs(aside) < 7
    cleft_task:move(is_in_line and short < 45 and CLEFT_X or hoops[1].x, CLEFT_Y, cleft_task.z)
    if kettle:distance_to(player) < 19 and kettle:sees(player) and short < 0
        and player.z < CLEFT_TOP then
        enter_kettle()
    elseif is_in_line and short < 30 and math.abs(craft.course) < 50 then
        if math.abs(craft.roll) < 70 then
            prompt("Hold, to fly the cleft on edge", "lean_left", "lean_right")
        elseif math.abs(aside) < 4 then
            player:push(0, -0.4 * aside, 0)
        end
    end
end

local function keep_near_island()
    local east, south = player.x - MIDDLE_X, player.y - MIDDLE_Y
    if math.sqrt(east * east + south * south) > FARTHEST then
        local turn = (math.deg(math.atan(-south, -east)) - player.yaw + 180) % 360 - 180
        player.yaw = player.yaw + turn / 60
        prompt("There is only sea that way")
    end
end

on("tick", function()
    local craft = flight()
    if not craft or not player.alive then
        return
    end
    has_rolled = has_rolled or craft.rolling
    if now() < 12 and player.y > 235 and craft.speed < 8 then
        prompt("Make for the island", "forward")
    elseif craft.missile == "near" and not has_rolled then
        prompt("Tap to roll", "lean_left", "lean_right")
    elseif not is_inside then
        guide_to_cleft(craft)
    elseif kettle.alive and craft.speed > 4 and kettle:distance_to(player) < 22 then
        prompt("Brake, and turn to the right", "back")
    end
    if not pad.locked and not craft.landed and pad:distance_to(player) < 35 then
        prompt("Let go over the pad. She lands herself", "forward")
    end
    keep_near_island()
end)
