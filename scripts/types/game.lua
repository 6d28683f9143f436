---@meta alula.game

---Events, state, tunables, and the points where packs meet. docs/scripting.md explains the rules.
---@class alula.game
---@field id string this pack's
---@field view integer in draw, the player whose view of a split screen it is; otherwise 1
---@field ticks integer since the run began; there are 120 a second
---@field time number the same, in seconds
---True under `--dev`, unless the designer has turned it off. A game should then let a level go on
---after its last goal.
---@field designing boolean
---This pack's saved table, of plain data without handles. It is written at the end of a level, at
---exit and by `game.save`.
---@field storage table
local game = {}

---@alias alula.Event
---| "tick" # handler(dt)
---| "draw" # handler(alpha, seconds): alpha runs from 0 to 1 between two ticks; seconds is the frame's length
---| "level_start" # handler(name)
---| "level_end" # handler(name)
---| "pause_menu" # handler(): adds `alula.ui` rows to the pause menu, as in draw; `game.send` resumes
---| "menu" # handler(cue): the player did "move", "choose" or "back" in any panel; for sounds
---| "alula:reloaded" # handler(): saved files have run again, perhaps while the game is paused
---| "alula:run_received" # handler(run): the player wants to race an `alula.ReceivedRun`
---| string # "lap" is this pack's event, "night_race:lap" another's; handler(data)

---Top level only. Handlers run in load order, and are replaced when their file reloads.
---@param event alula.Event
---@param handler function
function game.on(event, handler) end

---Calls every handler of "THIS_PACK:event" now. Other packs get a copy of the data.
---@param event string
---@param data? any
function game.emit(event, data) end

---In draw only. Emits an event at the start of the next tick. It counts as the player's input, so it
---is how a menu changes the simulation.
---@param event string
---@param data? any plain data, without handles
function game.send(event, data) end

---Emits an event later, a tick from now at the soonest. A timer set in a level ends with it.
---@param seconds number
---@param event string
---@param data? any plain data and handles; it is copied
---@return integer timer
function game.after(seconds, event, data) end

---@param timer integer
function game.cancel(timer) end

---This pack's table of that name: the same one after a reload, with new defaults filled in. It
---may hold numbers, strings, booleans, vectors, rotations, handles, and tables of these.
---@generic T: table
---@param name string
---@param defaults? T
---@return T
function game.state(name, defaults) end

---Like `game.state`, but it goes back to its defaults whenever a level starts.
---@generic T: table
---@param name string
---@param defaults? T
---@return T
function game.level_state(name, defaults) end

---@class alula.Tunable
---@field name string
---@field value any with every adjustment applied; read it in handlers, not at the top level

---Top level only. Declares a number, boolean or string that any pack may adjust.
---@param name string
---@param default number|boolean|string
---@param options? {min: number?, max: number?, choices: string[]?, unit: string?, about: string?} for its slider;
---adjusted numbers stay within min and max
---@return alula.Tunable
function game.tunable(name, default, options) end

---@class alula.SettingOptions
---@field min? number a number needs this and `max`
---@field max? number
---@field step? number
---@field unit? string
---@field choices? string[] a string needs these; each is shown as the text `choice.VALUE`
---@field tab? "game"|"controls"|"picture"|"sound" default "game"

---Top level only. A tunable that the player sets in the settings menu, where it is labelled with
---the text `setting.NAME`. It is saved, and recordings hold it.
---@param name string
---@param default number|boolean|string
---@param options? alula.SettingOptions
---@return alula.Tunable
function game.setting(name, default, options) end

---Something made from tunables, such as a flight mode. It is made again when one may have changed.
---@generic T
---@param compute fun(options: table): T
---@param options? table passed to `compute`, with each tunable replaced by its value
---@return {value: T}
function game.tuned(compute, options) end

---@class alula.Adjustment
local Adjustment = {}

function Adjustment:remove() end

---The last `set` applies, then every `add`, then every `times`. At the top level an adjustment
---lasts as long as its file; made in a handler, it lasts until it is removed or the level ends.
---@param tunable string "emberwake:max_speed", or a bare name for this pack's own
---@param change {set: any?, add: number?, times: number?}
---@return alula.Adjustment
function game.adjust(tunable, change) end

---@param pack string an id
---@return string[] ids of the other packs that now adjust, wrap or replace something of that one's
function game.adjusters(pack) end

---@alias alula.TypeName
---| "number"
---| "positive" # a number above 0
---| "string"
---| "id" # in a kind, that of an object of the level
---| "strings" # one, or a list
---| "boolean"
---| "function"
---| "table"
---| "vector"
---| "points" # a list of one or more vectors
---| "rotation"
---| "body"
---| "object" # of the level
---| "any"

---The options that a kind takes, or the fields of a registry's definitions.
---@class alula.Schema
---@field options? table<string, any> defaults; each also fixes its option's type
---@field required? table<string, alula.TypeName>
---@field optional? table<string, alula.TypeName> it may also narrow the type of one of `options`
---@field choices? table<string, string[]> the only values that a string may take
---@field ranges? table<string, number[]> the least and the most of a number, or of each part of a vector

---What a value must be: a type, a table of options, or whatever a function accepts. Such a function
---raises an error to refuse the value, and may return its standard form.
---@alias alula.Wanted alula.TypeName|alula.Schema|fun(value: any): any

---A leading minus reverses a control, as in `"-d"` or `"-leftx"`. Right and down are positive.
---@class alula.ActionDefinition
---@field keys? string|string[] by their place on a US keyboard: "a", "space", "left shift", "f3"
---@field mouse? string|string[] "left", "middle", "right", "back", "forward", "x", "y", "wheel"
---@field pad? string|string[] "a", "leftx", "righttrigger", "leftshoulder", "dpup", "start", ...
---@field joystick? string|string[] "axis1", "lever3", "button1", "hat1up", "axis2 on NAME", ...
---@field joystick_dead_zone? number 0.04, or `dead_zone` if that is given; players can change it
---@field dead_zone? number of sticks and triggers; by default the player's setting, 0.2

---Top level only. Adds to a registry that all packs share. A name such as "emberwake:flap" replaces
---that pack's definition. The registry "registry" declares a new one, from an `alula.Schema`.
---@param registry "action"|"kind"|"motion"|"formation"|"theme"|"registry"|string
---@param name string
---@param definition any
---@overload fun(registry: "action", name: string, definition: alula.ActionDefinition)
---@overload fun(registry: "kind", name: string, definition: alula.Kind)
---@overload fun(registry: "theme", name: string, definition: alula.Theme)
function game.define(registry, name, definition) end

---A bare name is this pack's own, else that of a pack it requires, else the first defined.
---@param registry string
---@param name string
---@return any definition read-only if it is another pack's
---@return string full_name
function game.lookup(registry, name) end

---@param registry string
---@return string[] names as "PACK:NAME", in load order
function game.names(registry) end

---Top level only. Gives a function that calls `base` through whatever other packs wrap round it.
---@generic F: function
---@param name string
---@param base F
---@param returns? alula.Wanted of each wrap's first result; a wrap whose result does not fit is reported and
---passed over
---@return F
function game.hook(name, base, returns) end

---Top level only. The last wrapper in load order is outermost.
---@param hook string such as "emberwake:choose_mode"
---@param wrapper fun(inner: function, ...): any
function game.wrap(hook, wrapper) end

---Calls a function as a handler is called: if it fails, the error is shown and it is suspended
---until its file is saved or a level begins. Use it on functions that other packs define.
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function game.try(fn, ...) end

---Makes a function that gives a value in its standard form, or raises an error. Use it on the arguments
---of what this pack exports: the error names the line of the pack that called.
---@param wanted alula.Wanted
---@param what string names the value in messages, as in "player.blow"
---@return fun(value: any): any checker
function game.checker(wanted, what) end

---Checks what another pack's function returned, or what its kind's `build` made. If that does not fit,
---the error is shown at that function or kind, the function is suspended, and this gives nil.
---@param checker fun(value: any): any from `game.checker`
---@param value any nil is always accepted
---@param source function|alula.Object
---@return any value in its standard form
function game.accept(checker, value, source) end

---@param pack string an id
---@return boolean loaded
function game.has(pack) end

---The same for the same packs, seed and input.
---@return string hash of the whole simulation
function game.hash() end

---Writes `game.storage` now. If it holds what cannot be saved, this raises and writes nothing.
function game.save() end

---Top level only, in rising order. Runs at once if the storage was saved by an earlier version of
---this pack than `version`. If it fails, the storage is as it was.
---@param version string such as "1.2.0"
---@param migrate fun(storage: table, from: string)
function game.migrate(version, migrate) end

---Names a player's body, for the designer's tools. Recordings and shared runs hold the first one's path.
---@param body? alula.Body
---@param number? integer from 1 to 4; default 1
function game.set_player(body, number) end

---Splits the screen until the level ends. Everything is then drawn once for each view, as if that were the
---whole screen. `seconds` is 0 in all but the first.
---@param views integer from 1 to 4
function game.split(views) end

---In draw only. Opens one of the engine's menus.
---@param menu "settings"|"packs"|"editor"
function game.open(menu) end

---In draw only. It is the same all over the world, so it suits a seed of the day.
---@return string date in UTC, such as "2031-04-09"
function game.today() end

---Ends the run after this tick.
function game.quit() end

return game
