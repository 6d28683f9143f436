-- What moving, turning and resizing do to an object's options.
local kinds = require "alula.editor.kinds"
local literals = require "alula.source.literals"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local transform = {}

---An object as it was when a drag began.
---@class alula.Original
---@field id string
---@field kind alula.Entry
---@field given table the options that its placement has, normalized
---@field options table and with the defaults
---@field handles table<string, alula.Handle>
---@field position alula.Vec3
---@field rotation alula.Quat
---@field extent? alula.Vec3 of its colliders

---@param object alula.Object
---@return alula.Vec3? low nil if it has no colliders
---@return alula.Vec3? high
function transform.bounds(object)
  local low, high
  for _, collider in ipairs(object.colliders) do
    if not collider.removed then
      local a, b = collider:bounds()
      low = low and vec3(math.min(low.x, a.x), math.min(low.y, a.y), math.min(low.z, a.z)) or a
      high = high and vec3(math.max(high.x, b.x), math.max(high.y, b.y), math.max(high.z, b.z)) or b
    end
  end
  return low, high
end

---@param record alula.Record
---@return alula.Original
function transform.original(record)
  local object, options, handles = record.object, literals.normalize(record.shape), {}
  for key, value in pairs(options) do
    if type(value) == "table" then handles[key] = kinds.handle_of(record.kind, key, value) end
  end
  local low, high = transform.bounds(object)
  return {
    id = object.id,
    kind = record.kind,
    given = literals.normalize(record.placement.value.options),
    options = options,
    handles = handles,
    position = vec3(options.position),
    rotation = object.rotation,
    extent = low and high - low,
  }
end

---@param number number
---@param digits? integer after the point; 2
---@return number
function transform.round(number, digits)
  return tonumber(("%." .. (digits or 2) .. "f"):format(number)) + 0
end

---A part that has not changed keeps all its digits, so that its text is left alone.
---@param new alula.Vec3
---@param old? number[]
---@return number[]
function transform.rounded(new, old)
  local parts = { new:unpack() }
  for i, part in ipairs(parts) do
    parts[i] = old and math.abs(part - old[i]) < 1e-6 and old[i] or transform.round(part)
  end
  return parts
end

---@param original alula.Original
---@param changes table gains the position, and each point that is given
---@param map fun(point: alula.Vec3): alula.Vec3
---@return table changes
local function map_points(original, changes, map)
  ---@param point number[]
  ---@return number[]
  local function mapped(point)
    local new = transform.rounded(map(vec3(point[1], point[2], point[3])), point)
    for key, value in pairs(point) do
      if new[key] == nil then new[key] = value end
    end
    return new
  end
  local position = mapped(original.options.position)
  if vec3(position) ~= original.position then changes.position = position end
  for key, handle in pairs(original.handles) do
    local value = original.given[key]
    if value and handle == "point" then changes[key] = mapped(value) end
    if value and handle == "points" then
      changes[key] = literals.normalize(value)
      for i, point in ipairs(value) do
        changes[key][i] = kinds.is_point(point) and mapped(point) or point
      end
    end
  end
  return changes
end

---@param original alula.Original
---@param offset alula.Vec3
---@return table changes
function transform.moved(original, offset)
  return map_points(original, {}, function(point)
    return point + offset
  end)
end

---@param rotation alula.Quat
---@return table<string, number> angles yaw, pitch and roll
function transform.angles(rotation)
  local forward, right = rotation:rotate { 0, 0, -1 }, rotation:rotate { 1, 0, 0 }
  local yaw, pitch = forward:angles()
  -- Straight up or down, yaw and roll are the same turn.
  if math.abs(forward.y) > 1 - 1e-9 then
    return { yaw = math.atan2(-right.z, right.x), pitch = pitch, roll = 0 }
  end
  return { yaw = yaw, pitch = pitch, roll = math.atan2(right.y, rotation:rotate({ 0, 1, 0 }).y) }
end

---@param original alula.Original
---@param centre alula.Vec3
---@param turn alula.Quat
---@return table changes
function transform.turned(original, centre, turn)
  local changes, given, rotation = {}, original.given, turn * original.rotation
  for key, handle in pairs(original.handles) do
    if handle == "offset" and given[key] then
      changes[key] = transform.rounded(turn:rotate(given[key]))
    end
  end
  if given.rotation then
    changes.rotation = literals.normalize(quat(rotation))
    for i, part in ipairs(changes.rotation) do
      changes.rotation[i] = transform.round(part, 6)
    end
  end
  for key, angle in pairs(given.rotation and {} or transform.angles(rotation)) do
    -- A gate that has no yaw faces along its route, so even a yaw of 0 means something.
    local is_same = math.abs(angle - (given[key] or 0)) < 1e-6 and (given[key] or key ~= "yaw")
    changes[key] = not is_same and transform.round(angle, 4) or nil
  end
  return map_points(original, changes, function(point)
    return centre + turn:rotate(point - centre)
  end)
end

---The numbers that lie along each of an object's own axes. The first of each can be guessed from its
---colliders, where the kind's code chooses the default.
local LENGTHS = {
  x = { "radius", "width", "length", "size", "scale" },
  y = { "height", "scale" },
  z = { "radius", "thickness", "depth", "size", "scale" },
  all = { "radius", "height", "width", "length", "thickness", "depth", "size", "scale" },
}

---@param list number[]
---@param factors number[] repeated along the list
---@return number[]
local function scaled(list, factors)
  local new = {}
  for i, part in ipairs(list) do
    local factor = factors[(i - 1) % #factors + 1]
    new[i] = factor == 1 and part or transform.round(part * factor)
  end
  return new
end

---@param original alula.Original
---@param axis "x"|"y"|"z"|"all"
---@param factor number
---@return table changes empty if it has no such size
function transform.resized(original, axis, factor)
  local changes, options, along = {}, original.options, {}
  for i, name in ipairs { "x", "y", "z" } do
    along[i] = (axis == name or axis == "all") and factor or 1
  end
  for key, handle in pairs(original.handles) do
    if handle == "size" then changes[key] = scaled(options[key], along) end
    if handle == "outline" and axis ~= "y" then
      changes[key] = scaled(options[key], { along[1], along[3] })
    end
  end
  for _, key in ipairs(LENGTHS[axis]) do
    if type(options[key]) == "number" then changes[key] = transform.round(options[key] * factor) end
  end
  if next(changes) or not original.extent then return changes end
  local extent, types = assert(original.extent), kinds.types(original.kind)
  local guesses = { radius = extent.x / 2, height = extent.y, width = extent.x, length = extent.x }
  for _, key in ipairs(LENGTHS[axis]) do
    if guesses[key] and types[key] then changes[key] = transform.round(guesses[key] * factor) end
  end
  return changes
end

return transform
