-- The parts of the scripts' interface that keep something: timers, answers, modules, named items,
-- lamps and materials. What they keep lies under host.roots, so it is saved like any variable.
local host, globals = ...
local fail, expect, whole, keys = host.fail, host.expect, host.whole, host.keys
local now, join = globals.now, globals.table.concat

local TICKS_PER_SECOND = 60
local LONGEST_WAIT = 1000000 -- seconds
local MOST_ARGUMENTS = 10000
local FIRST_NUMBER_IN_PLAY = 1 << 20 -- so that an edit can add timers before it

local status = { last_number = 0, last_ticket = 0 }
local timers, answers, modules, items, lamps, materials = {}, {}, {}, {}, {}, {}
local is_loading = true
local next_due = 0 -- no timer is due before this tick

globals.campaign = {}
host.status = status
host.roots = {
    globals = globals, handlers = host.handlers, members = host.members, status = status,
    timers = timers, answers = answers, modules = modules, items = items, lamps = lamps,
    materials = materials,
}

-- A function and its arguments, for later.
local function pending(name, action, ...)
    expect(action, "function", name)
    if select("#", ...) > MOST_ARGUMENTS then
        fail("%s passes on at most %d arguments; put them in a table", name, MOST_ARGUMENTS)
    end
    if not is_loading then
        host.require_home(action, name)
    end
    return { action = action, count = select("#", ...), ... }
end

-- An edit may have taken its function away.
local function call(waiting, ...)
    local arguments = table.pack(...)
    table.move(waiting, 1, math.min(waiting.count, MOST_ARGUMENTS), arguments.n + 1, arguments)
    if waiting.action then
        waiting.action(table.unpack(arguments, 1, arguments.n + waiting.count))
    end
end

---- Timers ----

local function start_timer(name, seconds, ...)
    if not (expect(seconds, "number", name) >= 0 and seconds <= LONGEST_WAIT) then
        fail("%s needs from 0 to %d seconds", name, LONGEST_WAIT)
    end
    local timer = pending(name, ...)
    local ticks = math.max(1, math.floor(seconds * TICKS_PER_SECOND + 0.5))
    timer.due = math.floor(now() * TICKS_PER_SECOND + 0.5) + ticks
    timer.period = name == "every" and ticks or nil
    next_due = math.min(next_due, timer.due)
    status.last_number = status.last_number + 1
    timers[status.last_number] = timer
    return status.last_number
end

function globals.after(seconds, ...)
    return (start_timer("after", seconds, ...))
end

function globals.every(seconds, ...)
    return (start_timer("every", seconds, ...))
end

function globals.cancel(timer)
    if timer ~= nil then
        timers[expect(timer, "number", "cancel")] = nil
    end
end

local function run_timers(tick)
    next_due = math.maxinteger
    for _, number in ipairs((keys(timers))) do
        local timer = timers[number]
        if timer and timer.due and timer.due <= tick then
            timer.due = timer.period and tick + timer.period
            timers[number] = timer.due and timer
            call(timer)
        end
        next_due = math.min(next_due, timer and timer.due or next_due)
    end
end

---- Telling ----

function globals.say(...)
    local words = table.pack(...)
    for i = 1, words.n do
        words[i] = globals.tostring(words[i])
    end
    host.say(join(words, " "))
end
globals.print = globals.say

local CARD_KEYS = { type = 1, title = 1, text = 1, picture = 1, choices = 1, seconds = 1 }

local function card_of(given)
    local card = {}
    for key, value in globals.pairs(given) do
        card[key] = CARD_KEYS[key] and value or fail("a card has no key %s", globals.tostring(key))
    end
    card.text = type(card.text) == "table" and join(card.text, "\f") or card.text
    return card
end

function globals.tell(story, action, ...)
    story = type(story) == "table" and card_of(story) or expect(story, "string", "tell")
    local waiting = action ~= nil and pending("tell", action, ...) or nil
    local ticket = waiting and status.last_ticket + 1 or 0
    host.tell(story, ticket)
    status.last_ticket = math.max(status.last_ticket, ticket)
    answers[ticket] = waiting
end

---- Modules ----

function globals.require(name)
    if modules[expect(name, "string", "require")] == nil then
        if not is_loading then
            fail("require belongs at the top level of a script, not in a handler")
        end
        modules[name] = false
        local result = host.load_module(name)(name)
        modules[name] = result or true
    end
    return modules[name] or fail("\"%s\" requires itself, perhaps through another file", name)
end

---- Belongings ----

local function change_count(name, change)
    local count = host.belonging(name, change)
    if not count then
        count = (items[name] or 0) + change
        items[name] = count > 0 and count or nil
    end
    return count
end

local function amount_given(amount, name)
    amount = whole(amount or 1, name)
    return amount >= 0 and amount or fail("%s needs an amount of 0 or more", name)
end

function globals.count(name)
    return (change_count(expect(name, "string", "count"), 0))
end

function globals.give(name, amount)
    change_count(expect(name, "string", "give"), amount_given(amount, "give"))
end

function globals.take(name, amount)
    amount = amount_given(amount, "take")
    local has_enough = change_count(expect(name, "string", "take"), 0) >= amount
    change_count(name, has_enough and -amount or 0)
    return has_enough
end

---- Lamps and materials ----

function globals.lamp(tag, brightness)
    local result = host.lamp(tag, brightness)
    if brightness ~= nil then
        lamps[tag] = true
    end
    return result
end

-- Of those that a script has set. A target may have switched them since.
function host.lamp_levels()
    local levels = {}
    for tag in next, lamps do
        levels[tag] = host.lamp(tag)
    end
    return levels
end

function globals.material(name, other)
    if not host.material(expect(name, "string", "material"), other or name) then
        fail("\"%s\" cannot stand in for \"%s\"; define both, and mark it \"spare\"", other, name)
    end
    materials[name] = other
end

---- For the game ----

host.note_library(host.roots)

function host.settle()
    is_loading = false
    status.last_number = FIRST_NUMBER_IN_PLAY
    host.find_homes()
end

function host.resume(lamp_levels)
    next_due = 0
    for tag, brightness in next, lamp_levels do
        pcall(host.lamp, tag, brightness) -- an edit may have taken them away
    end
    for name, other in next, materials do
        host.material(name, other)
    end
end

-- Whether this tick is the first.
function host.begin_tick()
    local is_first = not status.has_started
    status.has_started = true
    return is_first
end

function host.call_waiting(tick, ticket, choice)
    local waiting = answers[ticket]
    if waiting then
        answers[ticket] = nil
        call(waiting, choice > 0 and choice or nil)
    end
    if tick >= next_due then
        run_timers(tick)
    end
end
