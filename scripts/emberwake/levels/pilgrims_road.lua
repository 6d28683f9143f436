-- Walking, side-on, in the ash: only the road leads into its gales.
local lands = require "lands"
local layout = require "emberwake:layout"
local level = require "alula.level"
local new_trail = require "emberwake:trail"
local vec3 = require "alula.vec3"
local place = level.place

local land = lands.ash

level.describe { title = "level.pilgrims_road" }
place.rules {}
place.sky {
  palette = "ember",
  changes = { light = { -0.45, 0.7, 0.5 }, haze = 620, shade = "#9488b8" },
}
place.weather { falls = "sparks", color = "#ff8030" }
place.medals { gold = 207, silver = 247, bronze = 280 }

local DIAMOND = { -26, 0, 0, -20, 26, 0, 0, 20 }
local MOON =
  { -24, -10, -8, -26, 14, -24, 28, -8, 10, -10, -2, 0, 10, 10, 28, 8, 14, 24, -8, 26, -24, 10 }

place.start { position = { -2305, 215, 1462 }, yaw = 0.0, reach = 7155, floor = -50 }
layout.horizon({ -299, 160, 451 }, 3412, "ash")
place.life { style = "ash" }

local trail = new_trail({ -2305, 215, 1462 }, land)

-- Down the rivers of fire, to where the road begins.
trail:way {
  { -2305, 199, 1262 },
  { -2377, 179, 1065 },
  {
    -2359,
    159,
    855,
    quick = {
      { -2359, 159, 855 },
      { -2332, 146, 727 },
      { -2344, 134, 596 },
      { -2299, 125, 469 },
      { -2313, 119, 337 },
    },
  },
}
place.cloud { position = { -2356, 179, 1121 }, radius = 40 }
trail:way {
  { -2522, 151, 771, optional = true },
  { -2671, 142, 637, optional = true },
  { -2657, 134, 478, optional = true },
  { -2488, 126, 382, optional = true },
  { -2313, 119, 337 },
}
trail:way {
  { -2218, 107, 173 },
}
place.wind { position = { -2218, 77, 173 }, to = { -2218, 247, 173 }, radius = 62, speed = 27 }
place.birds { position = { -2218, 180, 173 }, radius = 45, color = "#181018" }
trail:way {
  { -2073, 212, 51, radius = 60 },
}
trail:way {
  { -1885, 196, -18, hint = "hint.low" },
  {
    -1703,
    176,
    -102,
    quick = {
      { -1703, 176, -102 },
      { -1579, 163, -143 },
      { -1471, 151, -219 },
      { -1339, 142, -243 },
      { -1232, 136, -322 },
    },
  },
}
place.landmark {
  position = { -1703, 160, -102 },
  yaw = -1.13,
  width = 70,
  height = 62,
  style = "ash",
}
trail:way {
  { -1712, 168, -286, optional = true },
  { -1671, 159, -482, optional = true },
  { -1526, 151, -549, optional = true },
  { -1358, 143, -451, optional = true },
  { -1232, 136, -322 },
}
place.secret { position = { -1471, 151, -219 }, id = "secret at 700, -18, 0" }
trail:way {
  { -1033, 120, -304 },
  {
    -852,
    104,
    -220,
    quick = {
      { -852, 104, -220 },
      { -727, 92, -179 },
      { -619, 82, -103 },
      { -487, 74, -79 },
      { -380, 70, 0 },
    },
  },
}
place.spire { position = { -1134, 90, -295 }, yaw = 0, height = 90, radius = 9, style = "ash" }
place.spire { position = { -1071, 90, -328 }, yaw = 1, height = 90, radius = 9, style = "ash" }
trail:way {
  { -860, 97, -36, optional = true },
  { -819, 90, 159, optional = true },
  { -674, 83, 227, optional = true },
  { -507, 76, 129, optional = true },
  { -380, 70, 0 },
}
trail:way {
  { -190, 56, 0 },
  { -20, 46, 0, gate = true },
}

-- From here the level lies in one plane, and is seen from the side.
place.side_on { position = { 1100, 46, 0 }, length = 2200, height = 320, thickness = 44 }
trail:hollow({ 180, 46, 0 }, 170)
trail:way {
  open = true,
  width = 170,
  embers = 5,
  { 110, 40, 0, radius = 24, hint = "hint.side_on" },
  { 210, 60, 0, radius = 24, hint = "hint.side_on" },
  { 300, 32, 0, radius = 24 },
}
place.causeway {
  position = { 70, 22, 0 },
  through = { { 160, 26, 0 } },
  width = 17,
  seed = 90,
  style = "ash",
}
place.runestone { position = { 390, 36, 0 }, outline = DIAMOND, height = 12, upright = true }
trail:jump({ 410, 36, 0 })
trail:way {
  open = true,
  width = 170,
  embers = 5,
  { 490, 30, 0, radius = 24 },
}
place.causeway {
  position = { 510, 12, 0 },
  through = { { 605, 12, 0 } },
  width = 17,
  seed = 530,
  style = "ash",
}
place.causeway {
  position = { 605, 14, 0 },
  through = { { 645, 14, 0 } },
  width = 17,
  seed = 625,
  style = "ash",
}
place.causeway {
  position = { 645, 16, 0 },
  through = { { 720, 16, 0 } },
  width = 17,
  seed = 665,
  style = "ash",
}
place.gale {
  position = { 690, 18, 0 },
  radius = 112,
  eye = 34,
  before = "first",
  way_in = { 550, 20, 0 },
  hint = "hint.walk",
}
place.embers { position = { 590, 15, 0 }, to = { 675, 18, 0 }, count = 10, reach = 2.5 }
place.perch { position = { 620, 16, 0 }, radius = 3, on_foot = true }
place.beacon {
  position = { 690, 16, -3 },
  id = "first",
  cost = 10,
  gloom = 170,
  says = "story.pilgrims_road.1",
}
place.embers { position = { 706, 18, 0 }, worth = 10, reach = 3 }
trail:jump({ 700, 36, 0 })

-- Over the thorns on rising air, or under them along the rock.
place.wind { position = { 780, -14, 0 }, to = { 780, 86, 0 }, radius = 30, speed = 16 }
trail:way {
  open = true,
  width = 170,
  embers = 5,
  { 830, 60, 0, radius = 24 },
  { 930, 66, 0, radius = 24, optional = true },
  { 1040, 52, 0, radius = 24 },
}
place.causeway {
  position = { 860, 24, 0 },
  through = { { 1010, 22, 0 } },
  width = 17,
  seed = 880,
  style = "ash",
}
place.embers { position = { 870, 29, 0 }, to = { 1000, 27, 0 }, count = 6, worth = 2 }
place.hazard { position = { 910, 42, 0 }, radius = 6 }
place.hazard { position = { 975, 34, 0 }, to = { 975, 82, 0 }, radius = 5, period = 6 }
place.causeway {
  position = { 1090, 34, 0 },
  through = { { 1180, 34, 0 } },
  width = 17,
  seed = 1110,
  style = "ash",
}
place.causeway {
  position = { 1184, 34, 0 },
  through = { { 1212, 36, 0 } },
  width = 17,
  seed = 1204,
  style = "ash",
}
place.causeway {
  position = { 1216, 36, 0 },
  through = { { 1242, 36, 0 } },
  width = 17,
  seed = 1236,
  style = "ash",
}
place.causeway {
  position = { 1246, 35, 0 },
  through = { { 1325, 35, 0 } },
  width = 17,
  seed = 1266,
  style = "ash",
}
place.gale {
  position = { 1290, 37, 0 },
  radius = 122,
  eye = 34,
  before = "second",
  way_in = { 1140, 39, 0 },
  hint = "hint.walk",
}
place.perch { position = { 1170, 36, 0 }, radius = 3, on_foot = true }
place.perch { position = { 1228, 38, 0 }, radius = 3, on_foot = true }
place.embers { position = { 1170, 37, 0 }, to = { 1276, 38, 0 }, count = 12, reach = 3 }
place.beacon {
  position = { 1290, 35, -3 },
  id = "second",
  cost = 15,
  gloom = 170,
  says = "story.pilgrims_road.2",
}
place.embers { position = { 1306, 37, 0 }, worth = 15, reach = 3 }
trail:jump({ 1300, 55, 0 })

-- Round the moon, and up to the shrine, where thorns bob over the road.
place.wind { position = { 1380, 6, 0 }, to = { 1380, 106, 0 }, radius = 30, speed = 16 }
place.secret { position = { 1380, 131, 0 }, id = "secret at 1800, 160, 0" }
trail:way {
  open = true,
  width = 170,
  embers = 5,
  { 1440, 82, 0, radius = 24 },
  { 1530, 74, 0, radius = 24 },
}
place.runestone { position = { 1620, 74, 0 }, outline = MOON, height = 12, upright = true }
trail:jump({ 1640, 70, 0 })
trail:way {
  open = true,
  width = 170,
  embers = 5,
  { 1730, 64, 0, radius = 24 },
}
place.causeway {
  position = { 1755, 46, 0 },
  through = { { 1860, 46, 0 } },
  width = 17,
  seed = 1775,
  style = "ash",
}
place.causeway {
  position = { 1864, 46, 0 },
  through = { { 1905, 48, 0 } },
  width = 17,
  seed = 1884,
  style = "ash",
}
place.causeway {
  position = { 1909, 48, 0 },
  through = { { 2010, 48, 0 } },
  width = 17,
  seed = 1929,
  style = "ash",
}
place.gale {
  position = { 1972, 50, 0 },
  radius = 135,
  eye = 34,
  before = "shrine",
  way_in = { 1810, 52, 0 },
  hint = "hint.walk",
}
place.hazard { position = { 1848, 47, 0 }, to = { 1848, 59, 0 }, radius = 2.2, period = 3 }
place.hazard { position = { 1930, 50, 0 }, to = { 1930, 62, 0 }, radius = 2.2, period = 2.5 }
place.perch { position = { 1840, 48, 0 }, radius = 3, on_foot = true }
place.perch { position = { 1890, 50, 0 }, radius = 3, on_foot = true }
place.embers { position = { 1835, 49, 0 }, to = { 1960, 51, 0 }, count = 14, reach = 3 }
place.island { position = { 1977, 46, -48 }, radius = 44, clearing = 26, seed = 16, style = "ash" }
place.tower { position = { 1977, 46, -48 }, height = 90, radius = 10, style = "ash" }
place.beacon {
  position = { 1972, 48, -3 },
  id = "shrine",
  cost = 20,
  gloom = 170,
  says = "story.pilgrims_road.3",
}
place.embers { position = { 1988, 50, 0 }, worth = 20, reach = 3 }
trail:jump({ 1982, 68, 0 })
trail:hollow({ 1930, 46, 0 }, 220)

-- Behind the road: an aqueduct, and the mountains that feed the fire.
trail:valley({ { 80, 6, -520 }, { 780, 36, -560 }, { 1480, 6, -520 }, { 2080, 46, -560 } }, 20)
local aqueduct = vec3({ 80, -74, -190 })
for i = 0, 17 do
  local pier = aqueduct + { 112 * i, 0, 0 }
  place.spire { position = pier - { 0, 60, 0 }, yaw = i, height = 130, radius = 22, style = "ash" }
  place.arch {
    position = pier + { 56, 0, 0 },
    width = 100,
    height = 125 + i % 3 * 22,
    thickness = 12,
    style = "ash",
  }
end
place.birds { position = { 880, 76, -60 }, radius = 50, color = "#181018", count = 24 }

place.land {
  position = { -299, -260, 451 },
  size = 5504,
  samples = 769,
  steps = lands.keep_clear(trail:steps()),
  layers = land.layers,
  cover = land.cover(),
  surface = "slick",
}
