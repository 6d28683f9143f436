-- What lives in each land. Each faces −Z, and is animated by squashing it: a flier's wings are raised,
-- so that they beat.
local colors = require "art.colors"
local quat = require "alula.quat"
local shape = require "art.shape"

local hex = colors.hex
local FORWARD = quat.angles(0, -math.pi / 2)

---@param geometry art.Geometry
---@param length number
---@param girth number
---@param color number[]
---@param placement art.Placement it runs up Y from there
local function spindle(geometry, length, girth, color, placement)
  local profile = {
    { 0, 0, color },
    { girth * 0.8, length * 0.2, color },
    { girth, length * 0.7, color },
    { 0, length, color },
  }
  shape.add(geometry, shape.lathe(profile, 5), placement)
end

---A fan of triangles on each side, from the origin.
---@param geometry art.Geometry
---@param outline number[] x and z of the right wing's edge
---@param root number[]
---@param edge number[]
local function wings(geometry, outline, root, edge)
  for side = -1, 1, 2 do
    local middle = shape.vertex(geometry, 0, 0, 0, root)
    for i = 1, #outline, 2 do
      local last = shape.vertex(geometry, side * outline[i], 0.3 * outline[i], outline[i + 1], edge)
      if i > 1 then shape.triangle(geometry, middle, last - 1, last) end
    end
  end
end

---@param coat number[]
---@param girth number
---@param horns number radians by which they spread
---@return art.Geometry
local function beast(coat, girth, horns)
  local geometry = shape.new()
  spindle(geometry, 2.2, girth, coat, { position = { 0, 1.3, 1.1 }, rotation = FORWARD })
  spindle(
    geometry,
    1.2,
    girth * 0.45,
    coat,
    { position = { 0, 1.3, -0.6 }, rotation = quat.angles(0, -0.6) }
  )
  spindle(
    geometry,
    0.7,
    girth * 0.42,
    coat,
    { position = { 0, 2.1, -1 }, rotation = quat.angles(0, -1.9) }
  )
  for side = -1, 1, 2 do
    spindle(
      geometry,
      1.1,
      0.07,
      hex "#fff0d0",
      { position = { 0, 2.15, -1.15 }, rotation = quat.angles(0, 0.4, side * horns) }
    )
    for pair = -1, 1, 2 do
      local leg =
        { position = { side * girth * 0.5, 0, pair * 1.1 }, rotation = quat.angles(0, -0.4 * pair) }
      spindle(geometry, 1.5, girth * 0.26, colors.times(coat, 0.7), leg)
    end
  end
  return geometry
end

local creatures = {}

function creatures.gazelle()
  return beast(hex "#fff0d8", 0.38, 0.2)
end

function creatures.yak()
  return beast(hex "#503828", 0.85, 1.1)
end

function creatures.butterfly()
  local geometry = shape.new()
  local outline = { 0, -0.2, 0.7, -0.9, 1.2, -0.7, 1, 0, 0.4, 0.1, 0.9, 0.5, 0.5, 0.9, 0, 0.3 }
  wings(geometry, outline, hex "#303878", { 1.2, 1.05, 0.5 })
  return geometry
end

function creatures.crane()
  local geometry, white = shape.new(), hex "#ffffff"
  wings(geometry, { 0, -0.35, 1, -0.45, 2, 0.1, 1, 0.3, 0, 0.4 }, white, hex "#d0d4e0")
  spindle(geometry, 2.8, 0.12, white, { position = { 0, 0, 1.3 }, rotation = FORWARD })
  return geometry
end

function creatures.bat()
  local geometry = shape.new()
  local outline = { 0, -0.4, 0.6, -0.5, 1.5, 0.2, 1, 0, 0.8, 0.4, 0.5, 0.1, 0, 0.5 }
  wings(geometry, outline, { 1.5, 0.5, 0.15 }, hex "#180c10")
  return geometry
end

function creatures.pilgrim()
  local robe = hex "#f0dcc0"
  local cloak = {
    { 0, 0, robe },
    { 0.6, 0, robe },
    { 0.25, 1.7, robe },
    { 0.8, 1.65, colors.bark },
    { 0, 2.15, colors.bark },
  }
  local geometry = shape.lathe(cloak, 6)
  spindle(
    geometry,
    2.8,
    0.04,
    colors.bark,
    { position = { 0.3, 0.6, -0.3 }, rotation = quat.angles(0, -0.35) }
  )
  spindle(geometry, 0.6, 0.22, { 2.4, 1.5, 0.5 }, { position = { 0.3, 2.5, -1.25 } })
  return geometry
end

function creatures.manta()
  local geometry = shape.new()
  local outline =
    { 0, -0.6, 0.25, -0.9, 0.4, -0.55, 0.9, -0.3, 1.5, 0.3, 0.6, 0.3, 0.06, 0.7, 0, 2.2 }
  wings(geometry, outline, hex "#f0f8e8", hex "#286c8c")
  return geometry
end

function creatures.fish()
  local geometry, scales = shape.new(), hex "#ffb878"
  spindle(geometry, 2, 0.3, scales, { position = { 0, 0, 1 }, rotation = FORWARD })
  wings(
    geometry,
    { 0, -0.4, 1, 0.4, 0.1, 0.1, 0.05, 0.9, 0.45, 1.4, 0, 1.1 },
    scales,
    hex "#ffffff"
  )
  return geometry
end

function creatures.boat()
  local geometry, wood = shape.new(), hex "#7c4830"
  spindle(geometry, 4.4, 0.7, wood, { position = { 0, 0.15, 2.2 }, rotation = FORWARD })
  spindle(geometry, 5.4, 0.06, wood, { position = { 0, 0.3, -0.3 } })
  for color, corner in pairs { ["#fff0d8"] = { 0.9, 2.1 }, ["#e05838"] = { -0.4, -2.1 } } do
    local x, z, cloth = corner[1], corner[2], hex(color)
    local foot = shape.vertex(geometry, 0, 1.1, -0.3, cloth)
    local head = shape.vertex(geometry, 0, 5.5, -0.3, cloth)
    shape.triangle(geometry, foot, head, shape.vertex(geometry, x, 1.1, z, cloth))
  end
  return geometry
end

function creatures.jelly()
  local rim, bell = { 0.7, 1.5, 1.7 }, { 0.75, 0.6, 1.3 }
  local geometry =
    shape.lathe({ { 0, 0.3, rim }, { 1, 0, rim }, { 0.8, 0.6, bell }, { 0, 0.95, bell } }, 7)
  for i = 1, 5 do
    local hung = { position = { 0.5 * math.cos(i * 1.26), 0.2, 0.5 * math.sin(i * 1.26) } }
    hung.rotation = quat.angles(i * 2, math.pi - 0.1)
    spindle(geometry, 2 + i % 3 * 0.6, 0.05, rim, hung)
  end
  return geometry
end

return creatures
