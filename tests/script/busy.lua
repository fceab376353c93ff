-- Keeps state in every way that a script can, and lets it steer the game.
local Counter = {}
Counter.__index = Counter
function Counter:add(amount)
    self.total = self.total + amount
end

local ticks, ring, seen, gone = 0, {}, {}, {}
local settings = { pace = 1, dropped = true }
local counter

local function hatch(kind)
    local thing = spawn(kind, 2 + math.random() * 5, 2.5, nil, math.random(360))
    thing.born, thing.notes = now(), { settings }
    seen[thing] = ticks
end

local function answered(choice, extra)
    counter:add(choice + extra.bonus)
    give("gem", choice)
end

on("start", function()
    counter = setmetatable({ total = 0.5 }, Counter)
    ring.self, settings.dropped = ring, nil
    every(0.3, hatch, "golem")
    after(5, mover, "gate", true)
    material("stone", "gold")
    music("air")
    start_loop("hum", 2, 2)
    tell({ title = "Cat", text = { "Well?", "Which?" }, choices = { "This", "That" } }, answered,
        { bonus = 2 })
end)

on("tick", function()
    ticks = ticks + 1
    campaign.ticks = ticks
    lamp("hall", math.random())
    player.tilt = math.sin(counter.total) * 5
    for thing, tick in pairs(seen) do
        counter:add(thing.x and thing.x ^ 1.5 or 1)
        if ticks - tick > 100 then
            thing:remove()
            gone[#gone + 1], seen[thing] = thing, nil
        end
    end
end)

on("tick", "golem", function(golem)
    if not golem:walk(golem.yaw, golem.notes and golem.notes[1].pace or 2) then
        golem.yaw = golem:aim_at(player)
        golem:shoot("bolt", golem.yaw, 0, 0)
        golem:hurt(4)
    end
end)

-- Functions that only a thing's field, or a table that a thing keys, leads to.
local waves, nods = 0, 0
player.wave = function()
    waves = waves + 1
    player.waves = waves
end
local manners = { [player] = { nod = function()
    nods = nods + 1
    player.nods = nods
end } }
every(0.1, function()
    player.wave()
    manners[player].nod()
end)
