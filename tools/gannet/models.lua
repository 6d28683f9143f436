-- Gannet's aircraft and buildings. Each faces −Z, or stands on y = 0.
local Solids = require "lib.solids"
local noise = require "alula.noise"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local WHITE, CREAM, BLACK, WOOD = "#f6f3ea", "#e9dcb8", "#23262e", "#8a5a34"
local RED, STEEL = "#d2402e", "#565e6a"
local FIN, UPRIGHT = quat.angles(0, 0, math.pi / 2), quat.angles(0, -math.pi / 2)

local models = {}

---A flying boat with its engine on struts above the wing.
local function flying_boat(hull, wing, tips, nose)
  local boat = Solids.new()
  boat:hull {
    { -4.2, 0.04, 0.04, 0.05, nose },
    { -3.5, 0.42, 0.36, -0.05, nose, WOOD },
    { -2.3, 0.66, 0.58, -0.15, hull, WOOD },
    { 0.2, 0.68, 0.6, -0.18, hull, WOOD },
    { 0.3, 0.62, 0.48, -0.06, hull },
    { 2.6, 0.3, 0.28, 0.2, hull },
    { 4.2, 0.07, 0.14, 0.48 },
  }
  boat:wing {
    { 0, 0.85, -1.2, 1.9, wing },
    { 1.4, 1.1, -1.3, 1.85, wing },
    { 3.7, 1.02, -1, 1.5, tips },
    { 4.9, 1, -0.7, 1.05, tips },
    { 5.4, 1, -0.15, 0.35 },
  }
  boat:wing { { 0, 1.2, 3.3, 1, wing }, { 1.2, 1.2, 3.5, 0.75, tips }, { 1.7, 1.2, 3.8, 0.35 } }
  for side = -1, 1, 2 do
    boat:from():rod({ 0.6 * side, 0, -0.4 }, { 2.6 * side, 1, -0.4 }, 0.05, STEEL)
    boat:rod({ 3.3 * side, 1, -0.4 }, { 3.3 * side, 0.1, -0.4 }, 0.05, STEEL)
    boat:rod({ 0.45 * side, 1, -0.3 }, { 0.15 * side, 1.7, -0.3 }, 0.06, STEEL)
    boat:from { 3.3 * side, 0, -0.4 }:hull({
      { -0.9, 0.02, 0.02, 0.05, hull },
      { -0.4, 0.2, 0.18, 0, hull, WOOD },
      { 0.3, 0.19, 0.17, 0, hull, WOOD },
      { 1, 0.02, 0.02, 0.1 },
    }, 6)
  end
  boat:from { 0, 1.9, -0.4 }:hull({
    { -1.35, 0.02, 0.02, 0, STEEL },
    { -1, 0.3, 0.32, 0, nose },
    { -0.4, 0.4, 0.42, 0, hull },
    { 0.4, 0.32, 0.35, 0, hull },
    { 1.3, 0.03, 0.03, 0 },
  }, 8)
  boat:from(nil, FIN)
  boat:wing({ { 0.3, 0, 2.7, 1.5, hull }, { 1.3, 0, 3.2, 1.2, tips }, { 2, 0, 3.7, 0.6 } }, true)
  boat:from().material = "glass"
  boat:hull({
    { -2.5, 0.03, 0.03, 0.4, "#1d3d57" },
    { -2, 0.36, 0.36, 0.42, "#1d3d57" },
    { -1.3, 0.3, 0.3, 0.4 },
  }, 8)
  return boat
end

models.gannet = flying_boat(WHITE, WHITE, BLACK, "#f0c040")
models.puffin = flying_boat(RED, RED, CREAM, CREAM)
models.tern = flying_boat("#2f7fc4", WHITE, "#2f7fc4", WHITE)
models.shag = flying_boat("#2f8a62", "#f0c040", "#2f8a62", BLACK)

local skua = Solids.new()
skua:hull {
  { -3, 0.3, 0.3, 0, RED },
  { -2.7, 0.66, 0.66, 0, RED },
  { -1.8, 0.68, 0.68, 0, BLACK },
  { 0.6, 0.52, 0.58, 0, BLACK },
  { 3.6, 0.06, 0.16, 0.15 },
}
for _, y in ipairs { 1.25, -0.45 } do
  skua:wing {
    { 0, y, -1.7, 1.6, "#3b3436" },
    { 2.9, y, -1.3, 1.5, RED },
    { 3.8, y, -1.2, 1.4, BLACK },
    { 4.7, y, -0.8, 0.9 },
  }
end
skua:wing { { 0, 0.2, 2.6, 1.1, BLACK }, { 1.7, 0.2, 3.1, 0.6 } }
for side = -1, 1, 2 do
  skua:from():rod({ 3 * side, -0.4, -0.6 }, { 3 * side, 1.25, -0.8 }, 0.07, STEEL)
  skua:rod({ 0.4 * side, -0.4, -1 }, { 1.2 * side, -1.4, -1 }, 0.07, STEEL)
  skua:from { 1.2 * side, -1.55, -0.8 }:hull({
    { -2.2, 0.03, 0.03, 0.15, STEEL },
    { -1.2, 0.32, 0.3, 0, STEEL },
    { 0.6, 0.3, 0.28, 0, STEEL },
    { 2.2, 0.03, 0.03, 0.15 },
  }, 6)
end
skua:from(nil, FIN):wing({ { 0.1, 0, 2.3, 1.4, RED }, { 1.6, 0, 3.1, 0.7 } }, true)
models.skua = skua

local airship, stations = Solids.new(), {}
for i = 0, 14 do
  local z = -math.cos(i * math.pi / 14)
  local radius = 15 * math.sqrt(math.max(0, 1 - z * z)) * (1 - 0.18 * z) + 0.05
  stations[i + 1] =
    { 60 * z, radius, radius, 0, (i == 4 or i == 10) and RED or "#4a464e", "#38343c" }
end
airship:hull(stations, 14)
airship:from { 0, -17, -8 }:hull({
  { -13, 0.5, 0.5, 1, WOOD },
  { -9, 3.4, 3, 0, WOOD },
  { 9, 3.4, 3, 0, WOOD },
  { 15, 0.5, 0.5, 2 },
}, 6)
for quarter = 0, 3 do
  airship:from(nil, quat.angles(0, 0, quarter * math.pi / 2))
  airship:wing({ { 5, 0, 34, 22, BLACK }, { 14, 0, 43, 15, RED }, { 19, 0, 49, 10 } }, true)
end
models.airship = airship

models.engine = Solids.new()
models.engine:hull({
  { -5, 0.2, 0.2, 0, STEEL },
  { -3, 2.4, 2.4, 0, "#f0c040" },
  { 1, 2.6, 2.6, 0, STEEL },
  { 6, 0.3, 0.3, 0 },
}, 8)

local lighthouse = Solids.new():from(nil, UPRIGHT)
stations = {}
for band = 0, 5 do
  local radius = 7 - 0.55 * band
  stations[band + 1] =
    { band == 0 and -8 or 9 * band, radius, radius, 0, band % 2 == 0 and WHITE or RED }
end
lighthouse:hull(stations, 12)
lighthouse:hull({ { 45, 6, 6, 0, BLACK }, { 46.2, 6, 6, 0 } }, 12)
lighthouse:hull({ { 51, 4.4, 4.4, 0, BLACK }, { 55, 0.2, 0.2, 0 } }, 12)
lighthouse.material = "lamp"
lighthouse:hull({ { 46.2, 3.2, 3.2, 0, "#ffe8a8" }, { 51, 3.2, 3.2, 0 } }, 8)
models.lighthouse = lighthouse

local cottage = Solids.new():from(nil, UPRIGHT * quat.angles(0, 0, math.pi / 4))
cottage:hull({ { -3, 5, 5, 0, WHITE }, { 4.5, 5, 5, 0 } }, 4)
cottage:hull({ { 4.5, 6, 6, 0, "#b5503a" }, { 8.5, 0.6, 0.6, 0 } }, 4)
models.cottage = cottage

-- A sea arch, 70 m between its feet, to be flown through along Z.
local arch, rough, rings = Solids.new(), noise.new { seed = 3, frequency = 1 / 22, octaves = 3 }, {}
for step = 0, 26 do
  local angle = (step / 26 * 1.3 - 0.15) * math.pi
  local out = vec3(math.cos(angle), math.sin(angle), 0)
  local girth = 13 + 11 * math.cos(angle) ^ 2
  rings[step + 1] = {}
  for side = 1, 10 do
    local round = -side * math.pi / 5
    local point = vec3(58 * out.x, 66 * out.y, 0)
      + (out * math.cos(round) + { 0, 0, 1.2 * math.sin(round) }) * girth
    local x, y, z = point:unpack()
    rings[step + 1][side] = point
      + vec3(rough:at(x, y, z), rough:at(y, z, x), rough:at(z, x, y)) * 6
  end
end
arch:skin(rings, function(ring, side)
  local y = rings[ring][side].y
  if y > 66 and (side == 9 or side == 10) then return "#54803c" end
  return y < 5 and "#6a665e" or math.floor(y / 9) % 2 == 0 and "#b4ac98" or "#9e9684"
end)
models.arch = arch

models.gate = Solids.new()
models.gate:hoop(0.055, function(segment)
  return segment % 4 < 2 and RED or WHITE
end)

return models
