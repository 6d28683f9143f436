-- The opening scene, three waves, and the airship.
local level = require "alula.level"
local place = level.place

level.describe { title = "level.skerry_raid" }
require "maps.skerry"

place.start { position = { 0, 90, 420 } }
place.medals { gold = 130, silver = 190, bronze = 300 }
place.raid {
  position = { 0, 190, 0 },
  waves = { 3, 4, 3 },
  skill = 0.3,
  airship = true,
  waits = true,
}

require "opening"
