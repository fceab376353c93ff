-- The Marigold: her list and her swell, the storm round her, and the Petrel's shield.
local SOUTH = 90
local SEA = { x = 30, y = 6, z = -2.3 }
local DECK = 3

local sea, swell, rain, lightning = find("sea"), find("swell"), find("rain"), find("lightning")
local weather -- its loops, while the player is out in it

-- Crates slide past 3 degrees, and the spare boiler only past 11.5: so until the ballast is
-- shifted, she must never go further over than that to the north.
local function roll(angle, reach, period)
    heel(SOUTH, angle, reach, period or 13, 3)
end

local function lurch(degrees)
    jolt(degrees, 2)
    sound("ship_bell")
end

-- Two sheets of waves go round in circles, and rise through each other.
local function stir(water, turn)
    water:move(SEA.x + 1.2 * math.cos(turn), SEA.y + 1.6 * math.sin(turn),
        SEA.z + 0.22 * math.cos(turn))
end

local function hear_weather(is_outside)
    if is_outside and not weather then
        weather = { start_loop("rain"), start_loop("wind") }
    elseif weather and not is_outside then
        stop_loop(weather[1])
        stop_loop(weather[2])
        weather = nil
    end
end

-- One shower goes about with the player, and starts afresh each time that it has fallen a way.
local function pour()
    local fall = now() * 5
    rain.visible = not trace(player.x, player.y, player.z + 0.6, 0, 89, 6)
    hear_weather(rain.visible)
    rain:move(player.x, player.y, player.z + 0.9 - 1.4 * (fall % 1))
    rain.yaw = math.floor(fall) * 137 % 360
end

local function fade()
    lightning.visible = false
end

local function strike()
    local yaw = player.yaw + math.random(-50, 50)
    local east, south = math.cos(math.rad(yaw)), math.sin(math.rad(yaw))
    local x, y = SEA.x + 85 * east, SEA.y + 85 * south
    lightning:move(x, y, SEA.z + (y - SEA.y) * math.tan(math.rad(heel())))
    lightning.yaw = yaw
    lightning.visible = true
    if rain.visible then
        flash_at(player.x + 3 * east, player.y + 3 * south, DECK + 9, 45, 0xc8d8ff, 1.1, 0.45)
    end
    after(0.25, fade)
    after(0.9, sound, "thunder")
    after(math.random(7, 13), strike)
end

on("start", function()
    heel(SOUTH, 7.5)
    fade()
    after(3, strike)
end)

on("tick", function()
    stir(sea, now() * 0.9)
    stir(swell, now() * 0.7 + 2)
    pour()
end)

local function ride_the_swell()
    roll(2, 11)
    say("The skids are marked. Cross behind the cargo, or let the machines try.")
end

on("touch", "afloat", function()
    lurch(-7)
    say("The tide has her. Everything loose is about to move.")
    heel(SOUTH, -11, 0, 13, 2)
    after(6, ride_the_swell)
end)

on("use", "ballast", function()
    lurch(-9)
    say("Two hundred tons of sea change sides.")
    heel(SOUTH, -17, 0, 13, 3)
    after(9, roll, -3, 11)
end)

on("use", "shield_switch", function()
    lurch(8)
    find("shield"):remove()
    find("shield_hum"):remove()
    set_off("pad")
    say("The shield is down. So is the last of her keel: go now.")
    roll(0, 16, 11)
end)

on("use", "petrel", function(petrel)
    if not petrel.locked then
        finish()
    end
end)
