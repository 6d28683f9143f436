-- The level "template:first". Metres; +Y is up, and the dragon starts out toward -Z.
local level = require "alula.level"
local place = level.place

level.describe { title = "Template" }

place.sky {}
place.start { position = { 0, 60, 0 } }
place.island { position = { 0, 20, -110 }, radius = 40 }

place.gate { position = { 0, 58, -50 } }
place.gate { position = { -25, 52, -140 } }
place.gate { position = { 10, 46, -230 } }
