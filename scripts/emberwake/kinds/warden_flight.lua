-- A warden that flees along a path, and drops thorns behind it.
local dragon = require "dragon"
local game = require "alula.game"
local level = require "alula.level"
local quat = require "alula.quat"
local spline = require "alula.spline"
local vec3 = require "alula.vec3"

local flight = {}

local speed = game.tunable("warden_flight_speed", 33, { min = 5, max = 120, unit = "m/s" })
local catch = game.tunable("warden_catch", 45, { min = 10, max = 200, unit = "m" })
local thorns_apart = game.tunable("warden_thorns_apart", 170, { min = 20, max = 2000, unit = "m" })

-- It dawdles for a dragon that is this far behind, and bolts for a while from one that catches it.
local LONGEST_LEAD, BOLT_SECONDS, MARKER_AHEAD = 210, 4, 110

---@param points alula.Vector[]
---@return alula.Spline
function flight.path(points)
  local is_path, path = pcall(spline.new, points)
  assert(is_path, "`flees` must be a list of two or more points")
  return path
end

---@param warden alula.Object
---@return alula.Vec3 point on its path, a little ahead of the dragon
function flight.lead(warden)
  local path = warden.parts.path
  return (
    path:at(math.min(path:nearest(dragon.body.position) + MARKER_AHEAD, warden.state.along or 0))
  )
end

---@param warden alula.Object
---@param dt number
---@return boolean is_caught in this tick
---@return boolean has_arrived
function flight.advance(warden, dt)
  local state, path = warden.state, warden.parts.path
  local along, gap = state.along or 0, dragon.body.position:distance(warden.position)
  local is_bolting = state.time < (state.bolts_until or BOLT_SECONDS / 2)
  local is_caught = gap < catch.value and not is_bolting
  if is_caught then state.bolts_until = state.time + BOLT_SECONDS end
  state.along = along + speed.value * dt * (is_bolting and 1.7 or gap > LONGEST_LEAD and 0.2 or 1)
  local position, direction = path:at(state.along)
  state.yaw = direction:angles()
  warden:move { position = position, rotation = quat.angles(state.yaw) }
  local dropped = math.floor(state.along / thorns_apart.value)
  if dropped > math.floor(along / thorns_apart.value) and path.length - along > 150 then
    local aside = vec3.heading(state.yaw + math.pi / 2) * (dropped % 3 - 1) * 12
    level.spawn("hazard", { position = position - direction * 30 + aside, radius = 5 })
    dragon.home = level.spawn(
      "perch",
      { position = (path:at(math.max(0, path:nearest(dragon.body.position)))) }
    )
  end
  return is_caught, state.along >= path.length
end

return flight
