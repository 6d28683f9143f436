-- Gliding: dives, an updraft, and a jetstream, which is the only way into the lighthouse's gale.
local layout = require "emberwake:layout"
local level = require "alula.level"
local place = level.place

level.describe { title = "level.first_light" }
place.sky { palette = "gold" }
place.medals { gold = 140, silver = 165, bronze = 210 }
place.start { position = { 0, 150, 900 } }
layout.horizon({ -600, 60, 50 }, 1150)

place.island { position = { 38, 118, 820 }, radius = 30, seed = 2 }
place.tower { position = { 38, 118, 820 }, height = 40 }
layout.route {
  from = { 0, 150, 900 },
  { 0, 148, 720, radius = 12, hint = "hint.steer" },
  { -50, 142, 570, radius = 12, hint = "hint.embers" },
  { 20, 134, 420, radius = 12, hint = "hint.flap" },
  { 70, 130, 280, radius = 12, hint = "hint.flap" },
  { 45, 40, 150, radius = 12, hint = "hint.dive" },
  { -20, 76, 0, radius = 12, hint = "hint.climb" },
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
  { -610, 96, 470, radius = 12 },
}
place.island { position = { -780, 62, 600 }, radius = 58, clearing = 34, seed = 5 }
place.beacon { position = { -780, 62, 600 } }
place.wall { position = { -812, 62, 612 }, yaw = 1.2, length = 26, height = 8 }

-- Among the spires, and into the gale.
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
  { -1170, 120, -60, radius = 10 },
  { -1200, 160, -230, radius = 12 },
}
place.jetstream {
  position = { -1212, 160, -340 },
  to = { -1240, 112, -615 },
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
  way_in = { -1213, 158, -350 },
  hint = "hint.jetstream",
}
place.island { position = { -1250, 80, -760 }, radius = 95, hills = 1.5, clearing = 55, seed = 6 }
place.tower { position = { -1292, 80, -785 }, height = 135, radius = 14 }
place.beacon { id = "lighthouse", position = { -1250, 80, -755 }, size = 1.4 }
