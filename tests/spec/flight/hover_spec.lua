local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local vec3 = require "alula.vec3"

local above, below, near = flying.above, flying.below, flying.near
local everywhere = flying.everywhere(it)

describe("hover", function()
  local hover = flight.hover { speed = 10, response = 3 }

  everywhere("eases to its speed, no faster on a diagonal, and stops", function(scene)
    local body = scene:body()
    scene:fly(body, hover, { forward = 1, right = 1, up = -1 }, 1, function(_, _, time)
      near(10 * (1 - math.exp(-3 * time)), body.velocity:length(), 1e-9)
    end)
    expect.near_vector(vec3(1, -1, -1):normalized(), body.velocity:normalized())
    scene:fly(body, hover, {}, 6)
    below(1e-6, body.speed)
    near(10, scene:place(body):length(), 1e-6)
  end)

  everywhere("slides along a wall", function(scene)
    scene:box({ 0, 0, -2 }, { 200, 200, 2 })
    local body = scene:body()
    scene:fly(body, hover, { forward = 0.6, right = 0.8 }, 5)
    expect.near_vector({ 8, 0, 0 }, body.velocity, 1e-4)
    near(-0.5, scene:place(body).z, 1e-6)
  end)

  everywhere("turns by its yaw input, and climbs within its limits", function(scene)
    local body, top = scene:body { pitch = 1 }, scene.origin.y + 6
    local limited = flight.hover { turn_rate = 0.25, climb_speed = 2, ceiling = top }
    scene:fly(body, limited, { up = 1, yaw = 1 }, 8, function()
      below(2, body.velocity.y)
      below(top, body.position.y)
    end)
    near(top, body.position.y, 0.01)
    expect.near_vector(vec3.heading(2), body.forward, 1e-6)
  end)
end)

describe("orbit", function()
  local orbit = flight.orbit { speed = 8, response = 4, min_distance = 2, max_distance = 15 }

  local function start(scene)
    return scene:body { position = { 0, 6, 8 } }, scene.origin
  end

  everywhere("holds its distance through a minute of strafing", function(scene)
    local body, target = start(scene)
    scene:fly(body, orbit, { target = target, right = 1 }, 60, function(_, move, time)
      near(10, body.position:distance(target), 1e-6)
      if time > 3 then near(8, move:length() / scene.dt, 0.01) end
    end)
    near(8, body.velocity:length(), 1e-6)
    near(6, scene:place(body).y, 1e-6)
    expect.near_vector((target - body.position) / 10, body.forward, 1e-6)
    assert.is_true(body.velocity:dot(body.rotation:rotate { 1, 0, 0 }) > 7.9)
  end)

  everywhere("follows a moving target", function(scene)
    local body, target = start(scene)
    scene:fly(
      body,
      orbit,
      function(time)
        target = scene.origin + { 10 * math.sin(time - scene.dt), 0, -12 * (time - scene.dt) }
        return { target = target, right = 0.5 }
      end,
      8,
      function()
        near(10, body.position:distance(target), 1e-6)
      end
    )
    below(1e-6, flying.angle(body.forward, target - body.position))
  end)

  everywhere("changes its distance between the limits", function(scene)
    local body, target = start(scene)
    scene:fly(body, orbit, { target = target, forward = 1 }, 0.1)
    near(8 * (1 - math.exp(-0.4)), body.velocity:length(), 0.4)
    scene:fly(body, orbit, { target = target, forward = 1 }, 6)
    near(2, body.position:distance(target), 2e-3)
    scene:fly(body, orbit, { target = target, forward = -1 }, 7)
    near(15, body.position:distance(target), 2e-3)
    near(15, body.held_distance, 2e-3)
  end)

  everywhere("stops short of each pole with no flip", function(scene)
    local body, target = start(scene)
    for up = 1, -1, -2 do
      scene:fly(body, orbit, { target = target, up = up }, 9, function()
        near(0, body.yaw, 1e-6)
        below(math.rad(80) + 1e-9, math.abs(body.pitch))
      end)
      near(-up * math.rad(80), body.pitch, 1e-3)
    end
  end)

  everywhere("gives way to solids, and then returns to its sphere", function(scene)
    local wall = scene:box({ 7, 0, 0 }, { 2, 100, 100 })
    local body, target = scene:body { position = { 0, 0, 10 } }, scene.origin
    scene:fly(body, orbit, { target = target, right = 1 }, 4, function()
      below(5.501, scene:place(body).x)
    end)
    scene:fly(body, orbit, function(time)
      wall:set { position = target + { 7 - 5 * time, 0, 0 }, rotation = { 0, -0.1 * time, 0, 1 } }
      return { target = target }
    end, 0.5)
    above(0.5, math.abs(body.position:distance(target) - 10))
    wall:remove()
    scene:fly(body, orbit, { target = target }, 6, function(_, move)
      below(8, move:length() / scene.dt)
    end)
    near(10, body.position:distance(target), 2e-3)
  end)

  everywhere("is released by a target that vanishes, and then stops", function(scene)
    local body, target = start(scene)
    scene:fly(body, orbit, { target = target, right = 1 }, 5)
    scene:fly(body, orbit, {}, 5, function(_, _, time)
      near(8 * math.exp(-4 * time), body.velocity:length(), 1e-6)
    end)
    assert.is_nil(body.held_distance)
  end)

  everywhere("takes a new target, or one on top of it, with no jump", function(scene)
    local body, target = start(scene)
    for _, point in ipairs { target, target + { 40, 0, 0 }, false } do
      local input, forward = { target = point or body.position }, body.forward
      scene:fly(body, orbit, input, 6, function(_, move)
        below(8.01, move:length() / scene.dt)
        below(18, flying.angle(forward, body.forward) / scene.dt)
        forward = body.forward
      end)
      near(body.held_distance, body.position:distance(input.target), 0.1)
    end
    near(2, body.held_distance, 0)
  end)
end)
