local level = require "alula.level"
local place = level.place

level.describe { title = "Firefly meadow" }

place.sky { palette = "night" }
place.start { position = { 0, 40, 0 } }
place.island { position = { 0, 14, -150 }, radius = 90, hills = 1, density = 0.4 }

-- An ember keeps the motion that it was gathered with.
place.embers {
  position = { 0, 40, -15 },
  to = { 0, 40, -45 },
  count = 8,
  worth = 4,
  motion = "fireflies:eight",
}
place.embers { position = { 0, 40, -170 }, to = { 0, 40, -220 }, count = 8, motion = "fireflies:hop" }
