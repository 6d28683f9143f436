-- A beacon: a low round floor to land on, and a hearth between three tall horns of stone.
local colors = require "art.colors"
local quat = require "alula.quat"
local shape = require "art.shape"

local function horn(size)
  local RINGS = 7
  local geometry = shape.new()
  shape.loft(geometry, RINGS, 4, function(ring, angle)
    local t = math.max(ring - 1, 0) / RINGS
    local out = 3.6 + 1.5 * math.sin(t * 3.6) - 1.2 * t
    local width = ring == 0 and 0 or 0.95 * (1 - t) ^ 0.6
    local color = t > 0.8 and colors.bronze or colors.mix(colors.old_masonry, colors.masonry, t * 2)
    local x, z = out + math.cos(angle) * width, -math.sin(angle) * width * 0.7
    return x * size, t * 11 * size, z * size, color
  end)
  return geometry
end

---@param options { size?: number } multiplies it; at 1 the floor's radius is 7 m, and it is 11 high
---@return art.Geometry
---@return number[] hearth where the fire burns
return function(options)
  local size = options.size or 1
  local stone, old, bronze = colors.masonry, colors.old_masonry, colors.bronze
  local floor = shape.lathe({
    { 0, -2, old },
    { 7, -2, old },
    { 7, -0.1, old },
    { 5.6, 0.35, stone },
    { 2.6, 0.35, stone },
    { 2.5, 0.36, bronze },
    { 2.2, 0.36, bronze },
    { 2.1, 0.35, old },
    { 1.1, 0.4, old },
    { 0.7, 1, old },
    { 1.4, 1.4, colors.times(bronze, 0.7) },
    { 1.7, 1.9, bronze },
    { 1.45, 1.9, bronze },
    { 0, 1.5, colors.dark },
  }, 12)
  local geometry = shape.add(shape.new(), floor, { scale = size })
  for i = 0, 2 do
    shape.add(geometry, horn(size), { rotation = quat.angles((i / 3 + 0.25) * 2 * math.pi) })
  end
  return geometry, { 0, 2.2 * size, 0 }
end
