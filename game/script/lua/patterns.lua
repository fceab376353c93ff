-- Lua's patterns, matched in Lua so that the steps are counted. A pattern is first made into a list
-- of items. Lua's own matcher is asked only about one character or one run, which cannot run away.
local host, globals = ...
local fail, whole = host.fail, host.whole
local find, sub = string.find, string.sub
local join = globals.table.concat

local MOST_CAPTURES = 32
local LONGEST_SET = 256

-- The last place of the character, escape or set that starts at `at`.
local function end_of_class(pattern, at)
    local first = sub(pattern, at, at)
    if first ~= "[" then
        local last = first == "%" and at + 1 or at
        return last <= #pattern and last or fail("a pattern ends too soon")
    end
    local last = sub(pattern, at + 1, at + 1) == "^" and at + 2 or at + 1
    repeat
        last = last + (sub(pattern, last, last) == "%" and 2 or 1)
        if last > #pattern or last - at > LONGEST_SET then
            fail("a pattern lacks a ]")
        end
    until sub(pattern, last, last) == "]"
    return last
end

local function read_class(pattern, at)
    local last = end_of_class(pattern, at)
    local class = sub(pattern, at, last)
    if find(class, "^[%^$*+?-]$") then
        class = "%" .. class
    end
    local times = string.match(pattern, "^[*+?-]", last + 1)
    local run = "^" .. class .. (times == "?" and "?" or "*")
    return { one = "^" .. class, run = run, times = times }, last + (times and 2 or 1)
end

local function read_bracket(pattern, at, shape)
    if sub(pattern, at, at) == ")" then
        return { closes = table.remove(shape.open) or fail("a pattern has a stray )") }, at + 1
    end
    shape.captures = shape.captures + 1
    if shape.captures > MOST_CAPTURES then
        fail("a pattern has too many captures")
    elseif sub(pattern, at + 1, at + 1) == ")" then
        return { marks = shape.captures }, at + 2
    end
    table.insert(shape.open, shape.captures)
    return { opens = shape.captures }, at + 1
end

-- An item, and where the next starts.
local function read_item(pattern, at, shape)
    local two = sub(pattern, at, at + 1)
    if find(two, "^[()]") then
        return read_bracket(pattern, at, shape)
    elseif two == "$" then
        return { ends = true }, at + 1
    elseif two == "%b" then
        return { whole = "^" .. sub(pattern, at, at + 3) }, at + 4
    elseif two == "%f" then
        local last = end_of_class(pattern, at + 2)
        return { whole = "^" .. sub(pattern, at, last) }, last + 1
    elseif find(two, "^%%%d") then
        return { repeats = tonumber(sub(two, 2)) }, at + 2
    end
    return read_class(pattern, at)
end

local function compile(pattern, may_anchor)
    local shape = { captures = 0, open = {}, is_anchored = may_anchor and find(pattern, "^^") }
    local at = shape.is_anchored and 2 or 1
    while at <= #pattern do
        shape[#shape + 1], at = read_item(pattern, at, shape)
    end
    return #shape.open == 0 and shape or fail("a pattern lacks a )")
end

local match_from

local function match_repeated(search, index, at)
    local item = search.shape[index]
    if item.times == "-" then
        local past = match_from(search, index + 1, at)
        while not past and find(search.text, item.one, at) do
            at = at + 1
            past = match_from(search, index + 1, at)
        end
        return past
    end
    local _, last = find(search.text, item.run, at)
    for from = last + 1, item.times == "+" and at + 1 or at, -1 do
        local past = match_from(search, index + 1, from)
        if past then
            return past
        end
    end
end

-- The place after an item that can match in only one way, or nil.
local function match_single(search, item, at)
    local text = search.text
    if item.one or item.whole then
        local _, last = find(text, item.one or item.whole, at)
        return last and last + 1
    elseif item.ends then
        return at > #text and at or nil
    elseif item.repeats then
        local earlier = search[item.repeats]
        if type(earlier) ~= "string" then
            fail("a pattern repeats a capture that it has not made")
        end
        return sub(text, at, at + #earlier - 1) == earlier and at + #earlier or nil
    elseif item.opens then
        search.starts[item.opens] = at
    elseif item.closes then
        search[item.closes] = sub(text, search.starts[item.closes], at - 1)
    else
        search[item.marks] = at
    end
    return at
end

function match_from(search, first, at)
    local shape = search.shape
    for index = first, #shape do
        if shape[index].times then
            return match_repeated(search, index, at)
        end
        at = match_single(search, shape[index], at)
        if not at then
            return nil
        end
    end
    return at
end

local function text_given(value)
    return type(value) == "number" and tostring(value) or host.expect(value, "string", "a search")
end

local function begin(text, pattern, may_anchor)
    local shape = compile(text_given(pattern), may_anchor)
    return { text = text_given(text), shape = shape, starts = {} }
end

local function start_of(text, start)
    start = whole(start or 1, "a search")
    return math.max(1, start < 0 and #text + start + 1 or start)
end

-- The next match's first place, and the place after it. An empty one at `not_past` is passed over.
local function next_match(search, start, not_past)
    for at = start, #search.text + 1 do
        local past = match_from(search, 1, at)
        if past and past ~= not_past then
            return at, past
        elseif search.shape.is_anchored then
            break
        end
    end
end

local function captures_of(search, at, past)
    if search.shape.captures == 0 then
        return sub(search.text, at, past - 1)
    end
    return table.unpack(search, 1, search.shape.captures)
end

function globals.string.find(text, pattern, start, is_plain)
    if is_plain or not find(text_given(pattern), "[%^$*+?.([%%-]") then
        pattern = string.gsub(pattern, "%p", "%%%0")
    end
    local search = begin(text, pattern, true)
    local at, past = next_match(search, start_of(search.text, start))
    if not at then
        return nil
    end
    return at, past - 1, table.unpack(search, 1, search.shape.captures)
end

function globals.string.match(text, pattern, start)
    local search = begin(text, pattern, true)
    local at, past = next_match(search, start_of(search.text, start))
    if not at then
        return nil
    end
    return captures_of(search, at, past)
end

function globals.string.gmatch(text, pattern, start)
    local search, last_past = begin(text, pattern, false), nil
    return function()
        local at, past = next_match(search, last_past or start_of(search.text, start), last_past)
        if at then
            last_past = past
            return captures_of(search, at, past)
        end
    end
end

local function expand(form, matched, captures)
    local pieces = {}
    for plain, percent, sign in string.gmatch(form, "([^%%]*)(%%?)(.?)") do
        pieces[#pieces + 1] = plain
        if percent ~= "" then
            pieces[#pieces + 1] = sign == "%" and sign or sign == "0" and matched
                or captures[tonumber(sign)] or fail("a replacement has a bad %%%s", sign)
        end
    end
    return join(pieces)
end

local function replacement_for(search, at, past, replacement)
    local matched = sub(search.text, at, past - 1)
    if type(replacement) == "table" then
        return replacement[captures_of(search, at, past)] or matched
    elseif type(replacement) == "function" then
        return replacement(captures_of(search, at, past)) or matched
    end
    return expand(text_given(replacement), matched, { captures_of(search, at, past) })
end

function globals.string.gsub(text, pattern, replacement, most)
    local search, pieces, count, last_past = begin(text, pattern, true), {}, 0, nil
    while count < (most or math.huge) and not (search.shape.is_anchored and count > 0) do
        local at, past = next_match(search, last_past or 1, last_past)
        if not at then
            break
        end
        pieces[#pieces + 1] = sub(search.text, last_past or 1, at - 1)
        pieces[#pieces + 1] = replacement_for(search, at, past, replacement)
        count, last_past = count + 1, past
    end
    pieces[#pieces + 1] = sub(search.text, last_past or 1)
    return join(pieces), count
end
