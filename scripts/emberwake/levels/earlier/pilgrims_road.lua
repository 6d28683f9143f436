-- Walking, side-on: the level lies in the plane z = 0, and only the road leads into its gales.
local layout = require "emberwake:layout"
local level = require "alula.level"
local place = level.place

local DIAMOND = { -26, 0, 0, -20, 26, 0, 0, 20 }
local MOON =
  { -24, -10, -8, -26, 14, -24, 28, -8, 10, -10, -2, 0, 10, 10, 28, 8, 14, 24, -8, 26, -24, 10 }

---A stretch of road from one x and height to another.
local function road(from_x, from_y, to_x, to_y)
  place.causeway {
    position = { from_x, from_y, 0 },
    through = { { to_x, to_y, 0 } },
    width = 17,
    seed = from_x,
  }
end

level.describe { title = "level.earlier/pilgrims_road" }
place.sky { palette = "ember", changes = { light = { -0.5, 0.45, 0.5 }, haze = 190 } }
place.medals { gold = 155, silver = 185, bronze = 255 }
place.start { position = { 0, 40, 0 }, yaw = -math.pi / 2, floor = -70, reach = 2700 }
place.side_on { position = { 0, 30, 0 }, length = 6000, height = 320 }

-- Behind it all: an aqueduct on its islands, and the far archipelago.
for i = 0, 22 do
  place.island {
    position = { 112 * i, -70, -230 },
    yaw = i,
    radius = 66,
    density = 0.4,
    seed = 14 + i % 2,
  }
  place.arch {
    position = { 112 * i + 56, -70, -230 },
    width = 100,
    height = 125 + i % 3 * 22,
    thickness = 12,
  }
  if i % 2 == 0 then
    place.island {
      position = { 112 * i, 20 + i * 37 % 130, -400 - i % 3 * 60 },
      yaw = i,
      radius = 66,
      density = 0.4,
      seed = 14,
    }
  end
end

layout.route {
  from = { 0, 40, 0 },
  islets = false,
  { 110, 44, 0, hint = "hint.side_on" },
  { 195, 84, 0, hint = "hint.side_on" },
  { 285, 30, 0 },
}
road(60, 14, 170, 24)
road(176, 50, 226, 50)
place.runestone { position = { 380, 44, 0 }, outline = DIAMOND, height = 12, upright = true }
place.embers { position = { 380, 44, 0 }, pitch = math.pi / 2, radius = 24, count = 10 }
layout.route { from = { 400, 44, 0 }, islets = false, { 490, 38, 0 } }

-- The first gale: a plain walk, and two steps up.
road(510, 20, 615, 20.5)
road(615, 22, 660, 22)
road(660, 23.6, 750, 24)
place.gale {
  position = { 715, 26, 0 },
  radius = 125,
  eye = 34,
  before = "first",
  way_in = { 560, 30, 0 },
  hint = "hint.walk",
}
place.embers { position = { 600, 23.5, 0 }, to = { 700, 25.5, 0 }, count = 10, reach = 2.5 }
place.beacon { id = "first", position = { 715, 24, -3 }, cost = 10 }
place.embers { position = { 734, 26, 0 }, worth = 10, reach = 3 }
place.secret { position = { 700, -18, 0 } }

-- Over and under thorns, and round the moon.
layout.route {
  from = { 730, 44, 0 },
  islets = false,
  { 850, 80, 0 },
  { 940, 24, 0 },
  { 1040, 84, 0 },
  { 1105, 130, 0 },
  { 1175, 88, 0 },
}
place.hazard { position = { 880, 36, 0 }, radius = 6 }
place.hazard { position = { 912, 68, 0 }, radius = 6 }
place.hazard { position = { 1000, 20, 0 }, to = { 1000, 90, 0 }, radius = 6, period = 6 }
road(1050, 52, 1160, 60)
place.hazard { position = { 1108, 104, 0 }, radius = 8 }
place.runestone { position = { 1250, 96, 0 }, outline = MOON, height = 12, upright = true }
layout.route { from = { 1270, 90, 0 }, islets = false, { 1360, 70, 0 } }

-- The second: gaps to jump.
road(1380, 50, 1490, 50)
road(1494, 50, 1522, 52)
road(1526.5, 52, 1552, 52)
road(1557, 51, 1640, 54)
place.gale {
  position = { 1600, 55, 0 },
  radius = 135,
  eye = 34,
  before = "second",
  way_in = { 1435, 60, 0 },
  hint = "hint.walk",
}
place.embers { position = { 1480, 53, 0 }, to = { 1586, 55, 0 }, count = 12, reach = 3 }
place.beacon { id = "second", position = { 1600, 52.6, -3 }, cost = 15 }
place.embers { position = { 1619, 55.5, 0 }, worth = 15, reach = 3 }

-- Up the rising air to the shrine, where thorns bob over the road.
place.wind { position = { 1800, 0, 0 }, to = { 1800, 130, 0 }, radius = 30, speed = 16 }
layout.route {
  from = { 1615, 74, 0 },
  islets = false,
  { 1690, 84, 0 },
  { 1760, 36, 0 },
  { 1850, 110, 0 },
  { 1910, 150, 0 },
  { 1975, 108, 0 },
}
place.hazard { position = { 1700, 52, 0 }, radius = 8 }
place.hazard { position = { 1912, 122, 0 }, radius = 8 }
place.secret { position = { 1800, 160, 0 } }
place.runestone { position = { 2050, 124, 0 }, outline = DIAMOND, height = 12, upright = true }
layout.route { from = { 2070, 124, 0 }, islets = false, { 2150, 116, 0 } }
road(2170, 96, 2285, 98)
road(2289.5, 98, 2330, 102)
road(2335, 102, 2440, 104)
place.hazard { position = { 2270, 99, 0 }, to = { 2270, 111, 0 }, radius = 2.2, period = 3 }
place.hazard { position = { 2314, 114, 0 }, to = { 2314, 102, 0 }, radius = 2.2, period = 3 }
place.hazard { position = { 2356, 104, 0 }, to = { 2356, 116, 0 }, radius = 2.2, period = 2.5 }
place.gale {
  position = { 2400, 106, 0 },
  radius = 145,
  eye = 34,
  before = "shrine",
  way_in = { 2225, 107, 0 },
  hint = "hint.walk",
}
place.embers { position = { 2262, 100, 0 }, to = { 2388, 105, 0 }, count = 14, reach = 3 }
place.island { position = { 2405, 102, -48 }, radius = 44, clearing = 26, seed = 16 }
place.tower { position = { 2405, 102, -48 }, height = 90, radius = 10 }
place.beacon { id = "shrine", position = { 2400, 103.3, -3 }, cost = 20 }
place.embers { position = { 2419, 105.5, 0 }, worth = 20, reach = 3 }
