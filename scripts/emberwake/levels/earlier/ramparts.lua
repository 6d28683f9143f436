-- Riding: walls shelter the dragon from a headwind and two gales, and runestones wake when traced.
local layout = require "emberwake:layout"
local level = require "alula.level"
local vec3 = require "alula.vec3"
local place = level.place

local STAR = { 0, 44, -13, 18, -42, 14, -21, -7, -26, -36, 0, -22, 26, -36, 21, -7, 42, 14, 13, 18 }
local CROSS = { -42, 0, -14, -14, 0, -42, 14, -14, 42, 0, 14, 14, 0, 42, -14, 14 }

---Thorns on both faces of a wall that runs along a heading.
local function thorns(position, yaw)
  for side = -1, 1, 2 do
    place.hazard { position = vec3.heading(yaw + side * math.pi / 2) * 6.5 + position, radius = 5 }
  end
end

level.describe { title = "level.earlier/ramparts" }
place.sky { palette = "mist", changes = { haze = 560 } }
place.medals { gold = 150, silver = 185, bronze = 250 }
place.start { position = { 30, 62, 900 } }
layout.horizon({ -520, 40, 0 }, 1150)

-- A first wall, in a headwind that is only slow.
layout.route { from = { 30, 62, 900 }, { 22, 60, 730, hint = "hint.cruise" } }
place.rampart {
  position = { -14, 60, 700 },
  through = { { 8, 60, 590 }, { -14, 60, 480 }, { 8, 60, 370 } },
}
place.wind { position = { 0, 60, 360 }, to = { 0, 60, 660 }, radius = 60, speed = 17 }
place.embers { position = { 14, 60, 590 }, to = { -7, 69, 490 }, count = 8 }
thorns({ -14, 57, 480 }, 0)
place.gate { position = { 26, 60, 310 }, radius = 12, hint = "hint.headwind" }
place.runestone { id = "first stone", position = { -10, 60, 150 } }
place.embers { position = { -10, 60, 150 }, radius = 29, count = 14, after = "first stone" }
place.secret { position = { -10, 34, 150 } }
layout.route { from = { -10, 60, 110 }, embers = 6, { -50, 66, -20, frame = "spires" } }
place.island { position = { -110, 40, -170 }, radius = 56, clearing = 32, seed = 11 }
place.tower { position = { -84, 40, -192 }, height = 34, ruined = true }
place.beacon { position = { -110, 40, -170 }, cost = 10 }
place.embers { position = { -110, 72, -170 }, radius = 66, count = 10, worth = 2 }

-- A winding wall into the first gale, which the runestone in its eye lays to rest.
layout.route {
  from = { -110, 60, -170 },
  embers = 6,
  { -210, 76, -300, frame = "arch" },
  { -350, 80, -370 },
}
place.rampart {
  position = { -390, 80, -410 },
  through = { { -490, 80, -412 }, { -570, 80, -462 }, { -650, 80, -440 }, { -715, 80, -470 } },
  seed = 2,
}
thorns({ -570, 83, -462 }, 1.5)
place.gale {
  position = { -790, 80, -460 },
  radius = 215,
  eye = 115,
  before = "second stone",
  way_in = { -470, 80, -405 },
  hint = "hint.ride",
}
place.runestone { id = "second stone", position = { -810, 80, -450 }, outline = CROSS }
place.embers { position = { -810, 80, -450 }, radius = 46, count = 16, after = "second stone" }
layout.route { from = { -850, 80, -430 }, embers = 6, islets = false, { -960, 84, -370 } }
place.island { position = { -1080, 58, -260 }, radius = 56, clearing = 32, seed = 12 }
place.arch { position = { -1056, 58, -284 }, yaw = -0.8 }
place.beacon { position = { -1080, 58, -260 }, cost = 15 }
place.embers { position = { -1080, 90, -260 }, radius = 66, count = 10, worth = 2 }

-- A long wall set with thorns, which curls in to the Needle.
layout.route { from = { -1080, 80, -260 }, embers = 6, { -1130, 100, -100 } }
place.rampart {
  position = { -1160, 100, -60 },
  through = {
    { -1150, 100, 60 },
    { -1190, 100, 190 },
    { -1150, 100, 330 },
    { -1070, 100, 450 },
    { -950, 100, 560 },
    { -820, 100, 590 },
    { -740, 100, 540 },
    { -740, 100, 470 },
  },
  height = 40,
  seed = 3,
}
thorns({ -1190, 100, 190 }, 0)
thorns({ -1150, 111, 330 }, 0.43)
thorns({ -1150, 89, 330 }, 0.43)
thorns({ -1070, 104, 450 }, 0.72)
thorns({ -950, 96, 560 }, 1.06)
place.embers { position = { -1146, 100, 80 }, to = { -1172, 108, 150 }, count = 6 }
place.embers { position = { -1136, 100, 342 }, to = { -1080, 91, 428 }, count = 8 }
place.secret { position = { -1162, 100, 335 } }
place.gale {
  position = { -810, 100, 420 },
  radius = 250,
  eye = 120,
  before = "star",
  way_in = { -1146, 100, 30 },
  hint = "hint.ride",
}
place.spire { position = { -810, 112, 420 }, height = 230, radius = 19, seed = 5, surface = "slick" }
place.runestone { id = "star", position = { -810, 100, 420 }, outline = STAR }
place.embers { position = { -810, 100, 420 }, radius = 50, count = 20, after = "star" }
layout.route { from = { -780, 100, 370 }, embers = 6, islets = false, { -700, 84, 270 } }
place.island { position = { -600, 52, 150 }, radius = 66, clearing = 36, seed = 13 }
place.beacon { position = { -600, 52, 150 }, size = 1.4, cost = 20 }
place.embers { position = { -600, 86, 150 }, radius = 72, count = 12, worth = 2 }
