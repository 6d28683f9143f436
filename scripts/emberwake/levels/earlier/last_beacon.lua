-- Locking on: wardens hold the gales, and the greatest needs a flock of a thousand.
local layout = require "emberwake:layout"
local level = require "alula.level"
local vec3 = require "alula.vec3"
local place = level.place

local CROWN = vec3(-560, 150, -620)

level.describe { title = "level.earlier/last_beacon" }
place.sky { palette = "night", becomes = "dawn", after = "last" }
place.medals { gold = 185, silver = 225, bronze = 305 }
place.start { position = { 200, 90, 900 }, yaw = 0.3 }
place.ending { lines = { "ending.1", "ending.2", "ending.3" } }
layout.horizon({ -250, 80, -100 }, 1150)

-- One warden, to learn on.
layout.route {
  from = { 200, 90, 900 },
  embers = 8,
  { 150, 84, 740, frame = "arch" },
  { 170, 70, 590, hint = "hint.warden" },
}
place.warden {
  id = "first warden",
  position = { 130, 70, 430 },
  yaw = math.pi,
  turn_rate = 0.2,
  hint = "hint.warden",
}
place.embers { position = { 130, 70, 430 }, radius = 60, count = 8, worth = 2 }
place.gale { position = { 40, 50, 220 }, radius = 120, eye = 45, before = "first warden" }
place.island { position = { 40, 40, 220 }, radius = 52, clearing = 32, seed = 21 }
place.beacon { position = { 40, 40, 220 }, cost = 10 }
place.embers { position = { 40, 72, 220 }, radius = 62, count = 8, worth = 2 }

-- Two that aim ahead of the dragon.
layout.route {
  from = { 40, 60, 220 },
  worth = 10,
  { 110, 76, 50, hint = "hint.swarm" },
  { 200, 100, -100, frame = "spires" },
}
place.warden { position = { 230, 104, -260 }, yaw = math.pi, needs = 50, lead = 0.8 }
place.embers { position = { 170, 104, -320 }, radius = 130, count = 6, worth = 15 }
place.warden {
  id = "third warden",
  position = { 110, 116, -380 },
  yaw = -2.4,
  needs = 50,
  lead = 0.8,
}
place.gale { position = { -70, 100, -270 }, radius = 120, eye = 45, before = "third warden" }
place.island { position = { -70, 90, -270 }, radius = 52, clearing = 32, seed = 22 }
place.beacon { position = { -70, 90, -270 }, cost = 40 }
place.embers { position = { -70, 122, -270 }, radius = 62, count = 8, worth = 8 }
place.secret { position = { -70, 2, -270 } }

-- A jetstream full of swarms, and the long turn to the crown.
layout.route {
  from = { -70, 110, -270 },
  worth = 30,
  { -200, 116, -150, frame = "arch", hint = "hint.thousand" },
  { -330, 110, -30 },
}
place.jetstream { position = { -330, 110, -30 }, to = { -600, 80, 110 }, radius = 14, speed = 20 }
layout.route {
  from = { -330, 110, -30 },
  worth = 50,
  { -620, 78, 118, radius = 13, hint = "hint.thousand" },
  { -790, 96, 30, radius = 12, hint = "hint.thousand" },
  { -810, 126, -150, radius = 12, frame = "spires" },
  { -720, 150, -320, radius = 12 },
}

-- The great warden, in its crown of spires.
place.warden {
  id = "great warden",
  position = CROWN,
  yaw = 2.7,
  great = true,
  radius = 15,
  strikes = 4,
  needs = 1000,
  range = 120,
  turn_rate = 0.14,
  lead = 0.9,
}
place.embers { position = CROWN, radius = 105, count = 8, worth = 80 }
place.island { position = CROWN - { 0, 75, 0 }, radius = 110, density = 0.5, seed = 23 }
for i = 1, 9 do
  place.spire {
    position = CROWN + vec3.heading(0.7 * i + 0.25) * 150 - { 0, 70, 0 },
    yaw = i,
    height = 150,
    radius = 15,
  }
end
place.secret { position = CROWN - { 0, 245, 0 } }

place.gale { position = { -420, 150, -900 }, radius = 130, eye = 50, before = "great warden" }
place.island { position = { -420, 130, -900 }, radius = 70, clearing = 40, seed = 24 }
place.beacon { id = "last", position = { -420, 130, -900 }, size = 2.2, cost = 1000 }
place.embers { position = { -420, 166, -900 }, radius = 85, count = 10, worth = 100 }

-- The beacons that answer it.
for i = 1, 10 do
  local at = vec3(-420, 100 + 22 * (i % 4), -900)
    + vec3.heading(0.52 * i - 2.3) * (330 + 70 * (i % 3))
  place.island { position = at, yaw = i, radius = 30, clearing = 18, seed = 25 }
  place.beacon { position = at, size = 1.8, lit = true, after = "last", delay = 2 + 0.5 * i }
end
