-- A glowing feather, upright about the origin.
local colors = require "art.colors"
local shape = require "art.shape"

local WIDTHS = { 0.06, 0.08, 0.6, 0.85, 0.7, 0.95, 0.75, 0.8, 0.45 }

---@param options { height?: number } 6 m
---@return art.Geometry
return function(options)
  local geometry, height = shape.new(), options.height or 6
  shape.loft(geometry, #WIDTHS, 4, function(ring, angle, side)
    local t, width = ring / (#WIDTHS + 1), (WIDTHS[ring] or 0) * height / 6
    local x = math.cos(angle) * width + t * t * height / 6
    local z = width > 0 and -math.sin(angle) * 0.08 or 0
    return x, (t - 0.5) * height, z, side % 2 == 0 and colors.lamp or colors.inlay
  end)
  return geometry
end
