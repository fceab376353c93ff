-- Saving and restoring every variable of the scripts.
--
-- The main chunks give the same result each time, so a save holds only what has changed since they
-- ran. Each table, function and local variable that was there then has a home: a hash of the names
-- that lead to it, which outlasts edits. A table that is made later is written whole. A function
-- that is made later has no home, and is refused.
--
-- No script's code may run here, so tables are read and written raw.
local host = ...
local fail, keys, hash = host.fail, host.keys, host.hash
local pack, unpack = string.pack, string.unpack
local metatable_of = debug.getmetatable

local MOST_VALUES = 500000
local MOST_BYTES = 16 << 20

local home_of, at_home = {}, {} -- of tables and functions
local tables, locals = {}, {} -- as the main chunks left them
local local_at_home = {}
local library = {}
local held, passed = {}, {} -- what things key: still to be searched, and searched

---- Finding homes ----

local function is_built_in(action)
    return string.sub(debug.getinfo(action, "S").source, 1, 1) ~= "@"
end

local function free_home(taken, home)
    while taken[home] do
        home = hash(home, #tables + #locals)
    end
    return home
end

-- An edit may renumber things, so a table that one keys has no home. The functions in it do.
local function hold(value, parent, key, label)
    if type(value) == "table" or type(value) == "function" then
        local name = type(key) == "userdata" and (key.id or key.tag or key.kind) or key
        held[#held + 1] = { value, hash(parent, name), label }
    end
end

local function visit_held(visit)
    while #held > 0 do
        local value, path, label = table.unpack(table.remove(held), 1, 3)
        if type(value) == "function" then
            visit(value, path, "", label)
        elseif not home_of[value] and not passed[value] then
            passed[value] = true
            for _, key in ipairs((keys(value))) do
                hold(rawget(value, key), path, key, label)
            end
            hold(metatable_of(value), path, "(metatable)", label)
        end
    end
end

local function visit_table(visit, subject, home, label)
    local first = { subject = subject, label = label, items = {}, methods = metatable_of(subject) }
    tables[#tables + 1] = first
    local list, count = keys(subject)
    for i = 1, count do
        local key = list[i]
        local value = rawget(subject, key)
        first.items[key] = value
        local take_up = type(key) == "userdata" and hold or visit
        take_up(value, home, key, label or tostring(key))
    end
    visit(first.methods, home, "(metatable)", label)
    return count
end

local function visit_locals(visit, action, seen)
    local info = debug.getinfo(action, "Su")
    for index = 1, info.nups do
        local name, value = debug.getupvalue(action, index)
        local identity = debug.upvalueid(action, index)
        if not seen[identity] then
            local home = free_home(local_at_home, hash(hash(0, info.source), name))
            seen[identity] = true
            locals[#locals + 1] = { home = home, owner = action, index = index, value = value }
            local_at_home[home] = locals[#locals]
            visit(value, home, "", name)
        end
    end
    return info.nups
end

-- Call it before any script runs: the library's functions keep nothing between calls.
function host.note_library(subject)
    library[subject] = true
    for _, value in next, subject do
        if type(value) == "table" and not library[value] then
            host.note_library(value)
        elseif type(value) == "function" then
            library[value] = true
        end
    end
end

function host.find_homes()
    local queue, labels, seen, values = {}, {}, {}, 0
    local function visit(value, parent, key, label)
        if (type(value) == "table" or type(value) == "function") and not home_of[value] then
            local home = free_home(at_home, hash(parent, key))
            home_of[value], at_home[home] = home, value
            queue[#queue + 1], labels[value] = value, label
        end
    end
    for _, name in ipairs((keys(host.roots))) do
        visit(host.roots[name], 0, name, name ~= "globals" and name or nil)
    end
    hold(host.fields, 0, "fields", "a thing's field")
    for place, value in ipairs(queue) do
        if type(value) == "table" then
            values = values + visit_table(visit, value, home_of[value], labels[value])
        elseif not is_built_in(value) then
            values = values + visit_locals(visit, value, seen)
        elseif not library[value] then
            fail("%s holds an iterator, which cannot be saved; keep a list", labels[value])
        end
        if values > MOST_VALUES then
            fail("the scripts hold more than %d values", MOST_VALUES)
        end
        if place == #queue then
            visit_held(visit)
        end
    end
    passed = {}
end

function host.require_home(action, label)
    if not home_of[action] then
        local info = debug.getinfo(action, "S")
        local place = is_built_in(action) and ""
            or string.sub(info.source, 2) .. ":" .. info.linedefined .. ": "
        fail("%sa function that is made during play cannot be saved, and %s holds this one; " ..
            "define it by name at the top level of the script", place, label)
    end
end

---- Writing ----

local function is_unchanged(value, first)
    local sort = type(value)
    if sort == "number" and math.type(value) == math.type(first) then
        return math.type(value) == "integer" and value == first
            or math.type(value) == "float" and pack("d", value) == pack("d", first)
    end
    return sort ~= "number" and rawequal(value, first)
        and (sort ~= "table" and sort ~= "function" or home_of[value] ~= nil)
end

local function emit(writer, bytes)
    writer.values, writer.bytes = writer.values + 1, writer.bytes + #bytes
    if writer.values > 2 * MOST_VALUES or writer.bytes > MOST_BYTES then
        fail("%s is too large to be saved", writer.label)
    end
    host.emit(bytes)
end

local function encode_table(writer, subject)
    if not writer.numbers[subject] then
        writer.queue[#writer.queue + 1] = { subject = subject, label = writer.label, items = {} }
        writer.numbers[subject] = #writer.queue
    end
    return pack("<c1i4", "T", writer.numbers[subject])
end

local function encode(writer, value)
    local sort = math.type(value) or type(value)
    if sort == "nil" or sort == "boolean" then
        return value == nil and "-" or value and "y" or "n"
    elseif sort == "integer" then
        return pack("<c1i8", "i", value)
    elseif sort == "float" then
        return value ~= value and "?" or pack("<c1d", "f", value)
    elseif sort == "string" then
        return pack("<c1s4", "s", value)
    elseif sort == "table" and (writer.is_carrying or not home_of[value]) then
        return encode_table(writer, value)
    elseif writer.is_carrying then
        fail("campaign holds a %s, which cannot go to another level; keep only numbers, " ..
            "strings, booleans and plain tables there", sort == "function" and sort or "thing")
    elseif sort == "userdata" then
        return pack("<c1i4i8", "A", host.describe_thing(value))
    elseif sort == "function" then
        host.require_home(value, writer.label)
    end
    return pack("<c1i8", "H", home_of[value])
end

local function write_change(writer, sign, subject, ...)
    emit(writer, sign .. encode(writer, subject))
    for i = 1, select("#", ...) do
        emit(writer, encode(writer, (select(i, ...))))
    end
end

local function write_table(writer, first)
    local subject, list, count = first.subject, keys(first.subject)
    for i = 1, count do
        local value = rawget(subject, list[i])
        if not is_unchanged(value, first.items[list[i]]) then
            writer.label = first.label or tostring(list[i])
            write_change(writer, "=", subject, list[i], value)
        end
    end
    list, count = keys(first.items)
    for i = 1, count do
        if rawget(subject, list[i]) == nil then
            write_change(writer, "=", subject, list[i], nil)
        end
    end
    if not rawequal(metatable_of(subject), first.methods) then
        write_change(writer, "m", subject, metatable_of(subject))
    end
end

local function write(root, label, is_carrying)
    local writer = { queue = {}, numbers = {}, values = 0, bytes = 0, label = label }
    writer.is_carrying = is_carrying
    emit(writer, encode(writer, root))
    for _, first in ipairs(is_carrying and {} or locals) do
        local name, value = debug.getupvalue(first.owner, first.index)
        if not is_unchanged(value, first.value) then
            writer.label = name
            write_change(writer, "l", first.home, value)
        end
    end
    for _, first in ipairs(is_carrying and {} or tables) do
        write_table(writer, first)
    end
    for _, first in ipairs(writer.queue) do
        write_table(writer, first)
    end
end

function host.write_level()
    write({ host.fields, host.lamp_levels() }, "a thing's field", false)
end

function host.write_carried()
    write({ rawget(host.roots.globals, "campaign"), host.roots.items }, "campaign", true)
end

---- Reading. What has lost its home to an edit reads as nil ----

local function take(reader, form)
    local value, next_at = unpack(form, reader.bytes, reader.at)
    reader.at = next_at
    return value
end

local function decode_thing(reader)
    local actor, order = take(reader, "<i4"), take(reader, "<i8")
    reader.things[order] = reader.things[order] or host.restore_thing(reader.actors, actor, order)
    return reader.things[order]
end

local CONSTANTS = { y = true, n = false, ["?"] = 0 / 0 }
local FORMS = { i = "<i8", f = "<d", s = "<s4" }

local function decode(reader)
    local sign = take(reader, "c1")
    if FORMS[sign] then
        return take(reader, FORMS[sign])
    elseif sign == "T" then
        local number = take(reader, "<i4")
        reader.tables[number] = reader.tables[number] or {}
        return reader.tables[number]
    elseif sign == "H" then
        return at_home[take(reader, "<i8")]
    elseif sign == "A" and reader.actors then
        return decode_thing(reader)
    end
    return CONSTANTS[sign]
end

local function read_change(reader, methods)
    local sign, subject, value = take(reader, "c1"), decode(reader), decode(reader)
    if sign == "=" then
        local item = decode(reader)
        if type(subject) == "table" and value ~= nil then
            rawset(subject, value, item)
        end
    elseif sign == "l" and local_at_home[subject] then
        debug.setupvalue(local_at_home[subject].owner, local_at_home[subject].index, value)
    elseif sign == "m" and type(subject) == "table" then
        methods[subject] = value or false
    end
end

local function read(bytes, actors)
    local reader, methods = { bytes = bytes, at = 1, tables = {}, things = {}, actors = actors }, {}
    local root = decode(reader)
    while reader.at <= #bytes do
        read_change(reader, methods)
    end
    for subject, given in next, methods do
        debug.setmetatable(subject, nil)
        if given then
            host.check_metamethods(given) -- no budget can stop a __gc
            host.install(subject, given, rawget(given, "__metatable"))
        end
    end
    return rawget(root, 1), rawget(root, 2)
end

function host.read_level(bytes, actors)
    local fields, lamp_levels = read(bytes, actors)
    for thing in next, host.fields do
        host.fields[thing] = nil
    end
    for thing, own in next, fields do
        host.fields[thing] = own
    end
    host.resume(lamp_levels)
end

function host.read_carried(bytes)
    local campaign, items = read(bytes)
    host.roots.globals.campaign = campaign
    for name, count in next, items do
        host.roots.items[name] = count
    end
end
