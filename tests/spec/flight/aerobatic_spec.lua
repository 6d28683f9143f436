local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local everywhere = flying.everywhere(it)
local near, above, below, angle = flying.near, flying.above, flying.below, flying.angle

local RATES = { speed = 40, pitch_rate = math.pi / 2, yaw_rate = math.pi / 4, roll_rate = math.pi }

local function turn_between(a, b)
  local q = a:inverse() * b
  return 2 * math.atan2(vec3(q.x, q.y, q.z):length(), math.abs(q.w))
end

local function random_rotation()
  return quat.around(
    { math.random() - 0.5, math.random() - 0.5, math.random() - 0.5 },
    math.random() * 6
  )
end

describe("aerobatic flight", function()
  everywhere("turns evenly about each of its own axes, from any rotation", function(scene)
    local mode = flight.aerobatic(RATES)
    math.randomseed(1)
    local starts =
      { quat(), quat.angles(1, math.pi / 2), quat.angles(0, -math.pi / 2, 2), random_rotation() }
    for _, start in ipairs(starts) do
      for name, axis in pairs { pitch = { 1, 0, 0 }, yaw = { 0, 1, 0 }, roll = { 0, 0, 1 } } do
        local body, rate = scene:body { rotation = start }, RATES[name .. "_rate"]
        scene:fly(body, mode, { [name] = 1 }, 2 * math.pi / rate, function(_, move, time)
          below(1e-9, turn_between(start * quat.around(axis, rate * time), body.rotation))
          near(40 * scene.dt, move:length(), 1e-9)
        end)
        if name ~= "roll" then below(1e-6, scene:place(body):length()) end
      end
    end
  end)

  everywhere("flies inverted for as long as it is left", function(scene)
    local body = scene:body { roll = math.pi }
    scene:fly(body, flight.aerobatic(RATES), {}, 10)
    expect.near_vector({ 0, 0, -400 }, scene:place(body), 1e-6)
    expect.near_vector({ 0, -1, 0 }, body.up)
    expect.near_vector({ -1, 0, 0 }, body.right)
  end)

  it("is drawn smoothly over the vertical", function()
    local body, mode = flight.body {}, flight.aerobatic(RATES)
    for tick = 1, 500 do
      body:step(mode, { pitch = 1 }, 1 / 119)
      local wanted = quat.around({ 1, 0, 0 }, RATES.pitch_rate * (tick - 0.5) / 119)
      below(1e-9, turn_between(wanted, select(2, body:pose(0.5))))
    end
  end)

  everywhere("settles at the throttle's speed, by response or by drag", function(scene)
    for _, lag in ipairs { {}, { response = 2 }, { drag = 0.03 } } do
      local mode, body = flight.aerobatic { min_speed = 20, max_speed = 80 }, scene:body {}
      mode:set(lag)
      for throttle, speed in pairs { [-1] = 20, [0] = 40, [0.5] = 60, [1] = 80 } do
        scene:fly(body, mode, { throttle = throttle }, 10)
        near(speed, body.speed, 0.01)
      end
    end
  end)

  everywhere("holds its height with level wings, and trades it for speed", function(scene)
    local mode, body = flight.aerobatic { gravity = 10, drag = 0.01 }, scene:body { speed = 40 }
    scene:fly(body, mode, {}, 20)
    near(0, scene:place(body).y, 1e-6)
    body:set { pitch = -math.pi / 6 }
    scene:fly(body, mode, {}, 20)
    near(math.sqrt(40 * 40 + 5 / 0.01), body.speed, 0.01)
  end)

  everywhere("turns toward its low wing, and sinks when banked or inverted", function(scene)
    local body = scene:body { roll = math.pi / 6 }
    scene:fly(body, flight.aerobatic { lift = 20 }, {}, 2)
    near(2 * 20 * 0.5 / 40, body.yaw, 1e-6)
    near(0, body.pitch, 1e-9)
    body = scene:body { roll = math.pi }
    scene:fly(body, flight.aerobatic { gravity = 10 }, {}, 0.2)
    near(-0.2 * 20 / 40, body.pitch, 1e-3)
  end)

  everywhere("stalls in a climb, drops its nose and recovers", function(scene)
    local mode = flight.aerobatic { gravity = 10, drag = 0.003, stall_speed = 20 }
    for _, pitch in ipairs { 1.2, math.pi / 2 } do
      local body, stalls, lowest = scene:body { speed = 40, pitch = pitch }, 0, 0
      scene:fly(body, mode, {}, 15, function(report)
        stalls, lowest = stalls + (report.stalled and 1 or 0), math.min(lowest, body.pitch)
      end)
      assert.same({ 1, false }, { stalls, body.stalled })
      below(-0.3, lowest)
    end
  end)

  everywhere("levels itself when let go, but not during a loop", function(scene)
    local mode = flight.aerobatic { level_response = 2, pitch_level_response = 1 }
    local body = scene:body { roll = math.pi, pitch = 0.8 }
    scene:fly(body, mode, {}, 10)
    expect.near_vector({ 0, 1, 0 }, body.up, 1e-3)
    body = scene:body {}
    scene:fly(body, mode, { pitch = 1 }, 2)
    expect.near_vector({ 0, -1, 0 }, body.up, 1e-6)
  end)

  everywhere("lags, slips and bleeds speed only when asked", function(scene)
    local body = scene:body { speed = 40 }
    scene:fly(body, flight.aerobatic { slip = 1, recovery = 0 }, { pitch = 1 }, 2)
    expect.near_vector({ 0, 0, 1 }, body.forward, 1e-6)
    expect.near_vector({ 0, 0, -40 }, body.velocity, 1e-6)
    body = scene:body { speed = 40 }
    scene:fly(body, flight.aerobatic { steer_response = 2, pitch_rate = 1 }, { pitch = 1 }, 1)
    near(1 - (1 - math.exp(-2)) / 2, body.pitch, 0.02)
    body = scene:body { speed = 40 }
    scene:fly(body, flight.aerobatic { turn_drag = 0.2, response = 1e-6 }, { pitch = 1 }, 1)
    near(40 * math.exp(-0.2 * math.pi / 2), body.speed, 0.1)
  end)

  everywhere("deflects, stops at and rides a wall, upside down too", function(scene)
    scene:box({ 0, 0, -60 }, { 2000, 2000, 0.01 })
    for _, walls in ipairs { "deflect", "stop", "ride" } do
      local body, met = scene:body { yaw = 0.3, roll = math.pi }, false
      local rotation = body.rotation
      scene:fly(body, flight.aerobatic { walls = walls }, {}, 3, function(report, move)
        met = met or report.hit or report.joined
        if walls ~= "stop" then near(40 * scene.dt, move:length(), 0.02 * 40 * scene.dt) end
        below(40 * scene.dt, turn_between(rotation, body.rotation))
        rotation = body.rotation
      end)
      assert.is_true(met and scene:place(body).z > -60)
      assert.equal(walls == "ride", body.riding ~= nil)
      below(-0.99, body.up.y)
    end
  end)

  it("follows any mode, and is followed by any, without a jump", function()
    local aerobatic, dt = flight.aerobatic(RATES), 1 / 120
    for _, other in ipairs(flying.all_modes "deflect") do
      for _, ticks in ipairs { 30, 120, 200, 330 } do
        local body = flight.body { speed = 15 }
        for leg, mode in ipairs { other, aerobatic, other } do
          for tick = 1, ticks do
            local velocity, rotation = body.velocity, body.rotation
            body:step(mode, { pitch = leg == 2 and 1 or 0 }, dt)
            if leg > 1 and tick == 1 then below(3, velocity:distance(body.velocity)) end
            below(math.rad(25), turn_between(rotation, body.rotation))
          end
        end
        above(0.9, ticks < 200 and 1 or math.cos(body.roll))
      end
    end
  end)

  it("lets a custom mode set the rotation", function()
    local mode = flight.custom {
      step = function(body, _, dt)
        body:set { rotation = body.rotation * quat.around({ 1, 0, 1 }, 2 * dt) }
        return { 10, 0, 0 }
      end,
    }
    local body = flight.body {}
    for _ = 1, 240 do
      body:step(mode, {}, 1 / 120)
    end
    below(1e-9, turn_between(quat.around({ 1, 0, 1 }, 4), body.rotation))
    below(1e-6, turn_between(quat.around({ 1, 0, 1 }, 4 - 1 / 120), select(2, body:pose(0.5))))
    below(1e-9, angle(body.velocity, vec3(1, 0, 0)))
  end)

  it("names a wrong option and its line", function()
    expect.raises(function()
      flight.aerobatic { roll_rate = -1 }
    end, "aerobatic_spec.lua:", "flight.aerobatic: roll_rate must be from 0")
    expect.raises(function()
      flight.aerobatic { turn_rate = 1 }
    end, "has no option 'turn_rate'")
    expect.raises(function()
      flight.body { rotation = quat(), yaw = 1 }
    end, "aerobatic_spec.lua:", "rotation or yaw, pitch and roll")
  end)
end)
