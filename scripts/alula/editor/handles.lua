-- The handles on the selection: arrows, rings and knobs, and a dot for each point in an option.
local graphics = require "alula.graphics"
local literals = require "alula.source.literals"
local order = require "alula.base.order"
local pointing = require "alula.editor.pointing"
local quat = require "alula.quat"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"

local handles = {}

---@alias alula.DragChanges fun(): alula.OptionChanges? for where the pointer is now

---@class alula.Grip
---@field label string what dragging it does
---@field color string
---@field line? alula.Vec3[] that can be taken hold of anywhere
---@field at? alula.Vec3 of its knob
---@field radius? number of its knob
---@field grab fun(): alula.DragChanges
---@field delete? fun(): alula.OptionChanges takes this point out of its list

local AXES = { x = vec3(1, 0, 0), y = vec3(0, 1, 0), z = vec3(0, 0, 1) }
local COLORS = { x = "#ff5a64", y = "#8ee04e", z = "#4f9dff", all = "#ffffff", point = "#ffd84a" }
local ARM, NEAR, RING_SIDES, MOST_POINTS = 84, 8, 40, 256
local FLAT = quat.angles(0, -math.pi / 2)

---@param originals alula.Original[]
---@param change fun(original: alula.Original): table
---@return alula.OptionChanges
local function for_each(originals, change)
  local changes = {}
  for _, original in ipairs(originals) do
    changes[original.id] = change(original)
  end
  return changes
end

---@param editor alula.Editor
---@param originals alula.Original[]
---@param offset alula.Vec3
---@return alula.OptionChanges
function handles.moved(editor, originals, offset)
  local lead = originals[#originals].position
  offset = editor:snap_point(lead + offset, lead) - lead
  return for_each(originals, function(original)
    return transform.moved(original, offset)
  end)
end

---Slides a point level with itself, or over surfaces at its height above them. With Shift it rises.
---@param editor alula.Editor
---@param point alula.Vec3
---@return fun(): alula.Vec3? offset
function handles.slide(editor, point)
  local level, x, y = assert(editor.sim.state.level), editor.x, editor.y
  local ground = editor.snaps.surface and pointing.below(level, point, editor.selected)
  local start, along = pointing.on_plane(x, y, point, AXES.y), pointing.on_line(x, y, point, AXES.y)
  local normal = start and AXES.y or editor.camera:forward()
  start = start or pointing.on_plane(x, y, point, normal)
  return function()
    if editor:holds "Shift" then
      local now = pointing.on_line(editor.x, editor.y, point, AXES.y)
      return now and along and AXES.y * (now - along)
    end
    local now = pointing.on_plane(editor.x, editor.y, point, normal)
    if not (now and start) then return end
    local offset = now - start
    -- The search starts from above, so that it finds a hill that is higher than the point.
    local lift = AXES.y * math.min(offset:length(), 400)
    local below = ground and pointing.below(level, point + offset + lift, editor.selected)
    return below and ground and vec3(offset.x, below.y - ground.y, offset.z) or offset
  end
end

---@type table<string, fun(editor: alula.Editor, name: string, centre: alula.Vec3, arm: number): alula.Grip?>
local GIZMOS = {}

function GIZMOS.move(editor, name, centre, arm)
  local axis = AXES[name]
  if not axis then return end
  local grip = {
    label = "move",
    line = { centre + axis * (0.2 * arm), centre + axis * arm },
    at = centre + axis * arm,
  }
  function grip.grab()
    local originals, start = editor:originals(), pointing.on_line(editor.x, editor.y, centre, axis)
    return function()
      local now = pointing.on_line(editor.x, editor.y, centre, axis)
      return now and start and handles.moved(editor, originals, axis * (now - start))
    end
  end
  return grip
end

function GIZMOS.turn(editor, name, centre, arm)
  local axis, ring = AXES[name], {}
  if not axis then return end
  local spoke = vec3(axis.y, axis.z, axis.x) * arm
  for i = 0, RING_SIDES do
    ring[i + 1] = centre + quat.around(axis, 2 * math.pi * i / RING_SIDES):rotate(spoke)
  end
  ---On the screen, so that a ring that is seen edge on can still be turned.
  ---@return number
  local function bearing()
    local place = pointing.on_plane(editor.x, editor.y, centre, axis)
    local facing = (editor.camera:eye() - centre):normalized():dot(axis)
    if place and math.abs(facing) > 0.15 then
      return math.atan2((place - centre):dot(axis:cross(spoke)), (place - centre):dot(spoke))
    end
    local across = axis:cross(editor.camera:forward() * -1):normalized()
    return (pointing.on_line(editor.x, editor.y, centre, across) or 0) / arm
  end
  local grip = { label = "turn", line = ring }
  function grip.grab()
    local originals, start = editor:originals(), bearing()
    return function()
      local angle = editor:snap_angle(bearing() - start)
      return for_each(originals, function(original)
        return angle ~= 0 and transform.turned(original, centre, quat.around(axis, angle)) or {}
      end)
    end
  end
  return grip
end

function GIZMOS.resize(editor, name, centre, arm)
  local rotation = editor:selected_records()[#editor.selection].object.rotation
  local tip = centre + (AXES[name] and rotation:rotate(AXES[name]) * arm or vec3())
  local grip =
    { label = "resize", line = AXES[name] and { centre:lerp(tip, 0.2), tip }, at = tip, radius = 8 }
  function grip.grab()
    local originals, x, y = editor:originals(), editor.x, editor.y
    local centre_x, centre_y = graphics.project(centre)
    local tip_x, tip_y = graphics.project(tip)
    local outward = (AXES[name] and vec3(tip_x - centre_x, tip_y - centre_y, 0) or vec3(1, -1, 0)):normalized()
    return function()
      local factor = 2 ^ (outward:dot { editor.x - x, editor.y - y, 0 } / ARM)
      return for_each(originals, function(original)
        return transform.resized(original, name, factor)
      end)
    end
  end
  return grip
end

---How the points of one option are read and written, whatever their form.
---@class alula.PointList
---@field points alula.Vec3[] in the world
---@field fewest? integer if points can be added and deleted
---@field is_closed? boolean
---@field normal? alula.Vec3 of the plane that they must stay in
---@field write fun(index: integer, removed: integer, point: alula.Vec3?): any the option's new value

---@param original alula.Original
---@param object alula.Object
---@param outline number[]
---@return alula.PointList
local function outline_points(original, object, outline)
  local origin, rotation, scale = original.position, object.rotation * FLAT, vec3(1, 1, 1)
  for _, collider in ipairs(object.colliders) do
    if not collider.removed and collider.shape == "prism" then
      origin, rotation, scale = collider.position, collider.rotation, collider.scale
    end
  end
  local list = { points = {}, fewest = 3, is_closed = true, normal = rotation:rotate(AXES.z) }
  for i = 1, #outline / 2 do
    list.points[i] = origin
      + rotation:rotate { outline[2 * i - 1] * scale.x, outline[2 * i] * scale.y, 0 }
  end
  function list.write(index, removed, point)
    local new = literals.normalize(outline)
    for _ = 1, 2 * removed do
      table.remove(new, 2 * index - 1)
    end
    if not point then return new end
    local flat = rotation:inverse():rotate(point - origin)
    table.insert(new, 2 * index - 1, transform.round(flat.y / scale.y))
    table.insert(new, 2 * index - 1, transform.round(flat.x / scale.x))
    return new
  end
  return list
end

---@param original alula.Original
---@param object alula.Object
---@param key string
---@return alula.PointList?
local function points_of(original, object, key)
  local handle, value = original.handles[key], original.options[key]
  if handle == "outline" then return outline_points(original, object, value) end
  if handle == "point" or handle == "offset" then
    local origin = handle == "offset" and original.position or vec3()
    return {
      points = { origin + value },
      write = function(_, _, point)
        return transform.rounded(point - origin, value)
      end,
    }
  end
  if handle ~= "points" then return end
  local list = { points = {}, fewest = 1 }
  for i, point in ipairs(value) do
    if type(point) ~= "table" or type(point[3]) ~= "number" then return end
    list.points[i] = vec3(point[1], point[2], point[3])
  end
  function list.write(index, removed, point)
    local new = literals.normalize(value)
    local old = removed > 0 and table.remove(new, index) or nil
    if point then
      table.insert(new, index, table.move(transform.rounded(point, old), 1, 3, 1, old or {}))
    end
    return new
  end
  return list
end

---@param editor alula.Editor
---@param id string
---@param key string
---@param list alula.PointList
---@param at alula.Vec3
---@param index integer
---@param removed integer 0 for a grip that adds a point
---@return alula.Grip
local function point_grip(editor, id, key, list, at, index, removed)
  local grip =
    { label = "edit " .. key, at = at, color = COLORS.point, radius = removed > 0 and 6 or 3.5 }
  function grip.grab()
    local slide = not list.normal and handles.slide(editor, at)
    return function()
      local offset = slide and slide()
      local place = offset and at + offset
        or list.normal and pointing.on_plane(editor.x, editor.y, at, list.normal)
      return place
        and { [id] = { [key] = list.write(index, removed, editor:snap_point(place, at)) } }
    end
  end
  if removed > 0 and #list.points > (list.fewest or math.huge) then
    function grip.delete()
      return { [id] = { [key] = list.write(index, 1) } }
    end
  end
  return grip
end

---@param editor alula.Editor
---@param record alula.Record
---@param grips alula.Grip[] gains them
---@param guides alula.Vec3[][] gains the lines between them
local function add_point_grips(editor, record, grips, guides)
  local original = transform.original(record)
  for key in order.pairs(original.handles) do
    local list = points_of(original, record.object, key)
    local points = list and #list.points <= MOST_POINTS and list.points or {}
    local last = list and list.is_closed and points[#points] or original.position
    if points[1] then table.insert(guides, { last, unpack(points) }) end
    for i, point in ipairs(points) do
      ---@cast list -nil
      table.insert(grips, point_grip(editor, original.id, key, list, point, i, 1))
      if list.fewest then
        table.insert(grips, point_grip(editor, original.id, key, list, last:lerp(point, 0.5), i, 0))
      end
      last = point
    end
  end
end

---@param editor alula.Editor
---@return alula.Grip[] grips
---@return alula.Vec3[][] guides
function handles.list(editor)
  local grips, guides, records, gizmo = {}, {}, editor:selected_records(), GIZMOS[editor.tool_name]
  if not (records[1] and gizmo) then return grips, guides end
  if not records[2] then add_point_grips(editor, records[1], grips, guides) end
  local centre = vec3()
  for _, record in ipairs(records) do
    centre = centre + record.object.position / #records
  end
  for _, name in ipairs { "all", "x", "y", "z" } do
    local grip = gizmo(editor, name, centre, ARM * editor.camera:metres_a_unit(centre))
    if grip then grip.color = COLORS[name] end
    grips[#grips + 1] = grip
  end
  return grips, guides
end

---@param point alula.Vec3
---@return alula.Vec3? on_screen nil behind the camera
local function flatten(point)
  local x, y, ahead = graphics.project(point)
  return ahead > 0 and vec3(x, y, 0) or nil
end

---@param grips alula.Grip[]
---@param x number
---@param y number
---@return alula.Grip? nearest a knob wins over a line
function handles.at(grips, x, y)
  local pointer, found, least = vec3(x, y, 0), nil, NEAR
  for _, grip in ipairs(grips) do
    local knob = grip.at and flatten(grip.at)
    local gap = knob and knob:distance(pointer) - (grip.radius or 6) or math.huge
    for i = 2, #(grip.line or "") do
      local a, b = flatten(grip.line[i - 1]), flatten(grip.line[i])
      local share = a and b and (pointer - a):dot(b - a) / math.max((b - a):dot(b - a), 1e-9)
      if a and b and share then
        gap = math.min(gap, a:lerp(b, math.max(0, math.min(1, share))):distance(pointer))
      end
    end
    if gap < least then
      found, least = grip, gap
    end
  end
  return found
end

---@param editor alula.Editor
function handles.draw(editor)
  local grips, guides = handles.list(editor)
  local hovered = not editor.drag and handles.at(grips, editor.x, editor.y)
  for _, guide in ipairs(guides) do
    graphics.line(guide, { color = COLORS.point .. "a0", width = 1.5, through_walls = true })
  end
  for _, grip in ipairs(grips) do
    local color, knob = grip == hovered and "#ffffff" or grip.color, grip.at and flatten(grip.at)
    if grip.line then
      graphics.line(grip.line, { color = "#00000070", width = 5.5, through_walls = true })
      graphics.line(grip.line, { color = color, width = 3, through_walls = true })
    end
    if knob then
      local radius = grip.radius or 6
      graphics.circle { x = knob.x, y = knob.y, radius = radius + 1.5, color = "#000000a0" }
      graphics.circle { x = knob.x, y = knob.y, radius = radius, color = color }
    end
  end
end

return handles
