-- Glowworm Deep: the hint about the torch, the three cressets of the black lake, and the storm.
local CRESSETS = 3
local BASKET_HEIGHT = 0.5
local EYE_HEIGHT = 0.5
local WAVE_DELAY = 2.5
local HINT_SECONDS = 8
local BITE_REACH = 1.6
local RAIN_TOP = 3.5
local REEF_Y, REEF_Z = 36, 2.5
local ISLAND_X, ISLAND_Y = 41.6, 26.4

local burning = 0
local hint_until = 0
local was_bitten = false
local on_the_lake = false
local told_of_flares = false
local spare_flares = nil

on("enter", "den_mouth", function()
    if hint_until == 0 then
        say("One of the weeds ahead is not a weed. It cannot move in the beam of a torch.")
        hint_until = now() + HINT_SECONDS
    end
end)

-- The first bite often comes from behind, in the dark.
on("hurt", "player", function()
    for _, angler in ipairs(find_all("angler")) do
        local is_near = angler.visible and angler.alive and angler:distance_to(player) < BITE_REACH
        if is_near and not was_bitten then
            was_bitten = true
            say("An angler! Turn, and hold your torch on it.")
            hint_until = now() + HINT_SECONDS
        end
    end
end)

on("tick", function()
    if now() < hint_until and not player.torch then
        prompt("Torch", "torch")
    end
end)

on("touch", "lake_shore", function()
    on_the_lake = true
end)

on("fire", function(weapon)
    if on_the_lake and burning == 0 and weapon ~= "flare_gun" and not told_of_flares then
        local hit = trace(player.x, player.y, player.z + EYE_HEIGHT, player.yaw, player.pitch)
        if hit and hit.thing and hit.thing.kind == "cresset" then
            told_of_flares = true
            say("Only a flare will light it. Change to the flare gun.")
        end
    end
end)

-- The cressets may be lit in any order, and each wakes more of the lake. The last opens the gate.
on("death", "cresset", function(cresset)
    spawn("cresset_fire", cresset.x, cresset.y, cresset.z + BASKET_HEIGHT)
    burning = burning + 1
    if burning == 1 then
        say("One. The weeds have noticed.")
        after(WAVE_DELAY, set_off, "wave_1")
    elseif burning == 2 then
        say("Two. Something is coming down from the chapel.")
        after(WAVE_DELAY, set_off, "wave_2")
    else
        say("Three. The sea gate wakes, and so does what is behind it.")
        sound("ship_bell")
    end
end)

-- Only a flare lights a cresset, so nobody is left with none.
every(2, function()
    local none_waiting = not (spare_flares and spare_flares.visible)
    if on_the_lake and burning < CRESSETS and count("flares") == 0 and none_waiting then
        spare_flares = spawn("rockets", ISLAND_X, ISLAND_Y)
        say("There are more flares by the lamp on the island.")
    end
end)

-- One shower stands over the reef, and starts afresh each time that it has fallen a way.
-- Out there it goes about with the player, so that no streak comes up to the eye.
on("tick", "rain", function(rain)
    local fall = now() * 5
    if player.y > REEF_Y and player.z > REEF_Z then
        rain:move(player.x, player.y)
    end
    rain.z = RAIN_TOP - 1.4 * (fall % 1)
    rain.yaw = math.floor(fall) * 137 % 360
end)

on("touch", "reef_mouth", function(mouth)
    if not mouth.heard then
        mouth.heard = true
        flash_at(mouth.x, mouth.y + 10, 9, 24, 0xc0d0ff, 2, 0.6)
        after(0.5, sound, "thunder")
    end
end)
