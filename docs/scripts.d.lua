---@meta
-- Tiltcast's script interface, for editors' completion. It is never run. See scripts.md.

---@alias Event
---| "start"
---| "use"
---| "touch"
---| "pickup"
---| "hurt"
---| "death"
---| "fire"
---| "leave"
---| "enter"
---| "tick"

---@alias Hit {x: number, y: number, z: number, distance: number, thing: Thing?, material: string?}
---@alias Pages string|string[]
---@alias Words {title?: string, text?: Pages, choices?: string[]}
---@alias Card Words|{type?: "line"|"note"|"picture", picture?: string, seconds?: number}

---@class Thing
---@field x number
---@field y number
---@field z number
---@field yaw number
---@field health integer
---@field id string?
---@field tag string?
---@field kind string
---@field alive boolean
---@field visible boolean
---@field locked boolean
---@field look "auto"|"idle"|"move"|"attack"|"pain"|"die"|"on"
---@field scale number
---@field pitch number
---@field roll number
---@field tilt number The player's only
---@field weapon string? The player's only
---@field torch boolean The player's only
---@field [string] any
local Thing = {} -- luacheck: ignore 241

---Puts it there.
---@param x number
---@param y number
---@param z? number
---@return boolean
function Thing:move(x, y, z) end

---One tick's move. False if something is in the way.
---@param yaw number
---@param speed number
---@param climb? number
---@return boolean
function Thing:walk(yaw, speed, climb) end

---Adds to its velocity.
---@param x number
---@param y number
---@param z number
function Thing:push(x, y, z) end

---Takes health from it.
---@param damage number
function Thing:hurt(damage) end

---Takes it out of the level.
function Thing:remove() end

---Fires a projectile, or for nil a shot that hits at once.
---@param kind string?
---@param yaw number
---@param pitch number
---@param damage? integer
function Thing:shoot(kind, yaw, pitch, damage) end

---Between their feet.
---@param other Thing
---@return number
function Thing:distance_to(other) end

---Whether nothing is in the line of sight.
---@param other Thing
---@return boolean
function Thing:sees(other) end

---The way towards it.
---@param other Thing
---@return number yaw, number pitch
function Thing:aim_at(other) end

---A place that turns, pitches and rolls with it.
---@param ahead number
---@param right number
---@param up number
---@return number x, number y, number z
function Thing:offset(ahead, right, up) end

---Puts the player in this craft.
function Thing:board() end

---@type Thing
player = nil

---Lasts across levels.
---@type table
campaign = {}

---Adds a handler, at the top level of a script.
---@param event Event
---@param name string
---@param handler fun(subject: Thing, damage: integer)
---@overload fun(event: Event, handler: function)
function on(event, name, handler) end

---Calls a function later.
---@param seconds number
---@param action function
---@param ... any
---@return integer timer
function after(seconds, action, ...) end

---Calls a function again and again.
---@param seconds number
---@param action function
---@param ... any
---@return integer timer
function every(seconds, action, ...) end

---Stops a timer.
---@param timer integer?
function cancel(timer) end

---Seconds since the level started.
---@return number
function now() end

---Ends the level.
---@param level? string|false
function finish(level) end

---The first thing with this id, tag or kind.
---@param name string
---@return Thing?
function find(name) end

---All the things with this id, tag or kind.
---@param name? string
---@return Thing[]
function find_all(name) end

---Makes a thing.
---@param kind string
---@param x number
---@param y number
---@param z? number
---@param yaw? number
---@return Thing
function spawn(kind, x, y, z, yaw) end

---Sets off a tag, as a target would.
---@param tag string
function set_off(tag) end

---Sends movers to their far end or back, and gives how far they are.
---@param tag string
---@param open? boolean
---@return number
function mover(tag, open) end

---Sets lamps, and gives their brightness.
---@param tag string
---@param brightness? number|boolean
---@return number
function lamp(tag, brightness) end

---Shows a spare material in place of another.
---@param name string
---@param other? string
function material(name, other) end

---What a shot would meet.
---@param x number
---@param y number
---@param z number
---@param yaw number
---@param pitch number
---@param range? number
---@return Hit?
function trace(x, y, z, yaw, pitch, range) end

---Gives the player a weapon, ammunition, a key or a named item.
---@param item string
---@param amount? integer
function give(item, amount) end

---Takes them, if the player has enough.
---@param item string
---@param amount? integer
---@return boolean
function take(item, amount) end

---How many the player has.
---@param item string
---@return integer
function count(item) end

---Whether the player holds a button.
---@param button "fire"|"use"|"run"
---@return boolean
function is_held(button) end

---@alias Flight {
---  landed: boolean, boosting: boolean, rolling: boolean,
---  roll: number, speed: number, course: number, climb: number, height: number,
---  boost: number, hull: number, fuel: number, missile: "aiming"|"fired"|"near"|nil }

---How the player's craft is flying; nil on foot.
---@return Flight?
function flight() end

---Shows a few words after the buttons of some actions. Call it each tick.
---@param text string
---@param action? string
---@param other_action? string
function prompt(text, action, other_action) end

---Shows a bar, such as a boss's health. Call it each tick.
---@param title string
---@param share number From 0 to 1.
function gauge(title, share) end

---Heels the level; or, with no arguments, gives the degrees that it has now.
---@param yaw? number The side that a positive angle puts down.
---@param angle? number
---@param swell? number Degrees that it rolls to either side of that.
---@param period? number Seconds for one whole roll.
---@param seconds? number How long the change takes.
---@return number?
function heel(yaw, angle, swell, period, seconds) end

---A light that dies away, such as lightning.
---@param x number
---@param y number
---@param z number
---@param radius number
---@param colour? integer Such as 0xc0d0ff.
---@param brightness? number
---@param seconds? number
function flash_at(x, y, z, radius, colour, brightness, seconds) end

---Knocks the view.
---@param roll number
---@param pitch? number
function jolt(roll, pitch) end

---Shows a message.
---@param ... any
function say(...) end

---Shows a story or a card.
---@param story string|Card
---@param action? fun(choice: integer?, ...: any)
---@param ... any
function tell(story, action, ...) end

---Plays a sound.
---@param name string
---@param x? number
---@param y? number
---@param z? number
function sound(name, x, y, z) end

---Plays a sound again and again.
---@param name string
---@param x? number
---@param y? number
---@param z? number
---@return integer loop
function start_loop(name, x, y, z) end

---Stops a loop.
---@param loop integer?
function stop_loop(loop) end

---Cross-fades to other music, or to silence.
---@param name? string
---@param fade? number
function music(name, fade) end

---Runs another of the game's files, once.
---@param name string
---@return any
function require(name) end
