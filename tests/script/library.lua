-- Run both as a script and by plain Lua. It gives a line for each use of the standard library, and
-- the two have to agree.
local lines = {}
local function note(...)
    local values = table.pack(...)
    for i = 1, values.n do
        values[i] = math.type(values[i]) == "float" and ("%.7g"):format(values[i])
            or tostring(values[i])
    end
    lines[#lines + 1] = table.concat(values, "|")
end

local function try(action, ...)
    local results = table.pack(pcall(action, ...))
    note(table.unpack(results, 1, results[1] and results.n or 1))
end

local texts = { "", "hello world", " a=1, bb=22 ", "f(a(b)c) [x] 50%", "aaab", "^$.-*" }
local patterns = { "", "o", "l+", "%s*(.-)%s*$", "^%s*(%w+)=(%d+)", "(%a+)=(%d)", "%b()", "()a()",
    "%f[%w]%w+", "[%]x[]", "[^%s]+", "(a)%1", "a-b", "a?a?b", "$", "^", "%%", ".-$", "[a-c]*",
    "$.", "%^%$", "((a)(b))", "[]]", "*", "x*", "." }
for _, text in ipairs(texts) do
    for _, pattern in ipairs(patterns) do
        try(string.find, text, pattern)
        try(string.find, text, pattern, -3, true)
        try(string.match, text, pattern, 2)
        try(string.gsub, text, pattern, "<%0%1%%>")
        try(string.gsub, text, pattern, { o = "0", a = false }, 2)
        for first, second in text:gmatch(pattern) do
            note(first, second)
        end
    end
end
for _, pattern in ipairs({ "%", "[a", "(a", "(a))", "%f", "%b", "%1" }) do
    try(string.find, "a", pattern)
end

local list = { 5, 3, 9, 1, 7, 2, 8 }
table.sort(list)
table.insert(list, 2, 4)
table.insert(list, 0)
note(table.remove(list), table.remove(list, 1), table.remove({}), table.concat(list, ",", 2, 4))
note(table.unpack(table.move(list, 1, 4, 3)))
table.sort(list, function(a, b) return a > b end)
note(#list, #"#^", -#list + 1, 2 ^ #list, table.unpack(list, 2))
note(2 ^ 3 ^ 2, -2 ^ 2, 2 ^ -1, 9 ^ 0.5, 7 ^ 1.3, (-2) ^ 3, 0 ^ 0, "2" ^ 2, 1)
note([=[ ]] # ^ ]=]) --[[ ^ ]]
note(("%5s %d%% %q %.2f"):format(true, 3, "a\"#", 1.5), ("ab"):rep(3, "-"), ("x"):rep(-1))
for _, x in ipairs({ 0.1, 0.75, -0.5, 1 }) do
    note(math.sin(x), math.cos(x), math.tan(x), math.asin(x), math.atan(x, -2), math.exp(x * 9))
end
note(math.log(8, 2), math.log(1000, 10) == 3, math.log(0.3), math.log(0), math.acos(0.25))
note(xpcall(error, function(message) return message .. "!" end, "no", 0))
return table.concat(lines, "\n")
