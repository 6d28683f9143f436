-- Locking on, in a night of rain and black rock: the greatest warden needs a flock of a thousand.
local lands = require "lands"
local layout = require "emberwake:layout"
local level = require "alula.level"
local new_trail = require "emberwake:trail"
local vec3 = require "alula.vec3"
local place = level.place

local land = lands.basalt

level.describe { title = "level.last_beacon" }
place.rules {}
place.sky {
  palette = "night",
  becomes = "dawn",
  after = "last",
  changes = { haze = 1100, light = { -0.55, 0.7, -0.45 } },
}
place.weather { falls = "rain", color = "#b0c8f070" }
place.ending { lines = { "ending.1", "ending.2", "ending.3" } }
place.medals { gold = 247, silver = 272, bronze = 320 }
place.start { position = { 880, 215, 370 }, yaw = 0.0, reach = 4160 }
layout.horizon({ -2, 160, -2 }, 1984, "basalt")
place.life { style = "basalt" }

local trail = new_trail({ 880, 215, 370 }, land)

-- One warden, to learn on.
trail:way {
  embers = 8,
  { 880, 199, 170 },
  {
    812,
    179,
    -18,
    quick = {
      { 812, 179, -18 },
      { 752, 168, -135 },
      { 730, 157, -265 },
      { 654, 150, -376 },
      { 634, 145, -507 },
    },
  },
}
place.landmark { position = { 812, 163, -18 }, yaw = 0.35, width = 70, height = 62, style = "basalt" }
trail:way {
  embers = 8,
  { 947, 172, -142, optional = true },
  { 1057, 165, -309, optional = true },
  { 1002, 158, -460, optional = true },
  { 814, 151, -508, optional = true },
  { 634, 145, -507 },
}
trail:way {
  embers = 8,
  { 512, 133, -652, hint = "hint.warden" },
}
trail:valley({ { 441, 125, -736 }, { 389, 125, -798 } }, 110)
place.warden {
  position = { 415, 137, -767 },
  id = "first warden",
  yaw = -2.44,
  turn_rate = 0.2,
  hint = "hint.warden",
}
place.embers { position = { 415, 133, -767 }, radius = 60, count = 8, worth = 2, reach = 7 }
trail:way {
  { 275, 127, -894 },
}
place.wind { position = { 275, 97, -894 }, to = { 275, 232, -894 }, radius = 62, speed = 27 }
place.birds { position = { 275, 176, -894 }, radius = 45, color = "#b0d8ff" }
trail:way {
  { 102, 197, -974, radius = 60 },
}
trail:beacon {
  id = "watch",
  position = { -52, 175, -1046 },
  says = "story.last_beacon.1",
  cost = 10,
  refuel = 2,
  formerly = "beacon at 40, 40, 220",
}
place.tower { position = { -40, 175, -1081 }, height = 26, radius = 5.5, style = "basalt" }
place.tower { position = { -53, 175, -1005 }, height = 18, radius = 4.6, style = "basalt" }
place.tower { position = { -84, 175, -1024 }, height = 14, radius = 4.2, style = "basalt" }

-- Two at once: one paces and aims ahead, and the other sends waves.
trail:way {
  worth = 6,
  {
    -258,
    147,
    -971,
    hint = "hint.swarm",
    quick = {
      { -258, 147, -971 },
      { -386, 136, -941 },
      { -500, 125, -875 },
      { -634, 118, -862 },
      { -747, 113, -793 },
    },
  },
}
trail:way {
  worth = 6,
  { -266, 140, -787, optional = true },
  { -324, 133, -596, optional = true },
  { -474, 126, -541, optional = true },
  { -633, 119, -654, optional = true },
  { -747, 113, -793 },
}
place.secret { position = { -500, 125, -875 }, id = "secret at -70, 2, -270" }
trail:way {
  worth = 6,
  { -863, 103, -655 },
}
trail:valley({ { -946, 95, -556 }, { -998, 95, -494 } }, 150)
place.warden {
  position = { -912, 109, -527 },
  to = { -955, 109, -537 },
  yaw = -0.7,
  needs = 50,
  lead = 0.8,
}
place.warden {
  position = { -1055, 109, -504 },
  id = "third warden",
  yaw = -0.7,
  needs = 50,
  attack = "wave",
  rest = 3.5,
}
place.embers { position = { -972, 103, -525 }, radius = 105, count = 8, worth = 12, reach = 8 }
trail:way {
  { -1086, 97, -349 },
}
place.wind { position = { -1086, 67, -349 }, to = { -1086, 242, -349 }, radius = 62, speed = 27 }
place.birds { position = { -1086, 174, -349 }, radius = 45, color = "#b0d8ff" }
trail:way {
  { -1135, 207, -166, radius = 60 },
}
trail:beacon {
  id = "vigil",
  position = { -1179, 185, -1 },
  says = "story.last_beacon.2",
  cost = 40,
  refuel = 8,
  formerly = "beacon at -70, 90, -270",
}
place.tower { position = { -1215, 185, -7 }, height = 26, radius = 5.5, style = "basalt" }
place.tower { position = { -1138, 185, -7 }, height = 18, radius = 4.6, style = "basalt" }
place.tower { position = { -1151, 185, 27 }, height = 14, radius = 4.2, style = "basalt" }

-- A jetstream full of swarms, to the great warden.
trail:way {
  worth = 40,
  { -1069, 159, 189, hint = "hint.thousand" },
}
place.jetstream { position = { -1069, 159, 189 }, to = { -879, 149, 518 }, radius = 16, speed = 20 }
trail:way {
  worth = 60,
  embers = 6,
  { -879, 149, 518, hint = "hint.thousand" },
  { -731, 141, 621, hint = "hint.thousand" },
}
trail:valley({ { -625, 133, 696 }, { -559, 133, 742 } }, 150)
place.embers { position = { -592, 145, 719 }, radius = 100, count = 8, worth = 80, reach = 10 }

-- Wounded, it flees down this gorge, and turns at bay in its crown of spires.
trail:valley({
  { -592, 155, 719 },
  { -380, 135, 776 },
  { -167, 115, 719 },
  { 40, 95, 794 },
  { 195, 75, 950 },
  { 408, 57, 1007 },
  { 637, 51, 1027 },
}, 46)
trail:valley({ { 597, 35, 1023 }, { 677, 35, 1030 } }, 170)
place.warden {
  position = { -592, 155, 719 },
  id = "great warden",
  yaw = 0.96,
  great = true,
  radius = 15,
  strikes = 6,
  needs = 1000,
  range = 120,
  turn_rate = 0.14,
  lead = 0.9,
  flees = {
    { -592, 155, 719 },
    { -380, 135, 776 },
    { -167, 115, 719 },
    { 40, 95, 794 },
    { 195, 75, 950 },
    { 408, 57, 1007 },
    { 637, 51, 1027 },
  },
}
place.embers {
  position = { -528, 149, 736 },
  to = { -443, 141, 759 },
  count = 4,
  worth = 20,
  reach = 8,
}
place.embers {
  position = { -316, 129, 759 },
  to = { -231, 121, 736 },
  count = 4,
  worth = 20,
  reach = 8,
}
place.embers {
  position = { -105, 109, 742 },
  to = { -22, 101, 772 },
  count = 4,
  worth = 20,
  reach = 8,
}
place.embers { position = { 86, 89, 841 }, to = { 149, 81, 903 }, count = 4, worth = 20, reach = 8 }
place.embers { position = { 259, 70, 967 }, to = { 344, 62, 990 }, count = 4, worth = 20, reach = 8 }
place.embers {
  position = { 476, 55, 1013 },
  to = { 568, 53, 1021 },
  count = 4,
  worth = 20,
  reach = 8,
}
place.embers { position = { 637, 45, 1027 }, radius = 105, count = 8, worth = 80, reach = 10 }
place.secret { position = { 637, 138, 1027 }, id = "secret at -560, -95, -620" }
local crown = vec3({ 637, 3, 1027 })
for i = 1, 9 do
  place.spire {
    position = crown + vec3.heading(0.7 * i + -1.31) * 150,
    yaw = i,
    height = 170,
    radius = 15,
    style = "basalt",
  }
end
trail:way {
  { 851, 39, 1045 },
}
place.wind { position = { 851, 9, 1045 }, to = { 851, 194, 1045 }, radius = 62, speed = 27 }
place.birds { position = { 851, 123, 1045 }, radius = 45, color = "#b0d8ff" }
trail:way {
  { 1040, 159, 1062, radius = 60 },
}
trail:beacon { id = "last", position = { 1210, 137, 1077 }, size = 2.2, cost = 1000, refuel = 100 }

-- The beacons that answer it.
local last = vec3({ 1210, 137, 1077 })
for i = 1, 10 do
  local at = last + { 0, 50 + 22 * (i % 4), 0 } + vec3.heading(0.63 * i) * (380 + 70 * (i % 3))
  place.island { position = at, yaw = i, radius = 30, clearing = 18, seed = 25, style = "basalt" }
  place.beacon { position = at, size = 1.8, lit = true, after = "last", delay = 2 + 0.5 * i }
end

place.land {
  position = { -2, -260, -2 },
  size = 3200,
  samples = 513,
  steps = lands.keep_clear(trail:steps()),
  layers = land.layers,
  cover = land.cover(),
  surface = "slick",
}
