-- Builds simple coloured models out of hulls and wings, and writes them as glTF.
local Gltf = require "lib.gltf"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

---@class tools.Solids
---@field private parts table<string, {positions: number[], colors: number[]}> by material
---@field material "paint"|"glass"|"lamp" of what is added next
---@field at alula.Vec3 where what is added next goes
---@field turn alula.Quat and how it is turned
local Solids = {}
Solids.__index = Solids

local MATERIALS = {
  { name = "paint", roughness = 0.55 },
  { name = "glass", roughness = 0.15 },
  { name = "lamp", roughness = 1, emissive = { 1, 0.75, 0.35 } },
}

---@return tools.Solids
function Solids.new()
  return setmetatable({ parts = {}, material = "paint", at = vec3(), turn = quat() }, Solids)
end

---@param at? alula.Vector
---@param turn? alula.Quat
---@return tools.Solids
function Solids:from(at, turn)
  self.at, self.turn = vec3(at or { 0, 0, 0 }), turn or quat()
  return self
end

---@param color string "#rrggbb"
---@param ... alula.Vector the corners of a flat face, counter-clockwise from outside
function Solids:face(color, ...)
  self.parts[self.material] = self.parts[self.material] or { positions = {}, colors = {} }
  local part, corners = self.parts[self.material], { ... }
  for i = 3, #corners do
    local a, b, c = vec3(corners[1]), vec3(corners[i - 1]), vec3(corners[i])
    for _, corner in ipairs((b - a):cross(c - a):length() > 1e-9 and { a, b, c } or {}) do
      for axis, value in ipairs { (self.at + self.turn:rotate(corner)):unpack() } do
        table.insert(part.positions, value)
        table.insert(part.colors, (tonumber(color:sub(2 * axis, 2 * axis + 1), 16) / 255) ^ 2.2)
      end
    end
  end
end

---Joins rings of points, and closes both ends.
---@param rings alula.Vec3[][]
---@param color fun(ring: integer, side: integer): string
function Solids:skin(rings, color)
  local sides, last = #rings[1], {}
  for ring = 1, #rings - 1 do
    local near, far = rings[ring], rings[ring + 1]
    for side = 1, sides do
      local beside = side % sides + 1
      self:face(color(ring, side), near[side], near[beside], far[beside], far[side])
    end
  end
  for side = 1, sides do
    last[side] = rings[1][sides + 1 - side]
  end
  self:face(color(1, 1), unpack(last))
  self:face(color(#rings - 1, 1), unpack(rings[#rings]))
end

---A body along Z. Each station is z, half its width, half its height, its y, and the colours of the
---top and the belly from there back.
---@param stations any[][]
---@param sides? integer
function Solids:hull(stations, sides)
  sides = sides or 10
  local rings = {}
  for i, station in ipairs(stations) do
    rings[i] = {}
    for side = 1, sides do
      local angle = 2 * math.pi * side / sides
      local x, y = station[2] * math.cos(angle), station[3] * math.sin(angle)
      rings[i][side] = vec3(x, y + station[4], station[1])
    end
  end
  self:skin(rings, function(ring, side)
    local is_belly = math.sin(2 * math.pi * (side + 0.5) / sides) < -0.4
    return is_belly and stations[ring][6] or stations[ring][5]
  end)
end

local AEROFOIL = { { 0, 0 }, { 0.12, 0.7 }, { 0.4, 1 }, { 1, 0 }, { 0.4, -0.35 }, { 0.12, -0.4 } }

---A wing along X, on both sides unless it is a fin. Each section is x, y, the z of its leading edge,
---its chord, and its colour from there outward.
---@param sections any[][]
---@param is_fin? boolean
function Solids:wing(sections, is_fin)
  for mirror = 1, is_fin and 1 or -1, -2 do
    local rings = {}
    for i, section in ipairs(sections) do
      rings[i] = {}
      for corner, point in ipairs(AEROFOIL) do
        local chord = section[4]
        local at = vec3(mirror * section[1], section[2] + 0.09 * chord * point[2], 0)
        at.z = section[3] + chord * point[1]
        rings[i][mirror > 0 and corner or #AEROFOIL + 1 - corner] = at
      end
    end
    self:skin(rings, function(ring)
      return sections[ring][5]
    end)
  end
end

---@param from alula.Vector
---@param to alula.Vector
---@param radius number
---@param color string
function Solids:rod(from, to, radius, color)
  local at, turn, along = self.at, self.turn, vec3(from) - to
  self:from(at + turn:rotate(from), turn * quat.angles(along:angles()))
  self:hull({ { 0, radius, radius, 0, color }, { along:length(), radius, radius, 0 } }, 5)
  self:from(at, turn)
end

---A hoop of radius 1 that faces along Z.
---@param thickness number
---@param color fun(segment: integer): string
function Solids:hoop(thickness, color)
  local rings = {}
  for segment = 0, 32 do
    local out = quat.around({ 0, 0, 1 }, -segment * math.pi / 16)
    rings[segment + 1] = {}
    for side = 1, 6 do
      local angle = side * math.pi / 3
      local point = vec3(1 + thickness * (1 + math.cos(angle)), 0, thickness * math.sin(angle))
      rings[segment + 1][side] = out:rotate(point)
    end
  end
  self:skin(rings, color)
end

---@param path string
function Solids:write(path)
  local gltf, primitives = Gltf.new(), {}
  for _, look in ipairs(MATERIALS) do
    local part = self.parts[look.name]
    primitives[#primitives + 1] = part
      and {
        material = gltf:add("materials", {
          name = look.name,
          emissiveFactor = look.emissive,
          pbrMetallicRoughness = { metallicFactor = 0, roughnessFactor = look.roughness },
        }),
        attributes = {
          POSITION = gltf:accessor(part.positions, "VEC3", { bounded = true }),
          COLOR_0 = gltf:accessor(part.colors, "VEC3"),
        },
      }
  end
  gltf:add("nodes", { name = "model", mesh = gltf:add("meshes", { primitives = primitives }) })
  local file = assert(io.open(path, "wb"))
  assert(file:write(gltf:glb()))
  assert(file:close())
end

return Solids
