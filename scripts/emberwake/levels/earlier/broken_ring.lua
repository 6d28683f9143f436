-- Shaping: each gale has a broken wall. Its stones must be moved, turned and stretched.
local layout = require "emberwake:layout"
local level = require "alula.level"
local place = level.place

local SLAB = { -23, -3, -12, -4, 12, -4, 23, -3, 23, 3, 12, 4, -12, 4, -23, 3 }
local SLIVER = { -16, -1.5, -8, -2, 8, -2, 16, -1.5, 16, 1.5, 8, 2, -8, 2, -16, 1.5 }
local ACROSS = math.pi / 2

level.describe { title = "level.earlier/broken_ring" }
place.sky { palette = "jade" }
place.medals { gold = 160, silver = 195, bronze = 265 }
place.start { position = { 120, 100, 900 }, yaw = 0.3 }
layout.horizon({ -400, 60, -100 }, 1100)

place.ring {
  position = { -420, 130, -120 },
  yaw = 0.3,
  radius = 265,
  thickness = 40,
  broken = true,
  surface = "slick",
}

-- Moving: the stone already lies the right way.
layout.route {
  from = { 120, 100, 900 },
  embers = 6,
  { 70, 92, 740, frame = "arch" },
  { 90, 74, 590, frame = "spires" },
  { 56, 66, 450, hint = "hint.broken" },
}
place.drift_stone {
  id = "first stone",
  position = { 50, 64, 300 },
  yaw = ACROSS,
  outline = SLAB,
  height = 28,
}
place.cradle { position = { 0, 60, 256 }, yaw = ACROSS, stone = "first stone", hint = "hint.broken" }
place.rampart { position = { 0, 60, 400 }, through = { { 0, 60, 280 } } }
place.rampart { position = { 0, 60, 232 }, through = { { 0, 60, 165 } }, seed = 2 }
place.gale {
  position = { 0, 60, 100 },
  radius = 195,
  eye = 100,
  before = "first",
  way_in = { 6, 60, 340 },
  hint = "hint.ride",
}
place.island { position = { 20, 42, 84 }, radius = 52, clearing = 32, seed = 17 }
place.beacon { id = "first", position = { 20, 42, 84 }, cost = 12 }
place.embers { position = { 10, 70, 95 }, radius = 56, count = 12, worth = 2 }

-- Turning, under the eye of a warden that cannot be fought yet.
layout.route {
  from = { 20, 62, 84 },
  embers = 6,
  { 60, 80, -110, frame = "arch" },
  { 30, 110, -290, hint = "hint.bystander" },
  { -40, 120, -450, hint = "hint.bystander" },
  { -170, 106, -560 },
}
place.warden {
  position = { 50, 120, -390 },
  yaw = math.pi,
  bystander = true,
  lead = 0.9,
  range = 130,
  rest = 0.8,
}
place.drift_stone {
  id = "second stone",
  position = { -320, 104, -548 },
  yaw = ACROSS,
  outline = SLAB,
  height = 28,
}
place.cradle { position = { -364, 100, -600 }, stone = "second stone" }
place.rampart { position = { -220, 100, -600 }, through = { { -340, 100, -600 } }, seed = 3 }
place.rampart { position = { -388, 100, -600 }, through = { { -455, 100, -600 } }, seed = 4 }
place.gale {
  position = { -520, 100, -600 },
  radius = 195,
  eye = 100,
  before = "second",
  way_in = { -280, 100, -594 },
  hint = "hint.ride",
}
place.island { position = { -536, 82, -580 }, radius = 52, clearing = 32, seed = 18 }
place.beacon { id = "second", position = { -536, 82, -580 }, cost = 18 }
place.embers { position = { -525, 110, -590 }, radius = 56, count = 12, worth = 2 }
place.secret { position = { -536, -4, -580 } }

-- Stretching, and turning too.
layout.route {
  from = { -536, 102, -580 },
  embers = 6,
  { -710, 120, -520, frame = "spires" },
  { -830, 80, -390 },
  { -810, 50, -230, frame = "arch" },
  { -836, 76, -80 },
}
place.warden { position = { -880, 70, -300 }, bystander = true, lead = 0.9, range = 130, rest = 0.8 }
place.drift_stone {
  id = "third stone",
  position = { -846, 74, 70 },
  yaw = 0.6,
  outline = SLIVER,
  height = 14,
}
place.cradle { position = { -900, 70, 123 }, yaw = ACROSS, scale = 2, stone = "third stone" }
place.rampart { position = { -900, 70, -30 }, through = { { -900, 70, 90 } }, seed = 5 }
place.rampart { position = { -900, 70, 156 }, through = { { -900, 70, 225 } }, seed = 6 }
place.gale {
  position = { -900, 70, 290 },
  radius = 215,
  eye = 100,
  before = "third",
  way_in = { -894, 70, 30 },
  hint = "hint.ride",
}
place.island { position = { -880, 52, 306 }, radius = 56, clearing = 34, seed = 19 }
place.beacon { id = "third", position = { -880, 52, 306 }, cost = 20 }
place.embers { position = { -890, 82, 295 }, radius = 58, count = 12, worth = 2 }

-- All of it at once, into the ring: two gaps, and a runestone that holds the gale.
layout.route {
  from = { -880, 72, 306 },
  embers = 6,
  { -860, 80, 480, frame = "spires" },
  { -750, 110, 620 },
  { -580, 140, 650, frame = "arch" },
  { -450, 120, 540 },
  { -380, 134, 380, hint = "hint.two_gaps", frame = "spires" },
}
place.drift_stone { id = "fourth stone", position = { -366, 136, 170 }, outline = SLAB, height = 28 }
place.cradle { position = { -420, 130, 106 }, yaw = ACROSS, stone = "fourth stone" }
place.drift_stone {
  id = "fifth stone",
  position = { -335, 150, 140 },
  yaw = ACROSS,
  outline = SLIVER,
  height = 14,
}
place.cradle { position = { -420, 130, 25 }, yaw = ACROSS, scale = 1.6, stone = "fifth stone" }
place.rampart { position = { -420, 130, 250 }, through = { { -420, 130, 130 } }, seed = 7 }
place.rampart { position = { -420, 130, 82 }, through = { { -420, 130, 52 } }, seed = 8 }
place.rampart { position = { -420, 130, -2 }, through = { { -420, 130, -40 } }, seed = 9 }
place.gale {
  position = { -420, 130, -120 },
  radius = 255,
  eye = 100,
  before = "heart",
  way_in = { -414, 130, 195 },
  hint = "hint.ride",
}
place.runestone { id = "heart", position = { -420, 130, -120 } }
place.secret { position = { -420, 165, -120 } }
layout.route { from = { -420, 130, -150 }, embers = 6, islets = false, { -430, 124, -260 } }
place.island { position = { -400, 98, -400 }, radius = 56, clearing = 34, seed = 19 }
place.beacon { position = { -400, 98, -400 }, size = 1.4, cost = 25 }
place.embers { position = { -400, 128, -400 }, radius = 62, count = 12, worth = 2 }
