-- Riding, in the snows: walls shelter the dragon from headwinds and gales, and runestones wake when traced.
local lands = require "lands"
local layout = require "emberwake:layout"
local level = require "alula.level"
local new_trail = require "emberwake:trail"
local place = level.place

local land = lands.snows

level.describe { title = "level.ramparts" }
place.rules {}
place.sky { palette = "mist", changes = { haze = 900, light = { 0.7, 0.7, 0.1 } } }
place.weather { falls = "snow", color = "#ffffffe0" }
place.medals { gold = 272, silver = 311, bronze = 370 }

local STAR = { 0, 44, -13, 18, -42, 14, -21, -7, -26, -36, 0, -22, 26, -36, 21, -7, 42, 14, 13, 18 }
local CROSS = { -42, 0, -14, -14, 0, -42, 14, -14, 42, 0, 14, 14, 0, 42, -14, 14 }

place.start { position = { 910, 170, 280 }, yaw = 0.0, reach = 6156 }
layout.horizon({ -4, 160, 3 }, 2936, "snows")
place.life { style = "snows" }

local trail = new_trail({ 910, 170, 280 }, land)

-- Through the gatehouse to a first wall, in a headwind.
trail:way {
  { 910, 154, 80 },
  { 978, 134, -108 },
  { 978, 118, -308, hint = "hint.cruise", gate = true },
}
place.tower { position = { 937, 114, -123 }, height = 95, radius = 11, style = "snows" }
place.tower { position = { 1020, 114, -93 }, height = 95, radius = 11, style = "snows" }
place.landmark {
  position = { 978, 116, -108 },
  yaw = -0.35,
  width = 74,
  height = 66,
  style = "snows",
}
place.rampart {
  position = { 952, 118, -338 },
  through = { { 968, 118, -448 }, { 952, 118, -558 }, { 968, 118, -668 } },
  style = "snows",
}
place.wind { position = { 978, 118, -678 }, to = { 978, 118, -378 }, radius = 60, speed = 17 }
place.hazard { position = { 946, 115, -558 }, radius = 5 }
place.hazard { position = { 959, 115, -558 }, radius = 5 }
trail:way {
  width = 60,
  { 978, 118, -728, hint = "hint.headwind" },
}
place.runestone { position = { 978, 120, -898 }, id = "first stone" }
place.secret { position = { 978, 148, -898 }, id = "secret at -10, 34, 150" }
trail:valley({ { 978, 118, -728 }, { 978, 118, -898 }, { 978, 118, -978 } }, 75)
trail:way {
  { 920, 104, -1138 },
  {
    806,
    86,
    -1302,
    quick = {
      { 806, 86, -1302 },
      { 718, 73, -1399 },
      { 663, 61, -1519 },
      { 561, 52, -1606 },
      { 507, 46, -1727 },
    },
  },
}
trail:way {
  { 905, 78, -1456, optional = true },
  { 967, 69, -1646, optional = true },
  { 875, 61, -1778, optional = true },
  { 681, 53, -1776, optional = true },
  { 507, 46, -1727 },
}
trail:way {
  { 343, 34, -1822 },
}
place.wind { position = { 343, 4, -1822 }, to = { 343, 189, -1822 }, radius = 62, speed = 27 }
place.birds { position = { 343, 118, -1822 }, radius = 45, color = "#20242c" }
trail:way {
  { 159, 154, -1872, radius = 60 },
}
trail:beacon {
  id = "gatehouse",
  position = { -5, 132, -1916 },
  says = "story.ramparts.1",
  cost = 10,
  refuel = 2,
  formerly = "beacon at -110, 40, -170",
}
place.tower { position = { 0, 132, -1951 }, height = 26, radius = 5.5, style = "snows" }
place.tower { position = { 1, 132, -1875 }, height = 18, radius = 4.6, style = "snows" }
place.tower { position = { -33, 132, -1888 }, height = 14, radius = 4.2, style = "snows" }

-- Leaping from wall to wall up a windy valley.
trail:way {
  { -196, 104, -1806 },
  { -330, 88, -1671, hint = "hint.cruise" },
}
place.rampart {
  position = { -344, 88, -1629 },
  through = { { -422, 88, -1551 } },
  seed = 1,
  height = 34,
  style = "snows",
}
place.rampart {
  position = { -478, 88, -1551 },
  through = { { -556, 88, -1473 } },
  seed = 2,
  height = 34,
  style = "snows",
}
place.rampart {
  position = { -556, 88, -1417 },
  through = { { -634, 88, -1339 } },
  seed = 3,
  height = 34,
  style = "snows",
}
place.rampart {
  position = { -690, 88, -1339 },
  through = { { -768, 88, -1261 } },
  seed = 4,
  height = 34,
  style = "snows",
}
place.wind { position = { -768, 88, -1233 }, to = { -372, 88, -1629 }, radius = 55, speed = 19 }
trail:way {
  width = 55,
  embers = 10,
  { -811, 88, -1190, hint = "hint.leap" },
}
trail:way {
  {
    -879,
    72,
    -1003,
    quick = {
      { -879, 72, -1003 },
      { -938, 59, -886 },
      { -961, 47, -756 },
      { -1037, 38, -645 },
      { -1057, 32, -514 },
    },
  },
}
trail:way {
  { -743, 64, -879, optional = true },
  { -634, 55, -711, optional = true },
  { -689, 47, -561, optional = true },
  { -877, 39, -512, optional = true },
  { -1057, 32, -514 },
}
trail:way {
  { -1041, 20, -335 },
}
place.wind { position = { -1041, -10, -335 }, to = { -1041, 135, -335 }, radius = 62, speed = 27 }
place.birds { position = { -1041, 76, -335 }, radius = 45, color = "#20242c" }
trail:way {
  { -976, 100, -156, radius = 60 },
}

-- A winding wall into a gale, which the runestone in its eye lays to rest.
trail:way {
  open = true,
  { -901, 92, -26 },
}
place.rampart {
  position = { -874, 92, 5 },
  through = { { -824, 92, 91 }, { -741, 92, 135 }, { -720, 92, 216 }, { -662, 92, 257 } },
  seed = 2,
  style = "snows",
}
place.hazard { position = { -735, 95, 132 }, radius = 5 }
place.hazard { position = { -747, 95, 139 }, radius = 5 }
place.gale {
  position = { -633, 92, 327 },
  radius = 215,
  eye = 115,
  before = "second stone",
  way_in = { -840, 92, 77 },
  hint = "hint.ride",
}
trail:hollow({ -633, 92, 327 }, 300)
place.runestone { position = { -631, 92, 349 }, id = "second stone", outline = CROSS }
place.embers { position = { -631, 92, 349 }, radius = 46, count = 16, after = "second stone" }
place.island { position = { -511, 50, 510 }, radius = 56, clearing = 32, seed = 6, style = "snows" }
place.beacon {
  position = { -511, 50, 510 },
  id = "cross",
  cost = 15,
  formerly = "beacon at -1080, 58, -260",
  says = "story.ramparts.2",
}
trail:jump({ -511, 64, 510 })
place.embers { position = { -511, 60, 510 }, radius = 30, count = 10, worth = 2, reach = 7 }

-- Back into the mountains, and then a long wall set with thorns, which curls in to the Needle.
trail:way {
  { -363, 38, 687 },
  {
    -291,
    20,
    884,
    quick = {
      { -291, 20, 884 },
      { -261, 10, 1011 },
      { -195, 0, 1126 },
      { -182, -6, 1259 },
      { -113, -10, 1373 },
    },
  },
}
place.tower { position = { -250, 0, 869 }, height = 95, radius = 11, style = "snows" }
place.tower { position = { -332, 0, 899 }, height = 95, radius = 11, style = "snows" }
place.landmark { position = { -291, 2, 884 }, yaw = -2.79, width = 74, height = 66, style = "snows" }
trail:way {
  { -107, 14, 892, optional = true },
  { 84, 7, 950, optional = true },
  { 139, 1, 1100, optional = true },
  { 26, -5, 1258, optional = true },
  { -113, -10, 1373 },
}
trail:way {
  { 14, -20, 1500 },
}
place.wind { position = { 14, -50, 1500 }, to = { 14, 110, 1500 }, radius = 62, speed = 27 }
place.birds { position = { 14, 46, 1500 }, radius = 45, color = "#20242c" }
trail:way {
  { 170, 75, 1609, radius = 60 },
}
trail:way {
  open = true,
  { 293, 67, 1695 },
}
place.rampart {
  position = { 317, 67, 1729 },
  through = {
    { 421, 67, 1790 },
    { 505, 67, 1897 },
    { 643, 67, 1945 },
    { 787, 67, 1948 },
    { 946, 67, 1913 },
    { 1045, 67, 1824 },
    { 1050, 67, 1729 },
    { 992, 67, 1689 },
  },
  height = 40,
  seed = 3,
  style = "snows",
}
place.hazard { position = { 509, 67, 1892 }, radius = 5 }
place.hazard { position = { 501, 67, 1903 }, radius = 5 }
place.hazard { position = { 646, 78, 1939 }, radius = 5 }
place.hazard { position = { 639, 78, 1950 }, radius = 5 }
place.hazard { position = { 646, 56, 1939 }, radius = 5 }
place.hazard { position = { 639, 56, 1950 }, radius = 5 }
place.secret { position = { 640, 67, 1958 }, id = "secret at -1162, 100, 335" }
place.gale {
  position = { 911, 67, 1718 },
  radius = 250,
  eye = 120,
  before = "star",
  way_in = { 400, 67, 1768 },
  hint = "hint.ride",
}
trail:hollow({ 911, 67, 1718 }, 400)
trail:hollow({ 497, 67, 1838 }, 200)
place.spire {
  position = { 911, 79, 1718 },
  height = 230,
  radius = 19,
  seed = 5,
  surface = "slick",
  style = "snows",
}
place.runestone { position = { 911, 67, 1718 }, id = "star", outline = STAR }
place.embers { position = { 911, 67, 1718 }, radius = 50, count = 20, after = "star" }
place.island { position = { 826, 22, 1543 }, radius = 56, clearing = 32, seed = 6, style = "snows" }
place.beacon {
  position = { 826, 22, 1543 },
  id = "needle",
  size = 1.4,
  cost = 20,
  says = "story.ramparts.3",
}
trail:jump({ 826, 36, 1543 })
place.embers { position = { 826, 32, 1543 }, radius = 30, count = 10, worth = 3, reach = 7 }

place.land {
  position = { -4, -260, 3 },
  size = 4736,
  samples = 769,
  steps = lands.keep_clear(trail:steps()),
  layers = land.layers,
  cover = land.cover(),
  surface = "slick",
}
