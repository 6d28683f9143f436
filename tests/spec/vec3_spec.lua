local expect = require "support.expect"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

describe("vec3", function()
  it("does arithmetic with vectors and lists, leaving its operands alone", function()
    local a = vec3(1, 2, 3)
    assert.equal(vec3(2, 4, 6), a + { 1, 2, 3 })
    assert.equal(vec3(-1, -2, -3), 2 * a - a * 3)
    assert.equal(vec3(0, 0, 1), vec3(1, 0, 0):cross { 0, 1, 0 })
    assert.equal(5, vec3(3, 4, 0):length())
    assert.equal(vec3(), vec3():normalized())
    assert.equal(vec3 { 1, 2, 3 }, a)
  end)

  it("faces -Z at yaw 0, and left at positive yaw", function()
    expect.near_vector({ 0, 0, -1 }, vec3.heading(0))
    expect.near_vector({ -1, 0, 0 }, vec3.heading(math.pi / 2))
    local yaw, pitch = vec3.heading(2, -0.5):angles()
    assert.near(2, yaw, 1e-12)
    assert.near(-0.5, pitch, 1e-12)
  end)

  it("names the caller's line for a wrong operand", function()
    expect.raises(function()
      local _ = vec3() + 1
    end, "vec3_spec.lua:", "expected a vector")
  end)
end)

describe("quat", function()
  it("turns -Z to the heading, and lowers the left wing with positive roll", function()
    expect.near_vector(vec3.heading(1, 0.4), quat.angles(1, 0.4, 2):rotate { 0, 0, -1 })
    assert.is_true(quat.angles(0, 0, 0.5):rotate({ -1, 0, 0 }).y < 0)
  end)

  it("is undone by its inverse", function()
    local q = quat.around({ 1, 2, 3 }, 1.1)
    expect.near_vector({ 4, 5, 6 }, (q:inverse() * q):rotate { 4, 5, 6 })
  end)
end)

describe("a vector that is changed in place", function()
  it("gets the same bits as from the operators", function()
    local v, p = vec3(1, 2, 3), vec3(0.4, -5, 6)
    local expected = (v + p * 0.001):normalized() * 30 + { 1, 0, 0 }
    assert.is_true(rawequal(v, v:add(p, 0.001):normalize():scale(30):add { 1, 0, 0 }))
    assert.equal(expected, v)
    assert.equal(vec3(), v:set({ 0, 0, 0 }):normalize())
  end)
end)
