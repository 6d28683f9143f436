-- What lies under the pointer.
local graphics = require "alula.graphics"
local vec3 = require "alula.vec3"

local pointing = {}

local REACH, NEAR_ON_SCREEN, MOST_IGNORED = 12000, 14, 16
local UP = vec3(0, 1, 0)

---Whether a click can select it. Land and sea lie under everything, so only the list selects them.
---@param record alula.Record
---@return boolean
function pointing.is_in_space(record)
  local parts = record.object.parts
  if parts.land or parts.water then return false end
  return record.placement.value.options.position ~= nil or record.object.colliders[1] ~= nil
end

---The first solid on a line, passing through the objects that are being moved.
---@param level alula.Level
---@param from alula.Vec3
---@param direction alula.Vec3
---@param ignored? table<string, any> by id
---@return alula.Hit?
---@return alula.Record?
function pointing.cast(level, from, direction, ignored)
  local passed = {}
  repeat
    local hit =
      level.world:sweep(from, from + direction * REACH, 0, { ignore = passed[1] and passed })
    local record = hit and level.layout.by_collider[hit.collider]
    local is_ignored = record
      and (record.placement.is_spawned or ignored and ignored[record.object.id])
    if not hit or not is_ignored and hit.fraction > 0 then return hit, record end
    table.insert(passed, hit.collider)
  until #passed > MOST_IGNORED
end

---@param level alula.Level
---@param point alula.Vec3
---@param ignored? table<string, any> by id
---@return alula.Vec3? ground straight below it
function pointing.below(level, point, ignored)
  local hit = pointing.cast(level, point + UP * 0.5, -UP, ignored)
  return hit and hit.point
end

---@param x number
---@param y number
---@param point alula.Vec3
---@param normal alula.Vec3
---@return alula.Vec3? place nil if the pointer misses the plane, or only grazes it
function pointing.on_plane(x, y, point, normal)
  local origin, direction = graphics.ray(x, y)
  local facing = direction:dot(normal)
  local distance = math.abs(facing) > 0.02 and (point - origin):dot(normal) / facing or -1
  return distance > 0 and distance < REACH and origin + direction * distance or nil
end

---@param x number
---@param y number
---@param point alula.Vec3
---@param axis alula.Vec3
---@return number? distance along the line to its nearest place to the pointer
function pointing.on_line(x, y, point, axis)
  local _, direction = graphics.ray(x, y)
  local normal = direction - axis * direction:dot(axis)
  local place = normal:length() > 0.05 and pointing.on_plane(x, y, point, normal:normalized())
  return place and (place - point):dot(axis) or nil
end

---The surface under the pointer or, in open air, a point as high as the camera's focus.
---@param editor alula.Editor
---@return alula.Vec3 point
---@return boolean is_surface
function pointing.place(editor)
  local origin, direction = graphics.ray(editor.x, editor.y)
  local hit = editor.snaps.surface and pointing.cast(editor.sim.state.level, origin, direction)
  if hit then return hit.point, true end
  local camera = editor.camera
  local level = pointing.on_plane(editor.x, editor.y, camera.focus, UP)
  local distance = level and level:distance(origin) or math.huge
  return origin + direction * (distance < 5 * camera.distance and distance or camera.distance),
    false
end

---An object whose origin is at the pointer comes first, since many have no solid to hit.
---@param editor alula.Editor
---@return alula.Record?
function pointing.record(editor)
  local hit, found = pointing.cast(editor.sim.state.level, graphics.ray(editor.x, editor.y))
  local least, depth = NEAR_ON_SCREEN ^ 2, hit and hit.fraction * REACH or math.huge
  found = found and pointing.is_in_space(found) and found or nil
  for _, record in ipairs(editor.level:records()) do
    local x, y, ahead = graphics.project(record.object.position)
    local gap = (x - editor.x) ^ 2 + (y - editor.y) ^ 2
    if gap < least and ahead > 0 and ahead < 1.02 * depth + 2 and pointing.is_in_space(record) then
      found, least = record, gap
    end
  end
  return found
end

---@param editor alula.Editor
---@param box alula.Box
---@return string[] ids of the objects whose origins show inside it
function pointing.ids_in(editor, box)
  local ids = {}
  for _, record in ipairs(editor.level:records()) do
    local x, y, ahead = graphics.project(record.object.position)
    local is_inside = x >= box.x
      and x <= box.x + box.width
      and y >= box.y
      and y <= box.y + box.height
    if is_inside and ahead > 0 and pointing.is_in_space(record) then
      table.insert(ids, record.object.id)
    end
  end
  return ids
end

return pointing
