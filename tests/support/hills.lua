-- Rolling land round the origin, as the options of a heightfield collider.
local noise = require "alula.noise"

return function(size, columns, relief)
  local field, heights = noise.new { seed = 3, frequency = 1 / 700, octaves = 4 }, {}
  local spacing = size / (columns - 1)
  for row = 0, columns - 1 do
    for column = 0, columns - 1 do
      heights[#heights + 1] = relief * field:at(column * spacing, row * spacing)
    end
  end
  local corner = { -size / 2, 0, -size / 2 }
  return {
    shape = "heightfield",
    heights = heights,
    columns = columns,
    spacing = spacing,
    position = corner,
  }
end
