-- The kind `block`: a flat outline made solid, as the editor's outline tool draws it.
local graphics = require "alula.graphics"
local quat = require "alula.quat"

local FLAT = quat.angles(0, -math.pi / 2)

---@param a number[]
---@param b number[]
---@param c number[]
---@return number area twice the triangle's; positive if it winds counter-clockwise
local function area(a, b, c)
  return (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])
end

---@param ring number[][] counter-clockwise
---@return number[][][] triangles that fill it, found by clipping ears
local function triangulate(ring)
  local left, triangles, at, tried = { unpack(ring) }, {}, 1, 0
  while #left > 2 and tried <= #left do
    at = at % #left + 1
    local a, b, c = left[(at - 2) % #left + 1], left[at], left[at % #left + 1]
    local is_ear = area(a, b, c) >= 0
    for _, p in ipairs(is_ear and left or {}) do
      local is_inside = area(a, b, p) >= 0 and area(b, c, p) >= 0 and area(c, a, p) >= 0
      if is_inside and p ~= a and p ~= b and p ~= c then is_ear = false end
    end
    tried = is_ear and 0 or tried + 1
    if is_ear then table.insert(triangles, { a, table.remove(left, at), c }) end
  end
  return triangles
end

---@param outline number[]
---@param height number
---@return alula.Mesh
local function prism(outline, height)
  local ring, winding, vertices = {}, 0, {}
  for i = 1, #outline / 2 do
    ring[i] = { outline[2 * i - 1], outline[2 * i] }
    if i > 2 then winding = winding + area(ring[1], ring[i - 1], ring[i]) end
  end
  for i = 1, winding < 0 and #ring / 2 or 0 do
    ring[i], ring[#ring + 1 - i] = ring[#ring + 1 - i], ring[i]
  end
  ---@param side 1|-1
  ---@param ... number[]
  local function add(side, ...)
    for _, point in ipairs { ... } do
      table.move({ point[1], side * height / 2, -point[2] }, 1, 3, #vertices + 1, vertices)
    end
  end
  for _, triangle in ipairs(triangulate(ring)) do
    add(1, unpack(triangle))
    add(-1, triangle[3], triangle[2], triangle[1])
  end
  for i, a in ipairs(ring) do
    local b = ring[i % #ring + 1]
    add(-1, a, b)
    add(1, b, b, a)
    add(-1, a)
  end
  return graphics.mesh { vertices = vertices }
end

---@param game alula.game
return function(game)
  game.define("kind", "block", {
    options = {
      outline = { -15, -15, 15, -15, 15, 15, -15, 15 },
      height = 40,
      color = "#b7a08c",
      surface = "wall",
    },
    choices = { surface = { "wall", "slick", "ground" } },
    build = function(options)
      local solid = { shape = "prism", outline = options.outline, depth = options.height }
      solid.rotation, solid.surface = FLAT, options.surface
      local material = graphics.material { color = options.color }
      return {
        mesh = prism(options.outline, options.height),
        material = material,
        colliders = { solid },
      }
    end,
    draw = function(block, alpha)
      local position, rotation = block:pose(alpha)
      graphics.draw(
        block.parts.mesh,
        { position = position, rotation = rotation, material = block.parts.material }
      )
    end,
  })
end
