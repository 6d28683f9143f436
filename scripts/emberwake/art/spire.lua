-- A needle of layered rock. It rises from y = 0 and tapers to a point below, so it can also float.
local colors = require "art.colors"
local new_random = require "art.random"
local shape = require "art.shape"

local LAYERS, SIDES = 9, 12

---@param options { height?: number, radius?: number, seed?: number } 40 m by 6
---@return art.Geometry
return function(options)
  local random = new_random(options.seed)
  local height, radius = options.height or 40, options.radius or 6
  local foot = math.max(radius * 2.2, height * 0.3)

  -- From the bottom up: its height, its width, and its colour.
  ---@type [number, number, number[]][]
  local rings = {
    { -foot, 0, colors.deep_rock },
    { -foot * 0.6, 0.35, colors.deep_rock },
    { -foot * 0.25, 0.8, colors.mix(colors.strata[2], colors.deep_rock, 0.5) },
  }
  local y = 0
  for layer = 1, LAYERS do
    local top = layer == LAYERS and height or height * (layer + random(-0.35, 0.35)) / LAYERS
    local width = (1 - 0.5 * (y / height) ^ 1.5) * random(0.88, 1.04)
    local color = colors.strata[layer % #colors.strata + 1]
    rings[#rings + 1] = { y, width * 0.97, colors.times(color, 0.9) }
    rings[#rings + 1] = { top - (top - y) * 0.14, width, color }
    y = top
  end
  rings[#rings + 1] = { height * 0.985, 0.62, colors.moss }
  rings[#rings + 1] = { height, 0.5, colors.grass }
  rings[#rings + 1] = { height, 0, colors.dry_grass }

  local ribs, tilt = {}, random(0, 6)
  for side = 1, SIDES do
    ribs[side] = side % 2 == 0 and random(0.95, 1.08) or random(0.78, 0.92)
  end
  local geometry = shape.new()
  shape.loft(geometry, #rings - 2, SIDES, function(ring, angle, side)
    local row = rings[ring + 1]
    local level, width, color = row[1], row[2], row[3]
    local out = radius * width * ribs[side] * random(0.96, 1.04)
    level = level + out * 0.12 * math.sin(angle + tilt)
    return math.cos(angle) * out,
      level,
      -math.sin(angle) * out,
      colors.times(color, ribs[side] + 0.05)
  end)
  return geometry
end
