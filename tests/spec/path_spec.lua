local expect = require "support.expect"
local path = require "alula.path"
local signed_area = require("support.plane").signed_area

local function box(x1, y1, x2, y2)
  return { x1, y1, x2, y1, x2, y2, x1, y2 }
end

local function circle(radius, sides)
  local ring = {}
  for i = 1, sides do
    local angle = i * 2 * math.pi / sides
    ring[2 * i - 1], ring[2 * i] = radius * math.cos(angle), radius * math.sin(angle)
  end
  return ring
end

local function solids(...)
  local shapes = {}
  for i, ring in ipairs { ... } do
    shapes[i] = { ring }
  end
  return shapes
end

-- `rings` lists how many rings each shape has.
local function expect_shapes(shapes, rings, area, tolerance)
  local counts, total, perimeter = {}, 0, 0
  for i, shape in ipairs(shapes) do
    counts[i] = #shape
    for j, ring in ipairs(shape) do
      assert.equal(j == 1, signed_area(ring) > 0)
      total, perimeter = total + signed_area(ring), perimeter + path.track(ring):length()
    end
  end
  table.sort(counts)
  assert.same(rings, counts)
  assert.near(area, total, (tolerance or 0.01) * perimeter)
end

describe("combining shapes", function()
  it("unites triangles that share an edge", function()
    local united = path.union(solids({ 0, 0, 4, 1, 1, 5 }, { 4, 1, 6, 7, 1, 5 }))
    expect_shapes(united, { 1 }, 22.5, 0)
    assert.equal(8, #united[1][1])
  end)

  it("fills both halves of a bow tie", function()
    expect_shapes(path.union(solids { 0, 0, 4, 4, 4, 0, 0, 4 }), { 1, 1 }, 8, 0)
  end)

  it("keeps islands in holes, each hole with its own shape", function()
    local united = path.union {
      { box(3, 3, 7, 7), box(4, 4, 6, 6) },
      { box(0, 0, 10, 10), box(1, 1, 9, 9) },
    }
    expect_shapes(united, { 2, 2 }, 48, 0)
    for _, shape in ipairs(united) do
      assert.equal(signed_area(shape[1]) == 100 and -64 or -4, signed_area(shape[2]))
    end
  end)

  it("cuts and intersects", function()
    local a, b = solids(box(0, 0, 4, 4)), solids(box(1, 1, 2, 2), box(3, 3, 9, 9))
    expect_shapes(path.difference(a, b), { 2 }, 14, 0)
    expect_shapes(path.intersection(a, b), { 1, 1 }, 2, 0)
    assert.same({}, path.difference(a, a))
    assert.same({}, path.intersection(a, {}))
  end)

  it("gives nothing for nothing", function()
    local flat = solids({ 0, 0, 1, 1 }, { 0, 0, 1, 1, 3, 3 }, {}, { 2, 2, 2, 2, 2, 2 })
    for _, shapes in ipairs { {}, { {} }, flat, { { {}, box(0, 0, 1, 1) } } } do
      assert.same({}, path.union(shapes))
      assert.same({}, path.offset(shapes, 1.5, { fillet = 1 }))
    end
  end)
end)

describe("path.offset", function()
  it("grows a mirrored obstacle too", function()
    expect_shapes(path.offset(solids(box(0, 0, 4, 4), box(24, 1, 20, 3)), 1.5), { 1, 1 }, 80.14)
  end)

  it("ignores repeated points", function()
    for _, ring in ipairs { { 0, 0, 4, 0, 4, 0, 4, 4, 0, 4 }, { 0, 0, 4, 0, 4, 4, 0, 4, 0, 0 } } do
      local grown = path.offset(solids(ring), 1.5)
      expect_shapes(grown, { 1 }, 47.07)
      assert.is_true(#grown[1][1] / 2 < 64)
    end
  end)

  it("merges grown edges that coincide", function()
    expect_shapes(path.offset(solids(box(0, 0, 4, 4), box(7, 1, 11, 5)), 1.5), { 1 }, 94.14)
  end)

  it("keeps a courtyard until it is filled", function()
    local walls = solids(box(0, 0, 10, 1), box(0, 9, 10, 10), box(0, 0, 1, 10), box(9, 0, 10, 10))
    expect_shapes(path.offset(walls, 1.5), { 2 }, 142.07)
    expect_shapes(path.offset(walls, 4.5), { 1 }, 343.62)
  end)

  it("shrinks to almost nothing, and never comes back inside out", function()
    expect_shapes(path.offset(solids { 0, 0, 12, 0, 6, 5 }, -2), { 1 }, 0.189, 0.001)
    assert.same({}, path.offset(solids { 0, 0, 12, 0, 6, 5 }, -2.3))
    for sides = 3, 40 do
      for _, join in ipairs { "round", "miter", "bevel" } do
        assert.same({}, path.offset(solids(circle(1, sides)), -2.5, { join = join }))
      end
    end
  end)

  it("makes no spike at a tiny notch", function()
    local ring = { 0, 0, 5, -0.01, 5.01, -0.008, 5.02, -0.01, 10, 0, 5, 4 }
    local input, grown = path.track(ring), path.offset(solids(ring), 1.5)[1][1]
    for i = 1, #grown, 2 do
      assert.near(1.5, select(2, input:nearest(grown[i], grown[i + 1])), 0.01)
    end
  end)

  it("fillets inside corners", function()
    local corner = solids(box(0, 0, 10, 2), box(0, 0, 2, 10))
    expect_shapes(path.offset(corner, 1, { tolerance = 0.001 }), { 1 }, 78.93, 0.001)
    expect_shapes(path.offset(corner, 1, { tolerance = 0.001, fillet = 2 }), { 1 }, 79.79, 0.001)
    local square = { join = "miter", tolerance = 0.001, fillet = 2 }
    expect_shapes(path.offset(corner, 1, square), { 1 }, 84 - math.pi, 0.001)
    expect_shapes(path.offset(corner, 0, square), { 1 }, 40 - math.pi, 0.001)
  end)

  it("miters, bevels, and cuts off a long miter", function()
    expect_shapes(path.offset(solids(box(0, 0, 4, 4)), 1, { join = "miter" }), { 1 }, 36, 0)
    expect_shapes(path.offset(solids(box(0, 0, 4, 4)), 1, { join = "bevel" }), { 1 }, 34, 0)
    local needle = solids { 0, 0, -20, 1, -20, -1 }
    local cut = path.offset(needle, 1, { join = "miter", miter_limit = 3 })[1][1]
    assert.near(7, select(2, path.track(cut):nearest(10, 0)), 1e-4)
  end)

  it("takes a ring of two million points", function()
    local grown = path.offset(solids(circle(100, 2e6)), 1)
    expect_shapes(grown, { 1 }, math.pi * 101 ^ 2)
  end)
end)

describe("a track", function()
  local track = path.track(box(0, 0, 4, 2))

  it("is addressed by arc length, and wraps", function()
    assert.equal(12, track:length())
    assert.same({ 4, 1, 0, 1 }, { track:at(5) })
    assert.same({ track:at(1) }, { track:at(-23) })
  end)

  it("turns its tangent smoothly through corners, the first one too", function()
    local _, _, last_x, last_y = track:at(-1)
    for s = -1, 12, 0.001 do
      local _, _, x, y = track:at(s)
      assert(math.abs(x * x + y * y - 1) < 1e-12 and x * last_x + y * last_y > math.cos(0.01))
      last_x, last_y = x, y
    end
  end)

  it("finds the nearest point as a search of every place does", function()
    local ring = circle(10, 300)
    for i = 1, #ring do
      ring[i] = ring[i] + math.sin(i * i)
    end
    local rough = path.track(ring)
    for i = 1, 30 do
      local x, y = 14 * math.sin(i * 7), 14 * math.cos(i * 3)
      local function distance_at(s)
        local at_x, at_y = rough:at(s)
        return math.sqrt((at_x - x) ^ 2 + (at_y - y) ^ 2)
      end
      local s, distance = rough:nearest(x, y)
      assert.near(distance, distance_at(s), 1e-9)
      for other = 0, rough:length(), 0.1 do
        assert(distance_at(other) >= distance - 1e-9)
      end
    end
  end)
end)

describe("bad input to alula.path", function()
  local good = { box(0, 0, 1, 1) }

  local function refused(call, arguments, ...)
    expect.raises(function()
      call(unpack(arguments))
    end, "path_spec.lua:", ...)
  end

  it("names the shape and ring", function()
    for cause, ring in pairs {
      NaN = { 0, 0, 1, 0 / 0, 1, 1 },
      infinite = { 0, 0, math.huge, 0, 1, 1 },
      ["odd count"] = { 0, 0, 1, 0, 1 },
      ["outside the world"] = { 0, 0, 8193, 0, 1, 1 },
      ["not a string"] = { 0, 0, "1", 0, 1, 1 },
      ["flat list"] = 7,
    } do
      local shapes = { good, good, { good[1], ring } }
      refused(path.union, { shapes }, "shape 3, ring 2", cause)
      refused(path.offset, { shapes, 1 }, "shape 3, ring 2", cause)
      refused(path.difference, { {}, shapes }, "b: shape 3, ring 2", cause)
      refused(path.track, { ring }, "ring", cause)
    end
    refused(path.intersection, { { good } }, "b is missing")
    refused(path.track, { { 1, 1, 1, 1 } }, "two different points")
  end)

  it("names the option", function()
    refused(path.offset, { { good }, 1, { tolerance = 0 } }, "tolerance must be from 0.0001")
    refused(path.offset, { { good }, 1, { filet = 1 } }, "did you mean 'fillet'")
    refused(path.offset, { { good }, 1, { join = "mitre" } }, "did you mean 'miter'")
    refused(path.offset, { { good }, 0 / 0 }, "distance must be finite")
    refused(path.offset, { { good }, 8000, { join = "miter" } }, "past the limit")
  end)

  local function copies(shape, count)
    local shapes = {}
    for i = 1, count do
      shapes[i] = shape
    end
    return shapes
  end

  it("refuses too many points, given or made", function()
    refused(path.union, { copies({ circle(1, 1000) }, 1e5) }, "limit of " .. path.point_limit)
    refused(path.offset, { copies(good, 1000), 4000, { tolerance = 1e-4 } }, "tolerance", "limit")
  end)

  it("refuses a tangle", function()
    local ring = {}
    for i = 1, 20000 do
      ring[i] = 100 * math.sin(i * i)
    end
    refused(path.union, { solids(ring) }, "too tangled")
  end)
end)
