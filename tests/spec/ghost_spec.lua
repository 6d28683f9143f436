local expect = require "support.expect"
local flight = require "alula.flight"
local ghost = require "alula.ghost"

describe("a ghost", function()
  it("gives back the poses that were sampled, and blends between them", function()
    local first = flight.body { position = { 1, 2, 3 }, yaw = 3.1, pitch = 0.4, roll = -0.7 }
    local second = flight.body { position = { 1, 2, 13 }, yaw = -3.1, pitch = 0.4, roll = -0.7 }
    local read = ghost.read(ghost.sample(first) .. " " .. ghost.sample(second), 0.5)
    local start, middle = read:at(0), read:at(0.25)
    assert.equal(0.5, read.duration)
    assert.near(3.1, start.yaw, 1e-9)
    assert.near(0.4, start.pitch, 1e-9)
    assert.near(-0.7, start.roll, 1e-9)
    assert.same({ 8, 20 }, { middle.position.z, middle.speed })
    assert.near(math.pi, math.abs(middle.yaw), 1e-6)
    assert.is_nil(read:at(0.51))
  end)

  it("jumps at a respawn, and has no pose where a sample is damaged", function()
    local far = "5000.0,0.0,0.0,0.00,0.00,0.00"
    local read = ghost.read({ "0.0,0.0,0.0,0.00,0.00,0.00", far, "oops", far }, 0.2)
    assert.equal(0, read:at(0.1).position.x)
    assert.is_nil(read:at(0.5))
  end)

  it("names what is wrong with its arguments", function()
    expect.holds(select(2, pcall(ghost.read, "", 0)), "the interval must be")
    expect.holds(select(2, pcall(ghost.read, 5, 1)), "must be text or a list")
    expect.holds(select(2, pcall(ghost.sample, {})), "needs a body")
  end)
end)
