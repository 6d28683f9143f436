-- Shaping, in a lagoon of stone towers: each gale has a broken wall, to mend and then ride.
local lands = require "lands"
local layout = require "emberwake:layout"
local level = require "alula.level"
local new_trail = require "emberwake:trail"
local place = level.place

local land = lands.lagoon

level.describe { title = "level.broken_ring" }
place.rules {}
place.sky {
  palette = "jade",
  changes = {
    haze = 1500,
    light = { -0.6, 0.75, -0.25 },
    shade = "#98a8cc",
    sun_color = "#ffe4c0",
    clouds = false,
  },
}
place.sea { color = "#0c5858", shallow_color = "#48c8a8", waves = 0.5 }
place.medals { gold = 159, silver = 185, bronze = 240 }

local SLAB = { -23, -3, -12, -4, 12, -4, 23, -3, 23, 3, 12, 4, -12, 4, -23, 3 }
local SLIVER = { -16, -1.5, -8, -2, 8, -2, 16, -1.5, 16, 1.5, 8, 2, -8, 2, -16, 1.5 }
local HALF = { -13, -3, 13, -4, 13, 4, -13, 3 }

place.start { position = { -960, 34, 370 }, yaw = 0.0, reach = 3494, floor = -20 }
layout.horizon({ 1, 160, 0 }, 1666, "lagoon")
place.life { style = "lagoon" }

local trail = new_trail({ -960, 34, 370 }, land)

-- Low over the lagoon, to a wall with one stone out of place.
trail:way {
  embers = 6,
  { -960, 22, 170, hint = "hint.low" },
  {
    -875,
    16,
    -11,
    quick = {
      { -875, 16, -11 },
      { -835, 13, -136 },
      { -759, 11, -244 },
      { -734, 12, -376 },
      { -656, 16, -483 },
    },
  },
}
place.landmark { position = { -875, 0, -11 }, yaw = -0.3, height = 52, style = "lagoon" }
place.waterfall { position = { -935, 55, -39 }, yaw = -2.01, height = 55 }
trail:way {
  embers = 6,
  { -692, 16, -3, optional = true },
  { -496, 16, -44, optional = true },
  { -428, 16, -189, optional = true },
  { -527, 16, -356, optional = true },
  { -656, 16, -483 },
}
place.secret { position = { -759, 11, -244 }, id = "secret at -536, -4, -580" }
trail:way {
  embers = 6,
  { -521, 16, -617 },
}
place.wind { position = { -521, 2, -617 }, to = { -521, 78, -617 }, radius = 55, speed = 22 }
trail:way {
  open = true,
  embers = 0,
  { -415, 64, -723, hint = "hint.broken", radius = 60 },
}
place.drift_stone {
  position = { -287, 67, -792 },
  id = "first stone",
  yaw = 0.79,
  outline = SLAB,
  height = 28,
  patience = 120,
}
place.cradle {
  position = { -281, 64, -857 },
  yaw = 0.79,
  stone = "first stone",
  hint = "hint.broken",
}
place.rampart { position = { -380, 64, -758 }, through = { { -298, 64, -840 } }, style = "lagoon" }
place.rampart {
  position = { -264, 64, -874 },
  through = { { -214, 64, -924 } },
  seed = 2,
  style = "lagoon",
}
place.gale {
  position = { -168, 64, -970 },
  radius = 200,
  eye = 100,
  before = "first",
  way_in = { -333, 64, -796 },
  hint = "hint.ride",
}
trail:hollow({ -168, 64, -970 }, 225)
place.embers { position = { -159, 66, -965 }, radius = 46, count = 12, worth = 2, reach = 7 }
place.island { position = { -142, 46, -968 }, radius = 52, clearing = 32, seed = 6, style = "lagoon" }
place.beacon { position = { -142, 46, -968 }, id = "first", cost = 12, says = "story.broken_ring.1" }
trail:jump({ -142, 60, -968 })

-- Three stones and no outline: turn the long one, stretch the small one, or use both halves.
trail:way {
  open = true,
  embers = 6,
  { 137, 24, -943 },
}
trail:way {
  embers = 6,
  {
    300,
    16,
    -828,
    hint = "hint.bystander",
    quick = {
      { 300, 16, -828 },
      { 398, 13, -741 },
      { 518, 11, -686 },
      { 605, 12, -584 },
      { 726, 16, -530 },
    },
  },
}
place.warden { position = { 250, 38, -827 }, bystander = true, lead = 0.9, range = 130, rest = 0.8 }
trail:way {
  embers = 6,
  { 455, 16, -928, optional = true },
  { 645, 16, -990, optional = true },
  { 776, 16, -898, optional = true },
  { 775, 16, -704, optional = true },
  { 726, 16, -530 },
}
trail:way {
  embers = 6,
  { 791, 16, -352 },
}
place.waterfall { position = { 729, 55, -329 }, yaw = -1.22, height = 55 }
place.wind { position = { 791, 2, -352 }, to = { 791, 78, -352 }, radius = 55, speed = 22 }
trail:way {
  open = true,
  embers = 0,
  { 843, 64, -211, hint = "hint.any_stone", radius = 60 },
}
place.drift_stone {
  position = { 849, 67, -64 },
  id = "second stone",
  yaw = -2.79,
  outline = SLAB,
  height = 28,
  patience = 120,
}
place.drift_stone {
  position = { 925, 70, -100 },
  yaw = -1.22,
  outline = HALF,
  height = 24,
  patience = 120,
}
place.drift_stone {
  position = { 927, 58, -130 },
  yaw = -2.09,
  outline = HALF,
  height = 24,
  patience = 120,
}
place.cradle {
  position = { 908, 64, -32 },
  yaw = -1.22,
  stone = "second stone",
  gap = 48,
  hint = "hint.any_stone",
}
place.rampart { position = { 860, 64, -164 }, through = { { 899, 64, -55 } }, style = "lagoon" }
place.rampart {
  position = { 916, 64, -10 },
  through = { { 940, 64, 57 } },
  seed = 2,
  style = "lagoon",
}
place.gale {
  position = { 962, 64, 118 },
  radius = 200,
  eye = 100,
  before = "second",
  way_in = { 875, 64, -105 },
  hint = "hint.ride",
}
trail:hollow({ 962, 64, 118 }, 225)
place.embers { position = { 954, 66, 123 }, radius = 46, count = 12, worth = 2, reach = 7 }
place.island { position = { 949, 46, 140 }, radius = 52, clearing = 32, seed = 6, style = "lagoon" }
place.beacon { position = { 949, 46, 140 }, id = "second", cost = 18, says = "story.broken_ring.2" }
trail:jump({ 949, 60, 140 })

-- Under the ring: a gap that no stone fits as it is.
trail:way {
  open = true,
  embers = 6,
  { 809, 24, 383 },
}
trail:way {
  embers = 6,
  {
    656,
    16,
    511,
    quick = {
      { 656, 16, 511 },
      { 546, 13, 583 },
      { 462, 11, 684 },
      { 340, 12, 742 },
      { 257, 16, 845 },
    },
  },
}
place.warden { position = { 706, 38, 508 }, bystander = true, lead = 0.9, range = 130, rest = 0.8 }
trail:way {
  embers = 6,
  { 711, 16, 686, optional = true },
  { 722, 16, 886, optional = true },
  { 600, 16, 989, optional = true },
  { 413, 16, 937, optional = true },
  { 257, 16, 845 },
}
trail:way {
  embers = 6,
  { 70, 16, 878 },
}
place.ring {
  position = { -422, 86, 965 },
  yaw = 1.75,
  radius = 265,
  thickness = 40,
  broken = true,
  surface = "slick",
  style = "lagoon",
}
place.secret { position = { -422, 126, 965 }, id = "secret at -420, 165, -120" }
trail:hollow({ -422, 16, 965 }, 330)
place.birds { position = { -422, 236, 965 }, radius = 300, count = 7, size = 16, color = "#80c8c0" }
place.wind { position = { 70, 2, 878 }, to = { 70, 78, 878 }, radius = 55, speed = 22 }
trail:way {
  open = true,
  embers = 0,
  { -77, 64, 904, hint = "hint.any_stone", radius = 60 },
}
place.drift_stone {
  position = { -217, 68, 888 },
  id = "third stone",
  yaw = 2.44,
  outline = SLIVER,
  height = 14,
  patience = 120,
}
place.drift_stone {
  position = { -193, 68, 969 },
  yaw = 1.92,
  outline = HALF,
  height = 24,
  patience = 120,
}
place.cradle {
  position = { -264, 64, 937 },
  yaw = -2.97,
  stone = "third stone",
  scale = 2,
  gap = 64,
  hint = "hint.any_stone",
}
place.rampart { position = { -127, 64, 913 }, through = { { -233, 64, 932 } }, style = "lagoon" }
place.rampart {
  position = { -296, 64, 943 },
  through = { { -358, 64, 954 } },
  seed = 2,
  style = "lagoon",
}
place.gale {
  position = { -422, 64, 965 },
  radius = 200,
  eye = 100,
  before = "third",
  way_in = { -187, 64, 918 },
  hint = "hint.ride",
}
trail:hollow({ -422, 64, 965 }, 225)
place.embers { position = { -426, 66, 956 }, radius = 46, count = 12, worth = 2, reach = 7 }
place.island { position = { -441, 46, 948 }, radius = 52, clearing = 32, seed = 6, style = "lagoon" }
place.beacon {
  position = { -441, 46, 948 },
  id = "third",
  cost = 20,
  size = 1.4,
  says = "story.broken_ring.3",
}
trail:jump({ -441, 60, 948 })

place.land {
  position = { 1, -40, 0 },
  size = 2688,
  samples = 449,
  steps = lands.keep_clear(trail:steps()),
  layers = land.layers,
  cover = land.cover(),
  surface = "slick",
}
