-- A figure of eight, with a loop where it crosses.
local level = require "alula.level"
local place = level.place

level.describe { title = "level.skerry_race" }
require "maps.skerry"

place.start { position = { 160, 30, 950 } }
place.timer { laps = 2 }
place.rivals { count = 3, speed = 69 }
place.medals { gold = 109, silver = 122, bronze = 150 }

place.gate { position = { 160, 26, 600 } }
place.gate { position = { 160, 28, 200 } }
place.gate { position = { 160, 40, -90 }, pitch = 0.2 }
place.gate { position = { 160, 135, -110 }, yaw = 3.14, pitch = 0.1, radius = 20, hint = "hint.loop" }
place.gate { position = { 130, 40, -330 }, radius = 18 }
place.gate { position = { -20, 26, -540 } }
place.gate { position = { -250, 22, -620 } }
place.gate { position = { -660, 30, -470 } }
place.gate { position = { -660, 26, -110 } }
place.gate { position = { -460, 22, 110 } }
place.gate { position = { -250, 24, 330 } }
place.gate { position = { -130, 30, 720 } }
