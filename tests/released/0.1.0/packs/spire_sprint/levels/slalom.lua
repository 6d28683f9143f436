-- Gates count in the order of placing, and the last one ends the race.
local level = require "alula.level"
local place = level.place

level.describe { title = "Spire Sprint" }

place.sky { palette = "rose" }
place.start { position = { 0, 120, 0 } }
place.timer { limit = 60 }
place.medals { gold = 18, silver = 22, bronze = 30 }

for i = 1, 6 do
  local side, height, along = i % 2 * 2 - 1, 120 - 12 * i, -110 * i
  place.gate { position = { 20 * side, height, along } }
  place.island { position = { -22 * side, height - 40, along }, radius = 24, seed = i }
  place.spire { position = { -22 * side, height - 40, along }, height = 75, radius = 10 }
end
