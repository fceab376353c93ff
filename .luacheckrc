std = "lua54"
max_line_length = 100

-- Scripts have the globals that the definitions file declares.
local interface = {}
for line in io.lines("docs/scripts.d.lua") do
    local name = line:match("^function ([%w_]+)%(") or line:match("^([%w_]+) =")
    interface[#interface + 1] = name
end
files["maps"] = { globals = interface }
files["tests/script"] = { globals = interface }
files["docs/scripts.d.lua"] = { globals = interface, unused_args = false }
