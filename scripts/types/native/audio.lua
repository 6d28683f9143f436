---@meta alula.native.audio

---Opens the sound card, and mixes what `alula.audio` plays. All but `render` work while it is closed.
local audio = {}

---@param options? { loopback?: boolean } mixes only in `render`, and needs no sound card
---@return true? opened
---@return string? problem
function audio.open(options) end

function audio.close() end

---Call it every frame, after the draw handlers. It listens from the camera of `alula.graphics`.
---@return integer voices that are playing
function audio.update() end

---While muted, what packs start or stop is ignored, and what is playing plays on.
---@param muted boolean
function audio.mute(muted) end

---Holds effects and ambience. Music plays on, and so does whatever is played once meanwhile.
---@param paused boolean
function audio.pause(paused) end

---@param group "master"|"effects"|"music"|"ambience"
---@param volume number from 0 to 1
function audio.set_volume(group, volume) end

---A loop that is still asked for carries on.
function audio.stop_all() end

---Takes the waiting messages about damaged sounds.
---@return string[]
function audio.problems() end

---Mixes the next samples of the loopback device, at 48,000 a second.
---@param frames integer
---@return number[] left
---@return number[] right
function audio.render(frames) end

return audio
