-- A slalom between the stacks, under the arch, and round the lighthouse.
local level = require "alula.level"
local place = level.place

level.describe { title = "level.stacks_race" }
require "maps.stacks"

place.start { position = { -20, 24, 900 } }
place.timer { laps = 2 }
place.rivals { count = 3, speed = 66 }
place.medals { gold = 91, silver = 102, bronze = 125 }

place.gate { position = { -40, 18, 600 }, hint = "hint.steer" }
place.gate { position = { -40, 14, 350 }, hint = "hint.skim" }
place.gate { position = { -35, 14, 100 }, hint = "hint.boost" }
place.gate { position = { 0, 16, -200 } }
place.gate { position = { 150, 20, -430 } }
place.gate { position = { 440, 30, -520 } }
place.gate { position = { 680, 20, -270 } }
place.gate { position = { 660, 40, 150 } }
place.gate { position = { 440, 16, 520 } }
place.gate { position = { 200, 22, 790 } }
