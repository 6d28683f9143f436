-- A race through the island and round its coast.
local level = require "alula.level"
local place = level.place

level.describe { title = "The Island" }
require "island"

place.start { position = { 0, 40, 900 } }
place.rivals { count = 2, speed = 58 }
place.medals { gold = 50, silver = 58, bronze = 72 }

place.gate {
  position = { 10, 30, 600 },
  hint = "Steer with {steer}, and hold {@throttle} to go faster",
}
place.gate { position = { 60, 22, 150 } }
place.gate { position = { -80, 22, -200 } }
place.gate { position = { 0, 30, -680 } }
place.gate { position = { 480, 60, -620 } }
place.gate { position = { 720, 40, -50 } }
place.gate { position = { 480, 30, 600 } }
