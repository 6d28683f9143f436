-- What is seen behind the title menu. It places no `start`, so there is no dragon to steer.
local layout = require "emberwake:layout"
local level = require "alula.level"
local place = level.place

level.describe { title = "title.name" }
place.sky { changes = { sun = { -0.04, 0.09, -1 }, light = { -0.8, 0.45, -0.3 } } }
layout.horizon({ 0, 20, -150 }, 520)

place.island { position = { 26, -22, -120 }, radius = 46, clearing = 24, seed = 3 }
place.beacon { position = { 26, -22, -120 }, lit = true }
place.tower { position = { 52, -22, -138 }, height = 52 }
place.island { position = { 190, -10, -300 }, radius = 70, hills = 2, seed = 4 }
place.arch { position = { 190, -10, -300 }, yaw = -0.4, width = 50, height = 70, thickness = 10 }
place.island { position = { -150, -70, -330 }, radius = 34, seed = 6 }

require "menus.flypast"
require "menus.title"
