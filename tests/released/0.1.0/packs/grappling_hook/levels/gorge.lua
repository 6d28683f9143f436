local level = require "alula.level"
local place = level.place

level.describe { title = "The gorge" }

place.sky {}
place.start { position = { 0, 40, 60 }, speed = 20 }

-- Islands overhead to swing from, with embers at the bottom of each swing.
for i = 0, 4 do
  place.island { position = { 0, 100, -110 * i }, radius = 18, depth = 22, seed = i }
  place.embers { position = { 0, 20, 14 - 110 * i }, to = { 0, 20, -14 - 110 * i }, count = 5 }
end
