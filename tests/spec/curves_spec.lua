local ease = require "alula.ease"
local expect = require "support.expect"
local flying = require "support.flying"
local noise = require "alula.noise"
local spline = require "alula.spline"
local state = require "alula.native.state"
local vec3 = require "alula.vec3"

local near, above, below = flying.near, flying.above, flying.below

local UNEVEN = { { 0, 0, 0 }, { 1, 0, 0.5 }, { 300, 40, 0 }, { 302, 41, 30 }, { 100, -9, 200 } }

describe("a spline", function()
  it("passes through its points, and moves one metre for each metre of distance", function()
    for _, closed in ipairs { false, true } do
      local curve = spline.new(UNEVEN, { closed = closed })
      for _, point in ipairs(UNEVEN) do
        expect.near_vector(point, curve:at((curve:nearest(point))), 1e-4)
      end
      for distance = 0, curve.length - 0.01, 0.37 do
        local here, direction = curve:at(distance)
        local move = curve:at(distance + 0.001) - here
        near(0.001, move:length(), 1e-5)
        below(0.01, flying.angle(move, direction))
      end
    end
  end)

  it("is as long as the circle that its points lie on, and wraps round it", function()
    local ring = {}
    for i = 0, 32 do
      ring[i + 1] = vec3.heading(i * math.pi / 16) * 100
    end
    local curve = spline.new(ring, { closed = true })
    near(200 * math.pi, curve.length, 0.05)
    expect.near_vector(curve:at(10), curve:at(10 - 3 * curve.length), 1e-9)
    local points = curve:points(10)
    assert.equal(64, #points)
    expect.near_vector(points[1], points[64], 1e-9)
  end)

  it("stops at its ends if it is open", function()
    local curve = spline.new(UNEVEN)
    expect.near_vector(UNEVEN[1], (curve:at(-5)), 1e-9)
    expect.near_vector(UNEVEN[5], (curve:at(1e6)), 1e-6)
  end)

  it("finds a place at least as near as any that a search finds", function()
    local curve = spline.new(UNEVEN)
    local samples = curve:points(0.25)
    math.randomseed(3)
    for _ = 1, 50 do
      local point = vec3(math.random(-50, 350), math.random(-50, 50), math.random(-50, 250))
      local distance, gap = curve:nearest(point)
      near(gap, curve:at(distance):distance(point), 1e-4)
      for _, sample in ipairs(samples) do
        above(gap - 1e-6, sample:distance(point))
      end
    end
  end)

  it("is hashed by its points", function()
    assert.equal(state.digest { spline.new(UNEVEN) }, state.digest { spline.new(UNEVEN) })
    assert.not_equal(
      state.digest { spline.new(UNEVEN) },
      state.digest { spline.new(UNEVEN, { closed = true }) }
    )
  end)

  it("names what is wrong", function()
    expect.raises(function()
      spline.new { { 1, 2, 3 }, { 1, 2, 3 } }
    end, "curves_spec.lua:", "two different points")
    expect.raises(function()
      spline.new { { 1, 2, 3 }, { 1, 2 } }
    end, "points[2] must be a vector")
    expect.raises(function()
      spline.new(UNEVEN):points(1e-4)
    end, "the limit is 100000")
  end)
end)

describe("easing", function()
  it("runs from 0 to 1 with no jump, and out mirrors in", function()
    assert.equal(23, #ease.names())
    for _, name in ipairs(ease.names()) do
      assert.same({ 0, 1 }, { ease.at(name, -1), ease.at(name, 1) })
      for i = 0, 999 do
        near(ease.at(name, i / 1000), ease.at(name, (i + 1) / 1000), 0.02)
        local mirror = name:find("^out_") and name:gsub("^out_", "in_")
        if mirror then near(1 - ease.at(mirror, 1 - i / 1000), ease.at(name, i / 1000), 1e-12) end
      end
    end
  end)

  it("has the usual shapes", function()
    near(0.125, ease.at("in_cubic", 0.5), 1e-15)
    near(0.125, ease.at("in_out_quad", 0.25), 1e-15)
    near(math.sqrt(0.5), ease.at("out_sine", 0.5), 1e-15)
    near(1.1, ease.at("out_back", 0.58), 1e-3)
    near(1, ease.at("out_bounce", 1 / 2.75), 1e-12)
    near(0.75, ease.at("out_bounce", 1.5 / 2.75), 1e-12)
    expect.raises(function()
      ease.at("out_qaud", 0)
    end, "curves_spec.lua:", "did you mean 'out_quad'")
  end)
end)

describe("noise", function()
  it("is smooth, centred and wide, even at whole numbers", function()
    for _, z in ipairs { false, 3 } do
      local field, sum, low, high = noise.new { seed = 5 }, 0, 0, 0
      for i = 0, 9999 do
        local x, y = i % 100 - 50, math.floor(i / 100) - 50
        local value = field:at(x, y, z or nil)
        near(value, field:at(x + 0.001, y - 0.001, z or nil), 0.006)
        sum, low, high = sum + value, math.min(low, value), math.max(high, value)
      end
      near(0, sum / 10000, 0.02)
      assert.is_true(low >= -1 and low < -0.6 and high <= 1 and high > 0.6)
    end
  end)

  it("has no step at the edges of its cells", function()
    local field = noise.new { octaves = 3, ridged = true }
    for i = -3000, 3000 do
      near(field:at(i / 1000, i / 700), field:at((i + 1) / 1000, (i + 1) / 700), 0.03)
      near(field:at(1, i / 900, i / 700), field:at(1, (i + 1) / 900, (i + 1) / 700), 0.03)
    end
  end)

  it("repeats for one seed, and is unrelated for the next", function()
    local a, again, b = noise.new { seed = 1 }, noise.new { seed = 1 }, noise.new { seed = 2 }
    local shared, own = 0, 0
    for x = 0, 4000, 0.9 do
      assert(a:at(x) == again:at(x))
      shared, own = shared + a:at(x) * b:at(x), own + a:at(x) * a:at(x)
    end
    near(0, shared / own, 0.06)
  end)

  it("names a wrong option", function()
    expect.raises(function()
      noise.new { octaves = 0 }
    end, "curves_spec.lua:", "noise.new: octaves must be from 1 to 12")
  end)
end)
