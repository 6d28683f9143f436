-- The whole gorge, and back over the pass.
local level = require "alula.level"
local place = level.place

level.describe { title = "level.sound_race" }
require "maps.sound"

place.start { position = { 0, 20, 1350 } }
place.rivals { count = 3, speed = 68 }
place.medals { gold = 64, silver = 72, bronze = 88 }

place.gate { position = { 0, 16, 1050 } }
place.gate { position = { -20, 14, 750 } }
place.gate { position = { -170, 14, 480 } }
place.gate { position = { 40, 14, 160 } }
place.gate { position = { -130, 14, -180 } }
place.gate { position = { 60, 16, -520 } }
place.gate { position = { 420, 16, -640 } }
place.gate { position = { 640, 18, -340 } }
place.gate { position = { 560, 30, 40 } }
place.gate { position = { 560, 120, 400 } }
place.gate { position = { 440, 60, 850 } }
place.gate { position = { 250, 18, 1250 } }
