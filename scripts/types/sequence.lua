---@meta alula.sequence

---Cutscenes and waves that read from top to bottom. docs/sequences.md explains them.
local sequence = {}

---What the functions below return. A function is also a step: it is called once, with the run's
---data. So is a list of steps, which run in turn.
---@alias alula.SequencePart table|fun(data: table)

---@class alula.Sequence
---@field name string "PACK:NAME"
---@field running boolean
local Sequence = {}

---Starts a run, at once. Several can be under way, and they end with the level.
---@param data? table plain data; the run's own copy is given to its functions
function Sequence:start(data) end

---Finishes its runs now: functions are called, eased values jump to their ends, and nothing waits.
function Sequence:skip() end

---Ends its runs where they are.
function Sequence:stop() end

---Top level only.
---@param name string
---@param steps alula.SequencePart[]
---@return alula.Sequence
function sequence.define(name, steps) end

---@param seconds number
---@return alula.SequencePart
function sequence.wait(seconds) end

---@param condition fun(data: table): any asked in each tick
---@return alula.SequencePart
function sequence.wait_until(condition) end

---@class alula.EaseOptions
---@field to number|alula.Vector
---@field from? number|alula.Vector default the value that it has
---@field seconds number
---@field curve? alula.Easing default "smooth"

---Eases `state[key]`.
---@param state table|fun(data: table): table
---@param key string
---@param options alula.EaseOptions
---@return alula.SequencePart
function sequence.ease(state, key, options) end

---@class alula.CameraMove
---@field along alula.Spline|alula.Vector[]
---@field seconds number
---@field look_at? alula.Vector|alula.Body|alula.Object|fun(data: table): any default straight ahead
---@field curve? alula.Easing default "smooth"
---@field fov? number default 60°

---Moves the view that `sequence.view` gives.
---@param options alula.CameraMove
---@return alula.SequencePart
function sequence.camera(options) end

---Shows a line through `sequence.line`.
---@param text string plain words, or a key of a string table
---@param options? {seconds: number?, speaker: string?} 3 seconds by default
---@return alula.SequencePart
function sequence.say(text, options) end

---Runs steps side by side, until the last is done.
---@param steps alula.SequencePart[]
---@return alula.SequencePart
function sequence.together(steps) end

---@param count integer up to 10,000
---@param steps alula.SequencePart
---@return alula.SequencePart
function sequence.times(count, steps) end

---@class alula.Line
---@field text string
---@field speaker? string

---What any pack's sequence is saying. In draw it is in the player's language.
---@return alula.Line?
function sequence.line() end

---The view of any pack's camera move, as `graphics.camera` takes it.
---@param alpha number
---@return alula.CameraOptions? view nil while none is running
function sequence.view(alpha) end

return sequence
