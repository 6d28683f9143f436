-- Gliding, among red mesas: flying low, rising air, and a gulf that only the air can carry you over.
local lands = require "lands"
local layout = require "emberwake:layout"
local level = require "alula.level"
local new_trail = require "emberwake:trail"
local place = level.place

local land = lands.mesas

level.describe { title = "level.first_light" }
place.rules {}
place.sky { palette = "gold", changes = { haze = 1700, light = { -0.72, 0.62, -0.36 } } }
place.medals { gold = 210, silver = 245, bronze = 280 }
place.start { position = { 530, 190, 560 }, yaw = 0.0, reach = 5491 }
layout.horizon({ -4, 160, 5 }, 2618, "mesas")
place.life { style = "mesas" }

local trail = new_trail({ 530, 190, 560 }, land)

-- The canyon teaches steering, embers, wingbeats and flying low.
trail:way {
  { 530, 174, 360, hint = "hint.follow", gate = true },
  { 451, 152, 165, hint = "hint.embers" },
  { 495, 130, -40, hint = "hint.flap" },
  { 606, 85, -218, hint = "hint.dive" },
  { 629, 71, -437, hint = "hint.low" },
  { 734, 55, -619 },
  {
    686,
    39,
    -813,
    hint = "hint.fork",
    quick = {
      { 686, 39, -813 },
      { 639, 26, -935 },
      { 631, 14, -1067 },
      { 566, 5, -1185 },
      { 560, -1, -1317 },
    },
  },
}
place.landmark { position = { 495, 114, -40 }, yaw = -0.21, width = 70, height = 62, style = "mesas" }
place.spire { position = { 733, 9, -732 }, yaw = 0, height = 90, radius = 9, style = "mesas" }
place.spire { position = { 666, 9, -777 }, yaw = 1, height = 90, radius = 9, style = "mesas" }
trail:way {
  { 834, 31, -922, optional = true },
  { 960, 22, -1077, optional = true },
  { 921, 14, -1232, optional = true },
  { 740, 6, -1300, optional = true },
  { 560, -1, -1317 },
}
place.secret { position = { 631, 14, -1067 }, id = "secret at -70, -48, -170" }
trail:way {
  { 434, -15, -1473, hint = "hint.updraft" },
}
place.wind { position = { 434, -45, -1473 }, to = { 434, 140, -1473 }, radius = 62, speed = 27 }
place.birds { position = { 434, 69, -1473 }, radius = 45, color = "#40303c" }
trail:way {
  { 281, 105, -1585, hint = "hint.updraft", radius = 60 },
}
trail:beacon {
  id = "canyon",
  position = { 143, 83, -1685 },
  says = "story.first_light.1",
  formerly = "beacon at -70, 52, -170",
}
place.tower { position = { 161, 83, -1716 }, height = 26, radius = 5.5, style = "mesas" }
place.tower { position = { 134, 83, -1644 }, height = 18, radius = 4.6, style = "mesas" }
place.tower { position = { 107, 83, -1669 }, height = 14, radius = 4.2, style = "mesas" }

-- A dive, a jetstream, and a second fork.
trail:way {
  { -84, 49, -1649 },
  { -267, 29, -1567, hint = "hint.stream", gate = true },
}
place.jetstream { position = { -267, 29, -1567 }, to = { -651, 23, -1396 }, radius = 16 }
trail:way {
  embers = 6,
  { -651, 23, -1396, hint = "hint.stream" },
  {
    -803,
    13,
    -1238,
    hint = "hint.roll",
    quick = {
      { -803, 13, -1238 },
      { -905, 1, -1155 },
      { -978, -10, -1046 },
      { -1093, -18, -976 },
      { -1165, -23, -864 },
    },
  },
}
place.landmark { position = { -651, 7, -1396 }, yaw = 1.99, width = 60, height = 50, style = "mesas" }
place.spire { position = { -717, -17, -1308 }, yaw = 0, height = 90, radius = 9, style = "mesas" }
place.spire { position = { -783, -17, -1288 }, yaw = 1, height = 90, radius = 9, style = "mesas" }
trail:way {
  { -730, 6, -1070, optional = true },
  { -698, -2, -872, optional = true },
  { -809, -9, -757, optional = true },
  { -1001, -17, -789, optional = true },
  { -1165, -23, -864 },
}
place.arch {
  position = { -978, -19, -1046 },
  yaw = 2.37,
  width = 30,
  height = 26,
  thickness = 8,
  style = "mesas",
}
trail:way {
  { -1213, -37, -670 },
}
place.wind { position = { -1213, -67, -670 }, to = { -1213, 118, -670 }, radius = 62, speed = 27 }
place.birds { position = { -1213, 47, -670 }, radius = 45, color = "#40303c" }
trail:way {
  { -1210, 83, -480, radius = 60 },
}
trail:beacon {
  id = "brink",
  position = { -1207, 61, -310 },
  says = "story.first_light.2",
  formerly = "beacon at -780, 62, 600",
}
place.tower { position = { -1243, 61, -305 }, height = 26, radius = 5.5, style = "mesas" }
place.tower { position = { -1169, 61, -327 }, height = 18, radius = 4.6, style = "mesas" }
place.tower { position = { -1172, 61, -291 }, height = 14, radius = 4.2, style = "mesas" }

-- The crossing: too far for any number of embers, and the rising air is off the straight line.
trail:way {
  embers = 0,
  { -1146, 47, -151, hint = "hint.crossing" },
}
place.wind { position = { -1149, -143, 203 }, to = { -1149, 122, 203 }, radius = 60, speed = 30 }
place.birds { position = { -1149, 57, 203 }, radius = 48, count = 22, color = "#40303c", size = 2.2 }
place.island { position = { -1149, -153, 203 }, radius = 42, seed = 4, style = "mesas" }
place.perch { position = { -1149, 67, 203 }, radius = 85 }
place.wind { position = { -764, -143, 452 }, to = { -764, 122, 452 }, radius = 60, speed = 30 }
place.birds { position = { -764, 57, 452 }, radius = 48, count = 22, color = "#40303c", size = 2.2 }
place.island { position = { -764, -153, 452 }, radius = 42, seed = 4, style = "mesas" }
place.perch { position = { -764, 67, 452 }, radius = 85 }
place.wind { position = { -878, -143, 881 }, to = { -878, 122, 881 }, radius = 60, speed = 30 }
place.birds { position = { -878, 57, 881 }, radius = 48, count = 22, color = "#40303c", size = 2.2 }
-- Sinking air lies on the straight line, so that a glide cannot be stretched across.
place.wind { position = { -735, 140, 900 }, to = { -735, -150, 900 }, radius = 60, speed = 22 }
place.island { position = { -878, -153, 881 }, radius = 42, seed = 4, style = "mesas" }
place.perch { position = { -878, 67, 881 }, radius = 85 }
place.secret { position = { -764, 157, 452 }, id = "secret at -340, 152, -400" }
place.cloud { position = { -959, -3, 334 }, radius = 110 }
place.cloud { position = { -821, -23, 667 }, radius = 90 }
trail:way {
  open = true,
  width = 260,
  embers = 0,
  { -644, 75, 1156, hint = "hint.crossing", radius = 70 },
}
trail:beacon {
  id = "far side",
  position = { -590, 53, 1296 },
  says = "story.first_light.3",
  formerly = "beacon at -1350, 84, -170",
}
place.tower { position = { -623, 53, 1312 }, height = 26, radius = 5.5, style = "mesas" }
place.tower { position = { -561, 53, 1267 }, height = 18, radius = 4.6, style = "mesas" }
place.tower { position = { -551, 53, 1302 }, height = 14, radius = 4.2, style = "mesas" }

-- Down the last canyon for speed, and along the jetstream into the gale.
trail:way {
  { -377, 21, 1349 },
  { -181, -3, 1311 },
  {
    17,
    -23,
    1342,
    quick = {
      { 17, -23, 1342 },
      { 148, -35, 1347 },
      { 273, -46, 1390 },
      { 406, -54, 1377 },
      { 531, -59, 1423 },
    },
  },
}
place.spire { position = { -295, -33, 1349 }, yaw = 0, height = 90, radius = 9, style = "mesas" }
place.spire { position = { -253, -33, 1306 }, yaw = 1, height = 90, radius = 9, style = "mesas" }
place.spire { position = { -186, -33, 1334 }, yaw = 2, height = 90, radius = 9, style = "mesas" }
trail:way {
  { 60, -30, 1521, optional = true },
  { 153, -38, 1698, optional = true },
  { 311, -45, 1723, optional = true },
  { 445, -53, 1582, optional = true },
  { 531, -59, 1423 },
}
trail:way {
  { 713, -71, 1371, gate = true },
}
place.jetstream {
  position = { 771, -73, 1355 },
  to = { 1069, -85, 1269 },
  radius = 17,
  speed = 38,
  thrust = 30,
  before = "lighthouse",
}
place.gale {
  position = { 1175, -101, 1239 },
  radius = 215,
  eye = 135,
  before = "lighthouse",
  way_in = { 781, -73, 1352 },
  hint = "hint.jetstream",
}
trail:hollow({ 1175, -101, 1239 }, 240)
trail:hollow({ 905, -71, 1316 }, 130)
place.tower { position = { 1234, -113, 1263 }, height = 190, radius = 18, style = "mesas" }
place.island {
  position = { 1175, -113, 1239 },
  radius = 95,
  clearing = 32,
  seed = 6,
  style = "mesas",
}
place.beacon {
  position = { 1175, -113, 1239 },
  id = "lighthouse",
  size = 1.4,
  says = "story.first_light.4",
}
trail:jump({ 1175, -99, 1239 })

require("story").opening({
  {
    says = "story.opening.1",
    along = { { 1754, 57, 1523 }, { 1564, 37, 1593 } },
    look_at = { 1234, 17, 1263 },
  },
  {
    says = "story.opening.2",
    along = { { 213, 123, -1595 }, { 133, 99, -1641 } },
    look_at = { 143, 88, -1685 },
  },
  {
    says = "story.opening.3",
    along = { { 535, 190, 552 }, { 536, 191, 562 }, { 530, 192, 568 } },
    look_at = { 530, 190, 560 },
  },
})

place.land {
  position = { -4, -260, 5 },
  size = 4224,
  samples = 705,
  steps = lands.keep_clear(trail:steps()),
  layers = land.layers,
  cover = land.cover(),
  surface = "slick",
}
