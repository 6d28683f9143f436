-- The dragon is the kit's first player.
local game = require "alula.game"
local level = require "alula.level"
local new_players = require "kit_piloting:players"
local vec3 = require "alula.vec3"

---@class emberwake.Dragon: kit.Player
---@field air {wind: alula.Vec3, jetstream: number, thrust: number, gale: number, slipstream: number?} of this tick
---@field gale number how deep in a gale it is, from 0 to 1
---@field wind alula.Vec3 of the last tick
---@field in_jetstream boolean
---@field on_foot boolean
---@field tumbles_until? number
---@field dodges_until? number
---@field spin? {began: number, seconds: number, roll: number, pitch: number}
---@field is_stalling? boolean
---@field bound_for? alula.Vec3 the next goal, which it faces when it is returned
---@field target? alula.Object what it is locked on to
---@field stone? alula.Object what it is shaping
---@field holds_view? boolean aiming works a shaping tool, and does not turn the camera
---@field side_on? alula.Object the `side_on` slab that it is in

---Where the dragon returns to: over its last checkpoint, in the plane of any `side_on` slab there.
---@param dragon emberwake.Dragon
---@return alula.Vec3? position
---@return number? yaw
local function perch(dragon)
  local home = dragon.home
  if not home or home.removed then return end
  local position = home.position + (home.parts.perch or vec3())
  for _, plane in ipairs(level.all "side_on") do
    local astray = (position - plane.position):dot(plane.parts.normal)
    if math.abs(astray) < plane.options.thickness then
      position = position - plane.parts.normal * astray
    end
  end
  return position, dragon.bound_for and ((dragon.bound_for - position):angles())
end

return new_players(game, {
  name = "dragon",
  radius = 0.9,
  start = { speed = 24, floor = -140, reach = 2500 },
  home = perch,
  state = {
    mode = "emberwake:glide",
    air = { wind = vec3(), jetstream = 0, thrust = 0, gale = 0 },
    gale = 0,
    wind = vec3(),
    in_jetstream = false,
    on_foot = false,
  },
})
