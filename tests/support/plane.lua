-- Measures the shapes of alula.path without its help.
local plane = {}

local function edges(ring)
  local at = -1
  return function()
    at = at + 2
    if at > #ring then return nil end
    local to = (at + 1) % #ring + 1
    return ring[at], ring[at + 1], ring[to], ring[to + 1]
  end
end

function plane.signed_area(ring)
  local sum = 0
  for x1, y1, x2, y2 in edges(ring) do
    sum = sum + x1 * y2 - x2 * y1
  end
  return sum / 2
end

function plane.area(shapes)
  local sum = 0
  for _, shape in ipairs(shapes) do
    for _, ring in ipairs(shape) do
      sum = sum + plane.signed_area(ring)
    end
  end
  return sum
end

function plane.covers(shapes, x, y)
  local inside = false
  for _, shape in ipairs(shapes) do
    for _, ring in ipairs(shape) do
      for x1, y1, x2, y2 in edges(ring) do
        if (y1 > y) ~= (y2 > y) and x1 + (y - y1) / (y2 - y1) * (x2 - x1) > x then
          inside = not inside
        end
      end
    end
  end
  return inside
end

return plane
