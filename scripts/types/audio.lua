---@meta alula.audio

---Sounds and music, heard from the camera. None of it is part of the simulation, and all of it works
---with no sound card.
local audio = {}

---@class alula.Sound
---@field duration number seconds
local Sound = {}

---@class alula.PlayOptions
---@field volume? number from 0 to 1; 1
---@field pitch? number multiplies its speed, from 0.125 to 4; 1
---@field group? "effects"|"music"|"ambience" which of the player's volumes it follows; "effects"
---@field position? alula.Vector places it in the world; without one it is heard as recorded
---@field range? number metres from `position` at which it has faded to nothing; 120

---Plays it once, over any earlier plays.
---@param options? alula.PlayOptions
function Sound:play(options) end

---@class alula.LoopOptions: alula.PlayOptions
---@field id? string|number tells apart loops of one sound, such as an object's id
---@field fade? number seconds to go between silence and full volume; 0.2

---Keeps it looping for this frame. Call it from "draw" for as long as it should be heard, with
---options that may change; then it fades away. Loops begun in one frame start on the same sample.
---@param options? alula.LoopOptions
function Sound:loop(options) end

---Cuts short every play of it.
function Sound:stop() end

---Loads a WAV, Ogg or FLAC file of one or two channels. With `placeholder`, a failure is also
---reported, and gives a silent sound.
---@param name string
---@param options? { placeholder?: boolean }
---@return alula.Sound? sound
---@return string? problem
---@overload fun(name: string, options: { placeholder: true }): alula.Sound, string?
function audio.load(name, options) end

return audio
