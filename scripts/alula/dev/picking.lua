-- Coordinates without guessing: poses as Lua, and the line that placed an object.
local layout = require "alula.sim.layout"
local graphics = require "alula.graphics"
local vec3 = require "alula.vec3"

local picking = {}

local REACH, IN_OPEN_AIR, NEAR_ON_SCREEN = 4000, 60, 26

---@param position alula.Vec3
---@param yaw number
---@param pitch? number
---@return string
local function as_lua(position, yaw, pitch)
  local text = ("position = { %.1f, %.1f, %.1f }, yaw = %.2f"):format(
    position.x,
    position.y,
    position.z,
    yaw
  )
  return pitch and text .. (", pitch = %.2f"):format(pitch) or text
end

---@param sim alula.Simulation
---@return string?
function picking.pose_of_body(sim)
  local body = sim:watched_body()
  return body and as_lua(body.position, body.yaw, body.pitch)
end

---@param sim alula.Simulation
---@param x number
---@param y number
---@return alula.Hit? hit
---@return alula.Vec3 origin
---@return alula.Vec3 direction
local function cast(sim, x, y)
  local origin, direction = graphics.ray(x, y)
  local world = sim.state.level and sim.state.level.world
  return world and world:sweep(origin, origin + direction * REACH), origin, direction
end

---@param sim alula.Simulation
---@return string pose of the solid under the crosshair, or of a point in the air ahead
function picking.pose_of_crosshair(sim)
  local width, height = graphics.size()
  local hit, origin, direction = cast(sim, width / 2, height / 2)
  return as_lua(hit and hit.point or origin + direction * IN_OPEN_AIR, (direction:angles()))
end

---An object whose origin is at the pointer comes first, since a pickup or a wind has no solid.
---@param sim alula.Simulation
---@param x number in HUD units
---@param y number
---@return alula.Record?
function picking.record_at(sim, x, y)
  local level = sim.state.level
  if not level then return end
  local hit = cast(sim, x, y)
  local found, least = hit and level.layout.by_collider[hit.collider], NEAR_ON_SCREEN
  for _, record in ipairs(layout.records(level)) do
    local object_x, object_y, ahead = graphics.project(record.object.position)
    local gap = vec3(object_x - x, object_y - y, 0):length()
    if ahead > 0 and gap < least and (not hit or ahead < hit.fraction * REACH) then
      found, least = record, gap
    end
  end
  return found
end

---@param record alula.Record
---@return string
function picking.describe(record)
  local origin = assert(record.placement.origin)
  return ("%s:%d placed %s"):format(origin.file, origin.line, record.object.id)
end

return picking
