-- Four planes over the fells.
local level = require "alula.level"
local place = level.place

level.describe { title = "level.sound_duel" }
require "maps.sound"

place.start { position = { 300, 420, 0 } }
place.duel { position = { 300, 400, -100 } }
