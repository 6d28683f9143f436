-- A tree big enough to fly through: a twisted trunk on y = 0, and boughs that each carry a crown.
local colors = require "art.colors"
local new_random = require "art.random"
local quat = require "alula.quat"
local shape = require "art.shape"
local vec3 = require "alula.vec3"

local BOUGHS, GOLDEN_ANGLE = 11, 2.399963
local BLOSSOM = { colors.hex "#ff9fb0", colors.hex "#ffc2b8", colors.hex "#f47f9c" }

local function add_crown(geometry, centre, radius, random)
  for puff = 1, 5 do
    local size, color = radius * random(0.5, 0.75), BLOSSOM[puff % #BLOSSOM + 1]
    local leaves = shape.lathe({
      { 0, -size * 0.45, colors.times(color, 0.6) },
      { size * 0.8, -size * 0.3, colors.times(color, 0.75) },
      { size, size * 0.05, colors.times(color, 0.9) },
      { size * 0.65, size * 0.45, color },
      { 0, size * 0.6, colors.times(color, 1.05) },
    }, 7, 0.14, random)
    local out = puff == 1 and vec3(0, radius * 0.35, 0) or vec3.heading(puff * 1.57) * radius * 0.6
    shape.add(geometry, leaves, { position = centre + out })
  end
end

---@param options { height?: number, seed?: number } 160 m
---@return art.Geometry
return function(options)
  local height, random, geometry = options.height or 160, new_random(options.seed), shape.new()
  local RINGS = 12
  shape.loft(geometry, RINGS, 14, function(ring, angle, side)
    local t = math.max(ring - 1, 0) / RINGS
    local root = math.exp(-t * 11) * (side % 2 == 0 and 0.13 or 0.03)
    local out = ring % (RINGS + 1) == 0 and 0 or height * (0.062 * (1 - 0.8 * t) + root)
    out, angle = out * (side % 2 == 0 and 1.1 or 0.88), angle + t * 1.6
    local color = colors.times(colors.bark, side % 2 == 0 and 1.5 or 1)
    return math.cos(angle) * out, height * (0.9 * t - 0.03), -math.sin(angle) * out, color
  end)
  for i = 1, BOUGHS do
    local t = i / BOUGHS
    local length, yaw, pitch = height * (0.52 - 0.27 * t), i * GOLDEN_ANGLE, 0.3 + 0.5 * t
    local foot, bark = vec3(0, height * (0.3 + 0.42 * t), 0), colors.times(colors.bark, 1.3)
    local bough = shape.lathe({
      { 0, 0, bark },
      { length * 0.06, 0, bark },
      { length * 0.035, length * 0.45, bark },
      { 0, length * 1.1, bark },
    }, 6, 0.2, random)
    shape.add(
      geometry,
      bough,
      { position = foot, rotation = quat.angles(yaw, pitch - math.pi / 2) }
    )
    add_crown(geometry, foot + vec3.heading(yaw, pitch) * length, height * 0.17, random)
  end
  add_crown(geometry, vec3(0, height * 0.9, 0), height * 0.2, random)
  return geometry
end
