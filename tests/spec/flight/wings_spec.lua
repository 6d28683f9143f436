local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local above, below, near = flying.above, flying.below, flying.near
local everywhere = flying.everywhere(it)

describe("cruise", function()
  everywhere("turns at turn_rate, on a circle of speed / turn_rate", function(scene)
    local body = scene:body { speed = 20 }
    local cruise = flight.cruise { speed = 20, turn_rate = math.pi / 4 }
    scene:fly(body, cruise, { yaw = 3 }, 2)
    near(math.pi / 2, body.yaw, 1e-9)
    scene:fly(body, cruise, { yaw = 1 }, 2)
    near(2 * 20 / (math.pi / 4), scene:place(body):length(), 0.01)
    below(0, scene:place(body).x)
    near(1, body.turning, 1e-3)
  end)

  everywhere("eases between tiers", function(scene)
    local body, cruise = scene:body { speed = 20 }, flight.cruise { response = 3 }
    cruise:set { speed = 50 }
    scene:fly(body, cruise, {}, 0.5)
    near(50 - 30 * math.exp(-1.5), body.speed, 1e-9)
  end)

  everywhere("eases its steering, stops at max_pitch and levels, if asked", function(scene)
    local body = scene:body { speed = 20 }
    local cruise =
      flight.cruise { turn_rate = 1, steer_response = 5, max_pitch = 1, level_response = 2 }
    scene:fly(body, cruise, { yaw = 1, pitch = 1 }, 0.2)
    near(0.2 * math.exp(-1), body.yaw, scene.dt / 2)
    scene:fly(body, cruise, { pitch = 1 }, 3, function()
      below(1, body.pitch)
    end)
    above(0.99, body.pitch)
    scene:fly(body, cruise, {}, 4)
    near(0, body.pitch, 0.01)
  end)
end)

describe("glide", function()
  local function acceleration(scene, glide, degrees)
    local body = scene:body { speed = 20, pitch = math.rad(degrees) }
    scene:fly(body, glide, {}, 0.5)
    return (body.speed - 20) / 0.5
  end

  everywhere("follows the table", function(scene)
    local pitches = { -90, -45, -30, 0, 30, 45, 90 }
    for i, value in ipairs { 5.0732, 1.0867, 0.2730, 0, -0.0609, -0.1303, -0.2526 } do
      near(value, acceleration(scene, flight.glide { mass = 2 }, pitches[i]) / 2, 1e-4)
    end
  end)

  it("takes a curve as a function or as points, and caps acceleration", function()
    local scene, glide = flying.scene(120), flight.glide { mass = 1, curve = math.cos }
    near(math.cos(math.rad(33.3)), acceleration(scene, glide, 33.3), 1e-4)
    glide:set { curve = { { -1, 4 }, { 0, 0 }, { 1, -1 } } }
    near(4, acceleration(scene, glide, -80), 1e-9)
    near(2, acceleration(scene, glide, math.deg(-0.5)), 1e-9)
    near(-1, acceleration(scene, glide, 80), 1e-9)
    glide:set { curve = false, max_acceleration = 3 }
    near(1.0867, acceleration(scene, glide, -45), 1e-4)
    near(3, acceleration(scene, glide, -90), 1e-9)
  end)

  everywhere("settles where drag balances the dive, or at max_speed", function(scene)
    local body = scene:body { pitch = math.rad(-45) }
    scene:fly(body, flight.glide { mass = 40, drag = 0.05 }, {}, 8)
    near(math.sqrt(40 * 1.0867 / 0.05), body.speed, 1e-3)
    scene:fly(body, flight.glide { mass = 40, max_speed = 45 }, {}, 1)
    near(45, body.speed, 1e-9)
  end)

  everywhere("eases down after a jetstream", function(scene)
    local body, glide = scene:body { speed = 40 }, flight.glide { max_speed = 40 }
    scene:fly(body, glide, { jetstream = 30, thrust = 50 }, 1)
    near(70, body.speed, 1e-9)
    scene:fly(body, glide, {}, 6, function(_, _, time)
      near(40 + 30 * math.exp(-time), body.speed, 1e-6)
    end)
  end)

  everywhere("recovers from a stall by itself", function(scene)
    for _, pitch in ipairs { 0, 0.5, math.pi / 2 } do
      local body, stalls = scene:body { speed = pitch / 2, pitch = pitch }, 0
      scene:fly(body, flight.glide {}, {}, 4, function(report)
        stalls = stalls + (report.stalled and 1 or 0)
      end)
      assert.equal(1, stalls)
      assert.is_false(body.stalled)
      above(10, body.speed)
    end
  end)

  everywhere("flaps no faster than its cooldown, and brakes", function(scene)
    local body, flaps = scene:body { speed = 10 }, 0
    local glide = flight.glide { flap_speed = 3, flap_cooldown = 0.5, brake = 8, brake_speed = 12 }
    scene:fly(body, glide, { flap = true }, 2, function(report)
      flaps = flaps + (report.flapped and 1 or 0)
    end)
    assert.equal(4, flaps)
    near(22, body.speed, 1e-9)
    scene:fly(body, glide, { brake = 0.5 }, 1)
    near(18, body.speed, 1e-9)
    scene:fly(body, glide, { brake = true }, 1)
    near(12, body.speed, 1e-9)
  end)

  everywhere("spreads a flap over flap_time, with lift", function(scene)
    local body = scene:body { speed = 10 }
    local glide = flight.glide { flap_speed = 4, flap_time = 0.3, flap_lift = 3, recovery = 3 }
    scene:fly(body, glide, function(time)
      return { flap = time <= scene.dt }
    end, 0.3)
    near(13.8, body.speed, 0.01)
    scene:fly(body, glide, {}, 3)
    near(1, scene:place(body).y, 0.06)
  end)

  everywhere("turns at 40° a second, and banks further at a higher rate", function(scene)
    local gentle, sharp = scene:body { speed = 20 }, scene:body { speed = 20 }
    scene:fly(gentle, flight.glide {}, { yaw = -1, pitch = 1 }, 1)
    scene:fly(sharp, flight.glide { turn_rate = 2 }, { yaw = -1 }, 1)
    near(math.rad(-40), gentle.yaw, 1e-9)
    near(math.rad(40), gentle.pitch, 1e-9)
    below(-0.3, gentle.roll)
    below(gentle.roll - 0.3, sharp.roll)
  end)

  everywhere("is carried by wind, and sinks", function(scene)
    local body = scene:body { speed = 20 }
    scene:fly(body, flight.glide { sink = 1 }, { wind = { 5, 3, 0 } }, 2)
    expect.near_vector({ 10, 4, -40 }, scene:place(body), 1e-6)
    near(20, body.speed, 1e-9)
    scene:fly(body, flight.glide { wind_response = 2 }, {}, 0.5)
    near(5 * math.exp(-1), body.velocity.x, 1e-9)
  end)

  everywhere("levels off under its ceiling", function(scene)
    local body, top = scene:body { speed = 40 }, scene.origin.y + 50
    local input = { pitch = 1, flap = true, wind = { 0, 10, 0 } }
    scene:fly(body, flight.glide { ceiling = top, flap_lift = 2 }, input, 10, function()
      below(top + 0.1, body.position.y)
    end)
    above(top - 1, body.position.y)
  end)
end)
