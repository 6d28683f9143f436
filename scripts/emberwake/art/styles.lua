-- How things look in each land: the colours of its stone and ground, and what grows there.
local colors = require "art.colors"

local styles = { NAMES = { "ash", "basalt", "lagoon", "mesas", "orchard", "snows" } }

---@class art.Style
---@field stone [number[], number[]] dark and pale
---@field ground [number[], number[]]
---@field plants [string, string] a tall one and a lesser one, of art/plants.lua

---@param text string four colours, and two plants
---@return art.Style
local function style(text)
  local a, b, c, d, tall, lesser = text:match "(%S+) (%S+) (%S+) (%S+) (%S+) (%S+)"
  local hex = colors.hex
  return { stone = { hex(a), hex(b) }, ground = { hex(c), hex(d) }, plants = { tall, lesser } }
end

---@type table<string, art.Style>
styles.BY_NAME = {
  mesas = style "#803828 #f4b478 #887c3c #d8bc68 acacia agave",
  orchard = style "#786078 #f0dcd0 #3c7c48 #b0c868 blossom beech",
  snows = style "#38404f #b8c0d0 #a8bcd8 #ffffff fir fir",
  ash = style "#201820 #b08870 #482c2c #98746c snag snag",
  lagoon = style "#587068 #f0ecd0 #1c6448 #90c058 mushroom fern",
  basalt = style "#181c34 #8890b8 #384c70 #80a0c0 crystal crystal",
}

---Recolours it in place: what was green becomes the land's ground, and the rest its stone. What glows
---is left alone.
---@param geometry art.Geometry
---@param name? string of a style; with none, nothing changes
---@return art.Geometry geometry
function styles.dye(geometry, name)
  local chosen, tints = styles.BY_NAME[name], geometry.colors
  for i = 1, chosen and #tints or 0, 3 do
    local r, g, b = tints[i], tints[i + 1], tints[i + 2]
    if r <= 1 and g <= 1 and b <= 1 then
      local ramp = g > r and g > b and chosen.ground or chosen.stone
      local dyed = colors.mix(ramp[1], ramp[2], (r + g + b) * 0.66 - 0.6)
      tints[i], tints[i + 1], tints[i + 2] = dyed[1], dyed[2], dyed[3]
    end
  end
  return geometry
end

return styles
