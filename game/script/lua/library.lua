-- The standard library as scripts have it. What could run long is written in Lua, so that its steps
-- are counted. Strings' methods are the scripts' to change, so none is used in these files.
local host, globals = ...
local keys, length = host.keys, host.length
local metatable_of = debug.getmetatable

local LONGEST_STRING = 65536
local MOST_RESULTS = 10000

local function share(from, to, names)
    for name in string.gmatch(names, "%S+") do
        to[name] = from[name]
    end
    return to
end

share(_G, globals, "assert error ipairs rawequal rawget rawset select tonumber type _VERSION")
share(math, globals.math, [[abs ceil deg floor fmod huge maxinteger mininteger modf pi rad sqrt
                            tointeger type ult]])
globals.string = share(string, {}, "byte char len lower reverse sub upper")
globals.table = share(table, {}, "pack")
globals.utf8 = share(utf8, {}, "char charpattern codepoint codes len offset")
globals._G = globals
metatable_of("").__index = globals.string

function host.fail(...)
    error(string.format(...), 0)
end
local fail = host.fail

function host.expect(value, wanted, name)
    if type(value) ~= wanted then
        fail("%s needs a %s, and was given %s", name, wanted, type(value))
    end
    return value
end
local expect = host.expect

function host.whole(value, name)
    return math.tointeger(value) or fail("%s needs a whole number", name)
end
local whole = host.whole

local function check_size(bytes)
    if bytes > LONGEST_STRING then
        fail("a string is too long; the most is %d bytes", LONGEST_STRING)
    end
end

local function metamethod(value, name)
    local methods = metatable_of(value)
    return methods and methods[name]
end

---- Basics ----

function globals.pairs(subject)
    local own = metamethod(expect(subject, "table", "pairs"), "__pairs")
    if own then
        return own(subject)
    end
    local list, count = keys(subject)
    local place = 0
    return function()
        while place < count do
            place = place + 1
            local value = rawget(subject, list[place])
            if value ~= nil then
                return list[place], value
            end
        end
    end, subject, nil
end

local function text_of(value)
    local sort = type(value)
    if (sort == "table" or sort == "function") and not metamethod(value, "__tostring") then
        return sort
    end
    return sort == "number" and value ~= value and "nan" or tostring(value)
end
globals.tostring = text_of

function globals.getmetatable(value)
    return type(value) == "table" and metamethod(value, "__metatable") or nil
end

function host.check_metamethods(methods)
    for _, name in ipairs({ "__gc", "__mode", "__close", "__pow" }) do
        if rawget(methods, name) ~= nil then
            fail("scripts cannot use %s", name)
        end
    end
end

function globals.setmetatable(subject, methods)
    expect(subject, "table", "setmetatable")
    if methods == nil then
        return debug.setmetatable(subject, nil)
    end
    expect(methods, "table", "setmetatable")
    host.check_metamethods(methods)
    host.install(subject, methods, methods)
    return subject
end

local protected_call = globals.pcall
function globals.xpcall(action, handler, ...)
    local function finish(succeeded, ...)
        if succeeded then
            return true, ...
        end
        return false, (handler((...)))
    end
    return finish(protected_call(action, ...))
end

---- Numbers ----

local sin, cos, atan = globals.math.sin, globals.math.cos, globals.math.atan

local function other_side(side, name)
    if not (side >= -1 and side <= 1) then -- luacheck: ignore 581
        fail("%s needs a number from -1 to 1", name)
    end
    return math.sqrt((1 - side) * (1 + side))
end

function globals.math.tan(angle)
    return sin(angle) / cos(angle)
end

function globals.math.asin(sine)
    return atan(sine, other_side(sine, "asin"))
end

function globals.math.acos(cosine)
    return atan(other_side(cosine, "acos"), cosine)
end

---- Tables ----

local function size_of(list, name)
    return whole(length(expect(list, "table", name)), name)
end

local function move(from, first, last, target, to)
    to = to or from
    local shift = whole(target, "move") - whole(first, "move")
    local backwards = shift > 0 and rawequal(from, to)
    for i = backwards and last or first, backwards and first or last, backwards and -1 or 1 do
        to[i + shift] = from[i]
    end
    return to
end
globals.table.move = move

function globals.table.insert(list, ...)
    local size, count = size_of(list, "insert"), select("#", ...)
    if count == 1 then
        list[size + 1] = ...
        return
    end
    local place, value = ...
    if count ~= 2 or whole(place, "insert") < 1 or place > size + 1 then
        fail("insert needs a value, or a place in the list and a value")
    end
    move(list, place, size, place + 1)
    list[place] = value
end

function globals.table.remove(list, place)
    local size = size_of(list, "remove")
    place = whole(place or size, "remove")
    if place ~= size and (place < 1 or place > size + 1) then
        fail("remove needs a place in the list")
    end
    local value = list[place]
    move(list, place + 1, size, place)
    list[math.max(place, size)] = nil
    return value
end

function globals.table.concat(list, separator, first, last)
    separator = separator and text_of(separator) or ""
    local pieces, bytes = {}, -#separator
    for i = first or 1, last or size_of(list, "concat") do
        local piece = list[i]
        if type(piece) ~= "string" and type(piece) ~= "number" then
            fail("concat needs strings or numbers, and item %d is %s", i, type(piece))
        end
        pieces[#pieces + 1] = text_of(piece)
        bytes = bytes + #pieces[#pieces] + #separator
        check_size(bytes)
    end
    return table.concat(pieces, separator)
end

function globals.table.unpack(list, first, last)
    first, last = first or 1, last or size_of(list, "unpack")
    if last + 0.0 - first >= MOST_RESULTS then
        fail("unpack gives at most %d values", MOST_RESULTS)
    end
    return table.unpack(move(list, first, last, 1, {}), 1, last - first + 1)
end

local function is_less(a, b)
    return a < b
end

local function merge(from, to, first, middle, last, before)
    local left, right = first, middle + 1
    for place = first, last do
        if left > middle or (right <= last and before(from[right], from[left])) then
            to[place], right = from[right], right + 1
        else
            to[place], left = from[left], left + 1
        end
    end
end

-- Equal items keep their order.
function globals.table.sort(list, before)
    local size = size_of(list, "sort")
    local from, to, run = move(list, 1, size, 1, {}), {}, 1
    while run < size do
        for first = 1, size, 2 * run do
            local middle = math.min(first + run - 1, size)
            local last = math.min(middle + run, size)
            merge(from, to, first, middle, last, before or is_less)
        end
        from, to, run = to, from, 2 * run
    end
    move(from, 1, size, 1, list)
end

---- Strings ----

function globals.string.rep(text, count, separator)
    local each = string.len(text) + string.len(separator or "")
    check_size((count + 0.0) * each - string.len(separator or ""))
    return each == 0 and "" or string.rep(text, count, separator)
end

function globals.string.format(form, ...)
    local values, count, bytes = table.pack(...), 0, 0
    local at = string.find(form, "%", 1, true)
    while at do
        local _, last, letter = string.find(form, "^[-+ #%d.]*(.?)", at + 1)
        count = count + (letter == "%" and 0 or 1)
        if letter == "p" or letter == "a" or letter == "A" then
            fail("format has no %%%s in scripts", letter)
        elseif letter == "s" and count <= values.n then
            values[count] = text_of(values[count])
        elseif math.type(values[count]) == "float" and values[count] ~= values[count] then
            values[count] = math.abs(values[count]) -- the sign of NaN differs between processors
        end
        bytes = bytes + (letter ~= "%" and type(values[count]) == "string" and #values[count] or 0)
        check_size(bytes)
        at = string.find(form, "%", last + 1, true)
    end
    return (string.format(form, table.unpack(values, 1, values.n)))
end
