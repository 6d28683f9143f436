-- One weathered stone of a building.
local colors = require "art.colors"
local shape = require "art.shape"

---@param geometry art.Geometry that it is added to
---@param size number[]
---@param placement art.Placement
---@param random fun(low: number, high: number): number
return function(geometry, size, placement, random)
  local color = colors.mix(colors.masonry, colors.old_masonry, random(0, 0.7))
  if random(0, 1) < 0.12 then color = colors.mix(color, colors.moss, 0.4) end
  shape.add(geometry, shape.block(size, color, random), placement)
end
