-- Three easy waves.
local level = require "alula.level"
local place = level.place

level.describe { title = "level.stacks_raid" }
require "maps.stacks"

place.start { position = { 200, 110, 600 } }
place.medals { gold = 80, silver = 120, bronze = 180 }
place.raid { position = { 200, 170, 0 }, waves = { 2, 3, 4 }, skill = 0.15 }
