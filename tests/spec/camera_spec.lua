local camera = require "alula.camera"
local each_setting = require "support.settings"
local expect = require "support.expect"
local physics = require "alula.physics"
local vec3 = require "alula.vec3"

local DT = 1 / 120

local function degrees_between(a, b)
  return math.deg(math.atan2(a:cross(b):length(), a:dot(b)))
end

local function run(rig, input, seconds, dt, world)
  for _ = 1, math.floor(seconds / dt + 0.5) do
    rig:step(input, dt, world)
  end
end

local function miss(rig, target)
  return degrees_between(rig.forward, target - rig.position)
end

-- Steps at 120 Hz and gives the sharpest turn of either axis in one tick.
local function sharpest_turn(rig, ticks, input_at)
  local sharpest = 0
  for tick = 1, ticks do
    local forward, up = rig.forward, rig.up
    rig:step(input_at(tick), DT)
    local turn = math.max(degrees_between(forward, rig.forward), degrees_between(up, rig.up))
    assert(turn == turn and rig.position:length() < 1e5, "the rig is not finite")
    sharpest = math.max(sharpest, turn)
  end
  return sharpest
end

describe("a camera rig", function()
  each_setting(function(label, dt, origin)
    it("keeps its height and a level horizon while looking sideways " .. label, function()
      for _, target in ipairs { false, origin + { 3, 8, -5 } } do
        for _, elevation in ipairs { -1.3, 0, 0.6, 1.4 } do
          local rig, input = camera.rig {}, { anchor = origin, target = target or nil }
          run(rig, input, 3, dt)
          rig:look(0, elevation)
          rig:step(input, dt)
          local height = rig.position.y
          for _ = 1, 40 do
            rig:look(0.2, 0)
            rig:step(input, dt)
            assert.near(height, rig.position.y, 1e-6)
            assert.near(0, rig.forward:cross(rig.up).y, 1e-9)
          end
        end
      end
    end)

    it("puts a still target on the crosshair 2 s after locking or recentring " .. label, function()
      for _, range in ipairs { 1, 2, 7, 300 } do
        for _, elevation in ipairs { -85, -40, 0, 60, 85 } do
          for _, yaw in ipairs { 0, 2, math.pi } do
            local target = origin + vec3.heading(yaw, math.rad(elevation)) * range
            local rig = camera.rig { shoulder = yaw == 2 and -0.8 or 0.8 }
            local input = { anchor = origin, target = target }
            rig:step({ anchor = origin }, dt)
            run(rig, input, 2, dt)
            assert.near(0, miss(rig, target), 0.02)
            rig:look(3, -3)
            rig:step(input, dt)
            rig:recenter()
            run(rig, input, 2, dt)
            assert.near(0, miss(rig, target), 0.02)
          end
        end
      end
    end)

    it("keeps its near plane out of solids " .. label, function()
      local world = physics.world()
      world:add { shape = "box", size = { 1, 20, 20 }, position = origin + { 1.01, 0, 0 } }
      world:add { shape = "box", size = { 20, 1, 20 }, position = origin + { 0, -1.01, 0 } }
      world:add { shape = "box", size = { 20, 20, 0.01 }, position = origin + { 0, 0, 2 } }
      world:add { shape = "cylinder", radius = 0.3, height = 9, position = origin + { -2, 0, -1 } }
      local rig = camera.rig { height = 1 }
      for tick = 1, 600 do
        rig:look(0.05, 0.06 * math.cos(tick / 25))
        rig:step({ anchor = origin }, dt, world)
        assert.is_nil(world:nearest(rig.position, 0.299))
        assert.is_true(rig.position.z < origin.z + 2)
      end
    end)

    it("trails a steady turn by its lag " .. label, function()
      local rig, yaw = camera.rig { view = "chase", lag = 0.3 }, 0
      for _ = 1, 3 / dt do
        yaw = yaw + 0.5 * dt
        rig:step({ anchor = origin, forward = vec3.heading(yaw) }, dt)
      end
      assert.near(0.5 * 0.3, yaw - rig.yaw, 0.5 * dt)
    end)
  end)

  it("misses by 1.8° at 2 m with the shortcut", function()
    local rig, target = camera.rig { aim = "shortcut" }, vec3(0, 0, -2)
    run(rig, { anchor = vec3(), target = target }, 3, DT)
    assert.near(math.asin(0.4) - math.rad(1.78), rig.yaw, 1e-3)
  end)

  it("limits its offsets while locked, and not when free", function()
    local rig = camera.rig { shoulder = 0, offset_yaw = 0.4, offset_pitch = 0.2 }
    local input = { anchor = vec3(), target = { 0, 0, -9 } }
    rig:step(input, DT)
    rig:look(2, 2)
    rig:step(input, DT)
    assert.near(0.4, rig.yaw, 1e-9)
    assert.near(0.2, rig.pitch, 1e-9)
    rig:step({ anchor = vec3() }, DT)
    rig:look(2, 2)
    rig:step({ anchor = vec3() }, DT)
    assert.near(2.4, rig.yaw, 1e-9)
    assert.near(math.rad(85), rig.pitch, 1e-9)
  end)

  it("holds a moving target without lag", function()
    local rig, target = camera.rig {}, nil
    for tick = 1, 360 do
      target = vec3.heading(tick * DT * 2, 0.3) * 6
      rig:step({ anchor = vec3(), target = target }, DT)
    end
    assert.near(0, miss(rig, target), 0.02)
  end)

  it("never cuts when it locks, switches, releases or changes view", function()
    local rig, views = camera.rig {}, { "chase", "side", "free" }
    local targets =
      { vec3(0, 0, 5), false, vec3(0.1, 9, 0), vec3(0, -3, -0.2), false, vec3(-1, 0, 0) }
    local sharpest = sharpest_turn(rig, 3000, function(tick)
      if tick % 97 == 0 then rig:set { view = views[tick % 3 + 1], side_yaw = tick } end
      return {
        anchor = vec3(),
        forward = { 1, 0, 1 },
        target = targets[math.floor(tick / 41) % 6 + 1] or nil,
      }
    end)
    assert.is_true(sharpest > 2 and sharpest < 15, sharpest)
  end)

  it("passes over and through its target without a flip", function()
    for _, height in ipairs { 0, 0.01, 2 } do
      local rig = camera.rig {}
      assert.is_true(sharpest_turn(rig, 600, function(tick)
        return { anchor = { 0, height, (120 - tick) / 16 }, target = vec3() }
      end) < 15)
      assert.is_true(rig.up.y > 0.9)
      assert.near(0, miss(rig, vec3()), 0.02)
    end
  end)

  it("swaps shoulders smoothly", function()
    local rig = camera.rig {}
    rig:step({ anchor = vec3() }, DT)
    expect.near_vector({ 0.8, 0, 4 }, rig.position)
    rig:set { shoulder = -0.8 }
    rig:step({ anchor = vec3() }, DT)
    assert.is_true(rig.position.x > 0.65)
    run(rig, { anchor = vec3() }, 2, DT)
    expect.near_vector({ -0.8, 0, 4 }, rig.position, 1e-4)
  end)

  it("widens with speed, leads from the side, and rolls only when asked", function()
    local rig =
      camera.rig { view = "side", shoulder = 0, fov = 1, fov_gain = 0.3, look_ahead = 0.1 }
    local input = { anchor = vec3(), velocity = { 60, 0, 0 }, roll = 1 }
    run(rig, input, 3, DT)
    assert.near(1.3, rig.fov, 1e-6)
    expect.near_vector({ 6, 0, 4 }, rig.position, 1e-4)
    expect.near_vector({ 0, 1, 0 }, rig.up)
    rig:set { roll_follow = 0.5 }
    run(rig, input, 3, DT)
    assert.near(-math.sin(0.5), rig.up.x, 1e-6)
  end)

  it("interpolates its view, and cuts after a reset", function()
    local rig = camera.rig { shoulder = 0 }
    rig:step({ anchor = vec3() }, DT)
    rig:step({ anchor = { 2, 0, 0 } }, DT)
    expect.near_vector({ 0.5, 0, 4 }, rig:view(0.25).position)
    rig:reset()
    rig:reset()
    expect.near_vector({ 2, 0, 4 }, rig:view(0.25).position)
    expect.near_vector({ 2, 0, 4 }, rig.position)
    rig:step({ anchor = { 90, 0, 0 } }, DT)
    expect.near_vector({ 90, 0, 4 }, rig:view(0).position)
  end)

  it("stays put on a zero dt with the target on the anchor", function()
    local rig = camera.rig { shoulder = 0 }
    run(rig, { anchor = vec3(), target = vec3() }, 1, DT)
    rig:step({ anchor = vec3(), target = vec3() }, 0)
    expect.near_vector({ 0, 0, 4 }, rig.position)
  end)

  it("refuses wrong options, and changes nothing", function()
    local rig = camera.rig { shoulder = 0 }
    expect.raises(function()
      rig:set { boom = 9, sholder = 1 }
    end, "camera_spec.lua:", "'sholder'", "'shoulder'")
    expect.raises(function()
      rig:set { view = "top" }
    end, "free, chase, side")
    expect.raises(function()
      rig:step({ anchor = { 0, 0 / 0, 0 } }, DT)
    end, "anchor.y must be finite")
    rig:step({ anchor = vec3() }, DT)
    expect.near_vector({ 0, 0, 4 }, rig.position)
  end)
end)
