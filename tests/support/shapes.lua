-- Collider options for tests of physics and flight.
local shapes = {}

-- A closed, lumpy ball of 2·segments² triangles, with its seam and poles left unwelded.
function shapes.rock(radius, segments, lumpiness)
  local vertices, indices = {}, {}
  for row = 0, segments do
    for column = 0, segments do
      local down, around = math.pi * row / segments, 2 * math.pi * column / segments
      local x, y = math.sin(down) * math.cos(around), math.cos(down)
      local z = math.sin(down) * math.sin(around)
      local reach = radius * (1 + (lumpiness or 0) * math.sin(5 * x + 3 * y) * math.cos(4 * z))
      for _, part in ipairs { x, y, z } do
        vertices[#vertices + 1] = part * reach
      end
      if row < segments and column < segments then
        local here = row * (segments + 1) + column + 1
        local below = here + segments + 1
        for _, index in ipairs { here, here + 1, below, here + 1, below + 1, below } do
          indices[#indices + 1] = index
        end
      end
    end
  end
  return { shape = "mesh", vertices = vertices, indices = indices }
end

-- An open square at y = 0, of two triangles that meet along x = z.
function shapes.sheet(half)
  return {
    shape = "mesh",
    vertices = { -half, 0, -half, half, 0, -half, half, 0, half, -half, 0, half },
    indices = { 1, 3, 2, 1, 4, 3 },
  }
end

function shapes.with(options, more)
  for key, value in pairs(more) do
    options[key] = value
  end
  return options
end

return shapes
