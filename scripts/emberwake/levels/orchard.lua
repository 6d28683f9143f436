-- Gathering, in hills of blossom: the flock is fuel, lamp and shield, and its formation matters.
local lands = require "lands"
local layout = require "emberwake:layout"
local level = require "alula.level"
local new_trail = require "emberwake:trail"
local place = level.place

local land = lands.orchard

level.describe { title = "level.orchard" }
place.rules {}
place.sky { palette = "rose", changes = { haze = 1400 } }
place.weather { falls = "leaves", color = "#ffc0d0" }
place.medals { gold = 206, silver = 244, bronze = 285 }
place.start { position = { -810, 215, 930 }, yaw = 0.0, reach = 4492 }
layout.horizon({ 4, 160, 1 }, 2142, "orchard")
place.life { style = "orchard" }

local trail = new_trail({ -810, 215, 930 }, land)

-- Embers are fuel for beacons, and a shield against thorns.
trail:way {
  embers = 6,
  { -810, 199, 730, hint = "hint.fuel" },
  { -721, 179, 540, hint = "hint.fuel" },
  { -747, 159, 331, hint = "hint.thorns" },
  { -695, 145, 138 },
  {
    -786,
    127,
    -40,
    hint = "hint.burn",
    quick = {
      { -786, 127, -40 },
      { -831, 114, -163 },
      { -911, 102, -268 },
      { -940, 93, -399 },
      { -1022, 87, -503 },
    },
  },
}
place.landmark { position = { -810, 183, 730 }, yaw = -0.2, style = "orchard" }
place.great_tree { position = { -681, 165, 558 }, height = 70, seed = 2 }
place.hazard { position = { -718, 169, 449 }, radius = 6 }
place.hazard { position = { -753, 163, 392 }, radius = 6 }
place.great_tree { position = { -825, 113, -20 }, height = 70, seed = 2 }
trail:way {
  embers = 6,
  { -969, 119, -25, optional = true },
  { -1166, 110, -60, optional = true },
  { -1239, 102, -202, optional = true },
  { -1146, 94, -373, optional = true },
  { -1022, 87, -503 },
}
place.secret { position = { -911, 102, -268 }, id = "secret at 0, 40, -45" }
trail:way {
  embers = 6,
  { -1029, 75, -693 },
}
place.wind { position = { -1029, 45, -693 }, to = { -1029, 224, -693 }, radius = 62, speed = 27 }
place.birds { position = { -1029, 155, -693 }, radius = 45, color = "#fff0c0" }
trail:way {
  { -986, 189, -878, radius = 60 },
}
trail:beacon {
  id = "gate",
  position = { -948, 167, -1044 },
  says = "story.orchard.1",
  cost = 15,
  refuel = 2,
  formerly = "beacon at 520, 50, 300",
}
place.tower { position = { -912, 167, -1040 }, height = 26, radius = 5.5, style = "orchard" }
place.tower { position = { -988, 167, -1037 }, height = 18, radius = 4.6, style = "orchard" }
place.tower { position = { -976, 167, -1071 }, height = 14, radius = 4.2, style = "orchard" }

-- A line fits the thickets, and a ring sweeps up both rows.
trail:way {
  embers = 6,
  { -761, 139, -1161, hint = "hint.formation_line" },
  { -570, 121, -1219, hint = "hint.formation_line" },
  { -379, 105, -1278, hint = "hint.formation_ring" },
  { -163, 87, -1236, hint = "hint.formation_ring" },
  {
    35,
    71,
    -1267,
    hint = "hint.swarm",
    quick = {
      { 35, 71, -1267 },
      { 161, 58, -1303 },
      { 293, 46, -1300 },
      { 416, 37, -1354 },
      { 549, 31, -1348 },
    },
  },
}
place.thicket { position = { -579, 118, -1216 }, yaw = -1.27, length = 63, radius = 10 }
place.embers { position = { -560, 118, -1222 }, to = { -522, 118, -1234 }, count = 4, worth = 4 }
place.embers { position = { -307, 93, -1279 }, to = { -179, 87, -1254 }, count = 6, worth = 2 }
place.embers { position = { -313, 93, -1250 }, to = { -185, 87, -1225 }, count = 6, worth = 2 }
place.embers { position = { -34, 79, -1256 }, worth = 8, motion = "buzz" }
place.hazard { position = { -31, 79, -1237 }, radius = 6 }
place.hazard { position = { -32, 92, -1243 }, radius = 6 }
place.hazard { position = { -34, 98, -1256 }, radius = 6 }
place.hazard { position = { -36, 92, -1269 }, radius = 6 }
place.hazard { position = { -37, 79, -1275 }, radius = 6 }
trail:way {
  embers = 6,
  { 131, 63, -1110, optional = true },
  { 274, 54, -971, optional = true },
  { 432, 46, -996, optional = true },
  { 516, 38, -1171, optional = true },
  { 549, 31, -1348 },
}
trail:way {
  embers = 6,
  { 726, 19, -1280 },
}
place.cloud { position = { 670, 19, -1302 }, radius = 45 }
place.wind { position = { 726, -11, -1280 }, to = { 726, 189, -1280 }, radius = 62, speed = 27 }
place.birds { position = { 726, 114, -1280 }, radius = 45, color = "#fff0c0" }
trail:way {
  { 880, 154, -1169, radius = 60 },
}
trail:beacon {
  id = "press",
  position = { 1017, 132, -1069 },
  says = "story.orchard.2",
  cost = 40,
  refuel = 4,
  formerly = "beacon at -100, 90, -540",
}
place.tower { position = { 999, 132, -1037 }, height = 26, radius = 5.5, style = "orchard" }
place.tower { position = { 1027, 132, -1109 }, height = 18, radius = 4.6, style = "orchard" }
place.tower { position = { 1053, 132, -1084 }, height = 14, radius = 4.2, style = "orchard" }
place.secret { position = { 999, 166, -1037 }, id = "secret at -100, -4, -540" }

-- Thorns that swing, a crosswind, and a climb that tempts you to burn the flock.
trail:way {
  embers = 7,
  { 1052, 106, -851 },
  { 1012, 88, -645 },
  { 1062, 72, -441 },
  {
    1113,
    56,
    -238,
    quick = {
      { 1113, 56, -238 },
      { 1160, 44, -115 },
      { 1168, 34, 17 },
      { 1233, 26, 134 },
      { 1239, 22, 267 },
    },
  },
}
place.hazard { position = { 1056, 96, -749 }, to = { 1009, 96, -758 }, radius = 6, period = 5 }
place.hazard { position = { 1019, 80, -684 }, to = { 1019, 122, -684 }, radius = 6, period = 4 }
place.thicket { position = { 1060, 69, -451 }, yaw = -2.9, length = 63, radius = 10 }
place.embers { position = { 1065, 69, -432 }, to = { 1074, 69, -393 }, count = 4, worth = 4 }
place.wind { position = { 1002, 64, -313 }, to = { 1176, 64, -356 }, radius = 40, speed = 9 }
trail:way {
  embers = 7,
  { 965, 49, -129, optional = true },
  { 839, 42, 27, optional = true },
  { 878, 35, 182, optional = true },
  { 1059, 28, 250, optional = true },
  { 1239, 22, 267 },
}
trail:way {
  embers = 7,
  { 1203, 12, 453 },
}
place.embers { position = { 1246, 18, 309 }, to = { 1221, 12, 437 }, count = 6, worth = 2 }
place.embers { position = { 1217, 18, 303 }, to = { 1192, 12, 431 }, count = 6, worth = 2 }
place.wind { position = { 1203, -18, 453 }, to = { 1203, 157, 453 }, radius = 62, speed = 27 }
place.birds { position = { 1203, 89, 453 }, radius = 45, color = "#fff0c0" }
trail:way {
  { 1119, 122, 624, radius = 60 },
}
trail:beacon {
  id = "well",
  position = { 1045, 100, 777 },
  says = "story.orchard.3",
  cost = 40,
  refuel = 4,
  formerly = "beacon at -470, 72, 330",
}
place.tower { position = { 1011, 100, 765 }, height = 26, radius = 5.5, style = "orchard" }
place.tower { position = { 1086, 100, 779 }, height = 18, radius = 4.6, style = "orchard" }
place.tower { position = { 1067, 100, 810 }, height = 14, radius = 4.2, style = "orchard" }

-- Round the great tree, and up to its crown.
trail:way {
  embers = 6,
  worth = 2,
  { 863, 72, 900, hint = "hint.crown" },
  { 668, 52, 948, hint = "hint.crown" },
}
place.island {
  position = { 530, -18, 1179 },
  radius = 150,
  hills = 2,
  clearing = 85,
  seed = 7,
  style = "orchard",
}
place.great_tree { position = { 530, -18, 1179 }, height = 260 }
trail:hollow({ 530, -18, 1179 }, 260)
place.wind { position = { 530, 12, 1179 }, to = { 530, 312, 1179 }, radius = 270, speed = 8 }
place.birds { position = { 530, 152, 1179 }, radius = 170, count = 30, color = "#ffe0a0", size = 2.5 }
trail:way {
  open = true,
  embers = 5,
  worth = 2,
  width = 60,
  { 484, 66, 994 },
  { 364, 100, 1085 },
  { 346, 136, 1232 },
  { 438, 172, 1345 },
  { 578, 208, 1355 },
  { 670, 244, 1266 },
  { 658, 278, 1156 },
}
place.island {
  position = { 530, 266, 1179 },
  radius = 48,
  depth = 30,
  clearing = 38,
  seed = 10,
  style = "orchard",
}
place.embers {
  position = { 530, 278, 1179 },
  radius = 40,
  count = 12,
  worth = 6,
  motion = "spiral",
  reach = 8,
}
place.beacon {
  position = { 530, 266, 1179 },
  id = "crown",
  size = 1.4,
  cost = 70,
  says = "story.orchard.4",
}

place.land {
  position = { 4, -260, 1 },
  size = 3456,
  samples = 577,
  steps = lands.keep_clear(trail:steps()),
  layers = land.layers,
  cover = land.cover(),
  surface = "slick",
}
