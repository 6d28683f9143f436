local level = require "alula.level"
local place = level.place

level.describe { title = "Rooftops" }

local COLORS = { "#c98f78", "#8f86b8", "#d8b98a" }

place.block { position = { 0, -5, -600 }, size = { 240, 10, 1400 }, color = "#4d4668" }

-- The hoops wind down a street that swings ever wider.
for i = 1, 24 do
  local x, z = (i - 1) * math.sin(i * 0.8), -45 * i
  place.hoop { position = { x, 57 - 1.5 * i, z } }
  for side = -1, 1, 2 do
    local height = math.random(30, 75)
    local position = { x + side * math.random(24, 40), height / 2, z }
    place.block {
      position = position,
      size = { 18, height, 22 },
      color = COLORS[math.random(#COLORS)],
    }
  end
end
