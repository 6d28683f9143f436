-- Gliding: dives, an updraft, and a jetstream, which is the only way into the lighthouse's gale.
local layout = require "emberwake:layout"
local level = require "alula.level"
local place = level.place

level.describe { title = "level.earlier/first_light" }
place.sky { palette = "gold" }
place.medals { gold = 150, silver = 180, bronze = 245 }
place.start { position = { 0, 150, 900 }, reach = 3200 }
layout.horizon({ -900, 60, 0 }, 1400)

place.island { position = { 38, 118, 820 }, radius = 30, seed = 2 }
place.tower { position = { 38, 118, 820 }, height = 40 }
layout.route {
  from = { 0, 150, 900 },
  { 0, 148, 720, radius = 12, hint = "hint.steer" },
  { -50, 142, 570, radius = 12, hint = "hint.embers" },
  { 20, 134, 420, radius = 12, frame = "arch", hint = "hint.flap" },
  { 70, 130, 280, radius = 12, hint = "hint.flap" },
  { 45, 40, 150, radius = 12, hint = "hint.dive" },
  { -20, 76, 0, radius = 12, frame = "spires", hint = "hint.climb" },
}
place.island { position = { -70, 52, -170 }, radius = 62, clearing = 34, seed = 3 }
place.beacon { position = { -70, 52, -170 } }
place.secret { position = { -70, -48, -170 } }

-- Under the great arch, up the rising air, and down a first jetstream.
place.island { position = { -340, 10, -400 }, radius = 105, hills = 2, seed = 4 }
place.arch { position = { -340, 10, -400 }, yaw = 1.15, width = 76, height = 112, thickness = 15 }
place.secret { position = { -340, 152, -400 } }
place.wind { position = { -640, -40, -410 }, to = { -640, 170, -410 }, radius = 55, speed = 24 }
layout.route {
  from = { -70, 70, -170 },
  { -180, 74, -310, radius = 11 },
  { -340, 66, -400, radius = 11 },
  { -520, 62, -450, radius = 11 },
  { -690, 150, -340, radius = 11, hint = "hint.updraft" },
  { -660, 172, -190, radius = 13 },
}
place.jetstream { position = { -660, 172, -190 }, to = { -570, 130, 230 }, radius = 14 }
layout.route {
  from = { -660, 172, -190 },
  { -565, 128, 255, radius = 14, hint = "hint.stream" },
  { -610, 96, 470, radius = 12, frame = "arch" },
}
place.island { position = { -780, 62, 600 }, radius = 58, clearing = 34, seed = 5 }
place.beacon { position = { -780, 62, 600 } }
place.wall { position = { -812, 62, 612 }, yaw = 1.2, length = 26, height = 8 }

-- Among the spires.
for i, at in ipairs { { -1010, 440 }, { -1120, 380 }, { -1040, 240 }, { -1160, 230 }, { -1225, 110 } } do
  place.spire { position = { at[1], 10 + 6 * i, at[2] }, yaw = i, height = 110, radius = 17 }
end
layout.route {
  from = { -780, 80, 600 },
  islets = false,
  { -950, 90, 540, radius = 10 },
  { -1065, 80, 405, radius = 10 },
  { -1100, 56, 240, radius = 10 },
  { -1180, 70, 100, radius = 10 },
  { -1230, 104, -50, radius = 10, frame = "arch" },
}
place.island { position = { -1350, 84, -170 }, radius = 58, clearing = 34, seed = 5 }
place.beacon { position = { -1350, 84, -170 } }

-- Down to the clouds, under a great island, up again, and into the gale.
place.island { position = { -1850, 4, -250 }, radius = 140, depth = 70, seed = 7 }
place.wind { position = { -2060, -120, -560 }, to = { -2060, 130, -560 }, radius = 80, speed = 26 }
layout.route {
  from = { -1350, 104, -170 },
  { -1510, 80, -170, radius = 11, frame = "spires" },
  { -1660, -46, -190, radius = 12, hint = "hint.skim" },
  { -1850, -96, -250, radius = 12, hint = "hint.skim" },
  { -2010, -70, -400, radius = 12, frame = "spires" },
  { -2050, 70, -660, radius = 13, hint = "hint.updraft" },
  { -1950, 130, -800, radius = 12 },
  { -1770, 160, -800, radius = 12, frame = "arch" },
}
place.jetstream {
  position = { -1660, 160, -785 },
  to = { -1375, 112, -752 },
  radius = 15,
  speed = 38,
  thrust = 30,
  before = "lighthouse",
}
place.gale {
  position = { -1250, 90, -740 },
  radius = 215,
  eye = 135,
  before = "lighthouse",
  way_in = { -1650, 158, -784 },
  hint = "hint.jetstream",
}
place.island { position = { -1250, 80, -760 }, radius = 95, hills = 1.5, clearing = 55, seed = 6 }
place.tower { position = { -1205, 80, -800 }, height = 190, radius = 18 }
place.beacon { id = "lighthouse", position = { -1250, 80, -755 }, size = 1.4 }
