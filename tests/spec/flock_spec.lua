local each_setting = require "support.settings"
local expect = require "support.expect"
local flock = require "alula.flock"
local quat = require "alula.quat"
local state = require "alula.native.state"
local vec3 = require "alula.vec3"

local DT = 1 / 120
local SWAY = { jitter = { 0, 0.05, 0.05 }, sway = { 0.6, 0, 0 }, sway_speed = { 2, 0, 0 } }
local AT_REST = { position = vec3() }

local function run(embers, leader, seconds, dt)
  for _ = 1, math.floor(seconds / dt + 0.5) do
    embers:step(leader, dt)
  end
end

local function column(rank)
  return 0, 0, 2 * rank
end

describe("a flock", function()
  each_setting(function(label, dt, origin)
    it("closes the gap to a still slot by exp(-rate t), down to 1 cm " .. label, function()
      local embers = flock.new { rate = 3 }
      local id = embers:add { position = origin + { 1, 20, 2 }, slot = { 1, 0, 2 } }
      for tick = 1, 2.5 / dt do
        embers:step({ position = origin }, dt)
        local wanted = 20 * math.exp(-3 * tick * dt)
        assert.near(wanted, embers:position(id):distance(origin + { 1, 0, 2 }), wanted * 0.002)
      end
    end)

    it("never makes a new follower jump " .. label, function()
      for _, follow in ipairs { "lerp", "seek" } do
        local embers = flock.new { follow = follow }
        embers:motion("wild", { sway = { 5, 5, 5 }, jitter = { 1, 1, 1 } })
        run(embers, { position = origin }, 1, dt)
        local id = embers:add { position = origin + { 0, 1, 0 }, slot = vec3(), motion = "wild" }
        expect.near_vector(origin + { 0, 1, 0 }, embers:position(id), 1e-6)
        embers:step({ position = origin }, dt)
        expect.near_vector(origin + { 0, 1, 0 }, embers:position(id), 28 * dt)
      end
    end)

    it("reaches its amplitude at 60 m/s as at rest " .. label, function()
      for _, speed in ipairs { 0, 60 } do
        local embers, widest, highest = flock.new {}, 0, 0
        embers:motion("sway", SWAY)
        local id = embers:add { position = origin, slot = vec3(), motion = "sway" }
        for tick = 1, 12 / dt do
          embers:step({ position = origin + { 0, 0, speed * tick * dt } }, dt)
          local offset = embers:position(id) - origin
          widest, highest =
            math.max(widest, math.abs(offset.x)), math.max(highest, math.abs(offset.y))
        end
        assert.near(0.6, widest, 0.002)
        assert.near(0.0475, highest, 0.0026)
      end
    end)

    it("seeks its slots without clumping or circling " .. label, function()
      local embers = flock.new { follow = "seek", formation = column }
      for i = 1, 12 do
        embers:add { position = origin + vec3.heading(i, i / 9) * 15 }
      end
      for tick = 1, 3 / dt do
        embers:step({ position = origin + vec3.heading(tick * dt * 3) * 10 }, dt)
      end
      run(embers, { position = origin }, 6, dt)
      for id = 1, 12 do
        expect.near_vector(origin + { column(id) }, embers:position(id), 0.01)
      end
    end)
  end)

  it("turns a seeker no faster than its turn rate", function()
    local embers = flock.new { follow = "seek", turn_rate = 2, rate = 1 }
    local id = embers:add { position = { 0, 0, 30 }, slot = vec3() }
    run(embers, AT_REST, 0.1, DT)
    run(embers, { position = { 30, 0, 27 } }, 0.25, DT)
    local heading = embers:position(id) - embers:position(id, 0)
    assert.near(-0.5, (heading:angles()), 0.01)
  end)

  it("puts slots and noise on the leader's axes, and snaps", function()
    local embers = flock.new { follow = "snap", fade_in = 0 }
    embers:motion("aside", function(time, index, speed)
      return index, time, speed
    end)
    local id = embers:add { slot = { 0, 0, 3 }, motion = "aside" }
    embers:step({ position = vec3(), rotation = quat.angles(math.pi / 2) }, 0.5)
    embers:step({ position = { 0, 0, 2 }, rotation = quat.angles(math.pi / 2) }, 0.5)
    expect.near_vector({ 3 + 4, 1, 2 - 1 }, embers:position(id), 1e-5)
  end)

  it("keeps noise within its amplitude for an hour, without flicker", function()
    local embers = flock.new {}
    embers:motion(
      "both",
      { jitter = { 0.1, 0.1, 0 }, sway = { 0.6, 0, 0 }, sway_speed = { 2, 0, 0 } }
    )
    local id, widest, sharpest, y = embers:add { slot = vec3(), motion = "both" }, 0, 0, 0
    for _ = 1, 3600 * 120 do
      embers:step(AT_REST, DT)
      local at = embers:position(id)
      assert(math.abs(at.x) <= 0.70001 and math.abs(at.y) <= 0.10001 and math.abs(at.z) < 1e-12)
      widest, sharpest, y = math.max(widest, at.x), math.max(sharpest, math.abs(at.y - y)), at.y
    end
    assert.is_true(widest > 0.69)
    assert.is_true(sharpest < 0.021)
  end)

  it("softens noise at the slot, and grows it with speed", function()
    local function amplitude(options, speed)
      local embers, widest = flock.new(options), 0
      embers:motion("quick", { sway = { 1, 0, 0 }, sway_speed = { 6, 0, 0 } })
      local id = embers:add { slot = vec3(), motion = "quick" }
      for tick = 1, 600 do
        embers:step({ position = { 0, 0, tick * DT * speed } }, DT)
        widest = math.max(widest, embers:position(id).x)
      end
      return widest
    end
    assert.near(math.sqrt(0.5), amplitude({ noise_at = "slot" }, 0), 0.02)
    assert.near(2.2, amplitude({ noise_growth = 0.02 }, 60), 0.01)
  end)

  it("lags a fast leader less with carry", function()
    local embers = flock.new { carry = 0.9 }
    local id = embers:add { slot = vec3() }
    for tick = 1, 480 do
      embers:step({ position = { 0, 0, -tick / 2 } }, DT)
    end
    assert.near(-240 + 1, embers:position(id).z, 0.05)
  end)

  local function swaying(seed, count)
    local embers = flock.new { seed = seed }
    embers:motion("sway", SWAY)
    for _ = 1, count do
      embers:add { slot = vec3(), motion = "sway" }
    end
    run(embers, AT_REST, 0.6, DT)
    return embers
  end

  it("keeps followers out of phase, the same way for the same seed", function()
    local a, b, other = swaying(1, 20), swaying(1, 20), swaying(2, 20)
    local sum = 0
    for id = 1, 20 do
      assert.equal(a:position(id), b:position(id))
      assert.not_equal(a:position(id), other:position(id))
      sum = sum + a:position(id).x
    end
    assert.near(0, sum / 20, 0.05)
  end)

  it("flies 100,000 followers", function()
    local embers = swaying(1, 100000)
    assert.equal(100000, embers:near(vec3(), 0.61))
    assert.near(50000, embers:near(vec3(), 0.6 * math.sqrt(0.5)), 1000)
  end)

  it("shows a changed motion on followers already flying, side by side with others", function()
    local embers = swaying(1, 9)
    embers:change(4, { motion = "none" })
    embers:motion("sway", function()
      return 0, 7, 0
    end)
    embers:step(AT_REST, DT)
    assert.equal(8, embers:near({ 0, 7, 0 }, 1e-4))
    expect.near_vector(vec3(), embers:position(4), 1e-4)
  end)

  it("closes ranks, but never moves a slot given by hand", function()
    local embers = flock.new { follow = "snap", formation = column }
    local first, by_hand = embers:add {}, embers:add { slot = { 5, 5, 5 } }
    local second, third = embers:add {}, embers:add {}
    embers:remove(second)
    embers:step(AT_REST, DT)
    assert.same({ first, by_hand, third }, embers:ids())
    expect.near_vector({ 0, 0, 2 }, embers:position(first))
    expect.near_vector({ 0, 0, 4 }, embers:position(third))
    embers:set {
      formation = function(rank, count)
        return rank, count, 0
      end,
    }
    embers:step(AT_REST, DT)
    expect.near_vector({ 2, 2, 0 }, embers:position(third))
    expect.near_vector({ 5, 5, 5 }, embers:position(by_hand))
  end)

  it("scatters followers, who wait to be collected once, into the next ranks", function()
    local embers = flock.new { formation = column }
    for _ = 1, 3 do
      embers:add {}
    end
    assert.equal(2, embers:scatter { count = 2, speed = 10 })
    assert.equal(0, embers:collect(vec3(), 99))
    local newcomer = embers:add {}
    run(embers, { position = { 100, 0, 0 } }, 5, DT)
    assert.near(5, embers:position(3):length(), 0.1)
    assert.equal(1, embers:collect(embers:position(3), 0.01))
    assert.equal(0, embers:collect(embers:position(3), 0.01))
    run(embers, AT_REST, 4, DT)
    expect.near_vector({ 0, 0, 4 }, embers:position(newcomer), 1e-3)
    expect.near_vector({ 0, 0, 6 }, embers:position(3), 1e-3)
    assert.same({ 2 }, embers:ids("loose"))
  end)

  it("sends followers to a point at its speed, and calls them back", function()
    local embers = flock.new { formation = column, send_speed = 20 }
    for _ = 1, 10 do
      embers:add {}
    end
    assert.equal(6, embers:send { to = { 40, 0, 0 }, count = 6 })
    run(embers, AT_REST, 1, DT)
    assert.equal(6, embers:near({ 19, 0, 0 }, 2))
    run(embers, AT_REST, 3, DT)
    assert.equal(6, embers:near({ 40, 0, 0 }, 0.1))
    embers:recall()
    run(embers, AT_REST, 3, DT)
    expect.near_vector({ 0, 0, 20 }, embers:position(10), 1e-3)
  end)

  it("is the same after a restore", function()
    local embers = swaying(3, 30)
    local saved = state.save(embers)
    local function play()
      embers:remove(7)
      embers:scatter { count = 4 }
      embers:add {}
      run(embers, { position = { 1, 2, 3 } }, 0.5, DT)
      return state.digest { embers }
    end
    local before, after = state.digest { embers }, play()
    assert.not_equal(before, after)
    state.restore(embers, saved)
    assert.equal(after, play())
  end)

  it("survives a motion that changes the flock, and a zero dt", function()
    local embers = flock.new { follow = "seek" }
    embers:motion("meddle", function(_, index)
      if index % 2 == 0 then embers:remove(index) end
      embers:add {}
      return 0, 0, 0
    end)
    for _ = 1, 40 do
      embers:add { position = { 1, 2, 3 }, motion = "meddle" }
    end
    embers:step(AT_REST, 0)
    assert.equal(60, embers:near({ 1, 2, 3 }, 1e-6))
  end)

  it("names what is wrong", function()
    local embers = swaying(1, 2)
    embers:remove(1)
    expect.raises(function()
      embers:position(1)
    end, "flock_spec.lua:", "follower 1 has been removed")
    expect.raises(function()
      embers:add { motion = "swya" }
    end, "did you mean 'sway'", "none, sway")
    expect.raises(function()
      embers:set { follow = "chase" }
    end, "lerp, snap, seek")
    embers:motion("sway", function()
      return 0 / 0, 0, 0
    end)
    expect.raises(function()
      embers:step(AT_REST, DT)
    end, "a motion returns must be finite")
    assert.equal(1, embers:near(vec3(), 1))
  end)
end)
