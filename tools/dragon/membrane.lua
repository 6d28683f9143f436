-- Stretches a scalloped membrane between two curves.
local Skin = require "dragon.skin"
local colors = require "dragon.colors"

-- Dark at the root, and hottest along the trailing edge.
local function heat(amount)
  local ramp = { colors.wine, colors.scarlet, colors.flame, colors.gold }
  local along = math.max(0, math.min(amount, 0.999)) * (#ramp - 1)
  return ramp[math.floor(along) + 1]:lerp(ramp[math.floor(along) + 2], along % 1)
end

---@param shape { scallop: number, billow: number, across: integer, along: integer, heat: number? }
return function(membrane, first, second, shape)
  local rows = {}
  for i = 0, shape.along do
    local t, row = i / shape.along, {}
    for k = 0, shape.across do
      local u = k / shape.across
      local slack = 4 * u * (1 - u)
      local reach = t * (1 - shape.scallop * slack)
      local point = Skin.mix(first(reach), second(reach), u)
      point.at = point.at + { 0, shape.billow * slack * math.sin(t * 2), 0 }
      point.color = heat((shape.heat or 0) + t ^ 2 * 0.62 + slack * t * 0.3)
      row[k + 1] = point
    end
    rows[i + 1] = row
  end
  membrane:sheet(rows)
end
