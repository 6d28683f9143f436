-- What the dragon is doing. Every other file reads and writes it here.
local game = require "alula.game"
local vec3 = require "alula.vec3"

---@class emberwake.Dragon
---@field body? alula.Body nil unless a level that has a `start` is running
---@field rig alula.Rig
---@field mode string the full name of a "mode"
---@field air {wind: alula.Vec3, jetstream: number, thrust: number, gale: number} gathered anew each tick
---@field gale number how deep in a gale it is, from 0 to 1
---@field wind alula.Vec3 of the last tick
---@field in_jetstream boolean
---@field on_foot boolean
---@field home? alula.Object where it returns to after a fall; by default, the start
---@field target? alula.Object what it is locked on to
---@field stone? alula.Object what it is shaping
---@field holds_view? boolean aiming works a tool, not the camera
---@field course? alula.Object the side-on course that it is in
local dragon = game.state("dragon", {
  mode = "emberwake:glide",
  air = { wind = vec3(), jetstream = 0, thrust = 0, gale = 0 },
  gale = 0,
  wind = vec3(),
  in_jetstream = false,
  on_foot = false,
})

return dragon
