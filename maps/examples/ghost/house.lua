-- The Last Lamp. Save this file while the game runs, and the change is there at once.

local ORDER = { "moon", "tide", "bell" }
local UPSTAIRS = 1.25

local ada = find("ada")
local pulled = {} -- the levers so far
local has_met, has_come_in, is_unlocked, is_lit = false, false, false, false
local unease = 0 -- degrees by which the house sways

local function ada_says(text, choices, action)
    tell({ title = "Ada", picture = "ada", text = text, choices = choices }, action)
end

local function ada_appears(x, y, floor)
    ada:move(x, y, floor)
    ada.floor, ada.visible = floor, true
    sound("whisper", x, y, floor)
end

on("start", function()
    ada.floor = ada.z
    find("hall_lantern").look = "on"
end)

on("tick", "ada", function()
    ada.z = ada.floor + 0.08 + 0.04 * math.sin(now() * 2)
end)

on("tick", function()
    unease = unease * 0.99
    player.tilt = unease * math.sin(now() * 2.5)
end)

---- Ada ----

local function hear_offer(choice)
    if choice == 2 then
        ada_says("I suppose I must be. It hasn’t come up; nobody calls.")
    end
    ada_says("The key is under the rowan, west of here, where the toadstools glow. " ..
        "Turn left as you face the door.")
end

local function offer_help()
    ada_says("Would you light it for me?", { "I will.", "Are you… dead?" }, hear_offer)
end

local function hear_last_words(choice)
    ada_says(choice == 1 and "I will. Thank you for staying awake."
        or "Leave it burning. Somebody is always still out.", nil, finish)
end

local function say_goodbye()
    ada_says("I think I can go now.", { "Go down and meet him.", "What about the lamp?" },
        hear_last_words)
end

on("use", "ada", function()
    if is_lit then
        tell("farewell", say_goodbye)
    elseif not has_met then
        has_met = true
        tell("greeting", offer_help)
    elseif count("house_key") == 0 then
        ada_says("West, under the rowan. Follow the green glow.")
    elseif not is_unlocked then
        ada_says("Father wrote it all down, by the lamp in the hall. One lever is on the balcony.")
    elseif count("oil") == 0 then
        ada_says("Tom kept the oil by his old boat, down the hill to the south-east.")
    else
        ada_says("That’s the very flask. Upstairs, quickly!")
    end
end)

on("enter", "hall", function()
    if not has_come_in then
        has_come_in, unease = true, 4
        ada_appears(21.5, 23.5, 0)
        say("The air is colder inside than out.")
    end
end)

---- The levers ----

local function reset_levers()
    for _, lever in ipairs(pulled) do
        lever.look, lever.locked = "idle", false
    end
    pulled = {}
    lamp("hall_lamp", true)
    say("The levers spring back.")
end

local function is_in_order()
    for i, lever in ipairs(pulled) do
        if lever.id ~= ORDER[i] then
            return false
        end
    end
    return true
end

on("use", "lever", function(lever)
    lever.look, lever.locked = "on", true
    table.insert(pulled, lever)
    if #pulled < #ORDER then
        say("Something clicks inside the wall.")
    elseif is_in_order() then
        is_unlocked = true
        mover("lamp_room", true)
        set_off("oil")
        sound("chime")
        say("Upstairs, a door grinds open.")
    else
        unease = 14
        lamp("hall_lamp", false)
        sound("groan")
        after(2.5, reset_levers)
    end
end)

---- The lamp ----

on("pickup", "oil", function()
    give("oil")
end)

on("use", "last_lamp", function(last_lamp)
    if is_lit then
        say("It burns steadily.")
    elseif take("oil") then
        is_lit, last_lamp.look = true, "on"
        lamp("beacon", true)
        sound("chime")
        after(1.5, ada_appears, 21.6, 27.5, UPSTAIRS)
        after(2, say, "Someone is laughing, out on the balcony.")
    else
        ada_says("It’s dry! Tom kept the oil by his old boat, down the hill to the south-east.")
    end
end)
