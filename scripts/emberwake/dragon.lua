-- What the dragon is doing. Every other file reads and writes it here.
local game = require "alula.game"
local vec3 = require "alula.vec3"

---@class emberwake.Dragon
---@field body? alula.Body nil when no level is running
---@field rig alula.Rig
---@field mode string the full name of a "mode"
---@field air {wind: alula.Vec3, jetstream: number, thrust: number} gathered anew each tick
---@field target? alula.Object what it is locked on to
---@field stone? alula.Object what it is shaping
---@field holds_view? boolean aiming works a tool, not the camera
---@field course? alula.Object the side-on course that it is in
local dragon = game.state("dragon", {
  mode = "emberwake:glide",
  air = { wind = vec3(), jetstream = 0, thrust = 0 },
})

return dragon
