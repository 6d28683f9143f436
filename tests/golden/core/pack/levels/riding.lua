local level = require "alula.level"
local solids = require "solids"
local place = level.place

for i, solid in ipairs(solids) do
  place.solid { id = "wall " .. i, position = { 150 * i, 0, 0 }, roll = i / 40, collider = solid }
  -- A second solid makes inside corners.
  place.solid {
    position = { 150 * i - 3, 0, -7 },
    collider = { shape = "cylinder", radius = 4, height = 60 },
  }
end
place.riding {}
