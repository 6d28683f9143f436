local level = require "alula.level"
local solids = require "solids"
local vec3 = require "alula.vec3"

for i, solid in ipairs(solids) do
  level.place.solid { position = vec3.heading(i) * 11, yaw = i, pitch = i / 7, collider = solid }
end
level.place.shapes {}
