local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local quat = require "alula.quat"
local shapes = require "support.shapes"
local vec3 = require "alula.vec3"

local above, below, near = flying.above, flying.below, flying.near
local everywhere = flying.everywhere(it)

describe("collision", function()
  everywhere("passes no 1 cm wall at 400 m/s", function(scene)
    scene:box({ 0, 0, -50 }, { 4000, 4000, 0.01 })
    for _, mode in ipairs {
      flight.cruise { speed = 400 },
      flight.cruise { speed = 400, look_ahead = 0 },
      flight.cruise { speed = 400, walls = "stop" },
      flight.glide { max_speed = 400 },
      flight.hover { speed = 400 },
      flight.walk { speed = 400 },
    } do
      local body = scene:body { speed = 400, yaw = 0.1 }
      scene:fly(body, mode, { forward = 1 }, 0.5, function()
        above(-49.5, scene:place(body).z)
      end)
    end
  end)

  everywhere("is not caught by seams", function(scene)
    for z = 0, 9 do
      scene:box({ 0, -1, -2 * z }, { 10, 2, 2 })
    end
    scene:add(shapes.with(shapes.sheet(20), { position = { 0, 0, -39 } }))
    local body = scene:body { position = { 1, 0.5, 0 }, speed = 10 }
    scene:fly(body, flight.hover { speed = 10 * 2 ^ 0.5 }, { forward = 1, up = -1 }, 5, function()
      expect.near_vector({ 0, 0, -10 }, body.velocity, 1e-4)
    end)
    expect.near_vector({ 1, 0.5, -50 }, scene:place(body), 1e-4)
  end)

  everywhere("comes to rest in a 30° wedge", function(scene)
    scene:wedge(math.rad(30), 20)
    local body, hover = scene:body { position = { 1, 0, 8 } }, flight.hover {}
    scene:fly(body, hover, { forward = 1 }, 3)
    scene:fly(body, hover, { forward = 1 }, 1, function(_, move)
      below(1e-9, move:length() + body.speed)
    end)
    expect.near_vector({ 0, 0, 1.932 }, scene:place(body), 1e-3)
  end)

  everywhere("pushes out a body that starts inside", function(scene)
    scene:add(shapes.rock(30, 12, 0.2))
    scene:box({ 95, 0, 0 }, { 10, 40, 40 })
    scene:box({ 105, 0, 0 }, { 10, 40, 40 })
    scene:add { shape = "sphere", radius = 5, position = { 200, 0, 0 } }
    for _, mode in ipairs(flying.all_modes()) do
      for _, x in ipairs { 0, 12, 100, 200 } do
        local body = scene:body { position = { x, 0, 0 } }
        scene:fly(body, mode, {}, scene.dt, function(report, move)
          assert.is_true(report.hit)
          below(37, move:length())
        end)
      end
    end
  end)

  everywhere(
    "is pushed by a thin wall at any speed, but not by one that is put elsewhere",
    function(scene)
      for _, speed in ipairs { 20, 130, 400 } do
        local wall, body = scene:box({ 0, 0, -5.03 }, { 40, 40, 0.01 }), scene:body()
        scene:fly(body, flight.hover {}, function(time)
          wall:set { position = scene.origin + { 0, 0, speed * (time - scene.dt) - 5.03 } }
        end, 0.5)
        flying.near(wall.position.z + 0.505, body.position.z, 0.002)
        local pushed = body.position
        wall:set { position = wall.position + { 0, 0, 100 } }
        scene:fly(body, flight.hover {}, {}, 0.1)
        flying.near(0, body.position:distance(pushed), 0.002)
        wall:remove()
      end
    end
  )

  everywhere("is pushed by a moving collider, and slips out when crushed", function(scene)
    local ram = scene:box({ 0, 0, 5 }, { 6, 6, 2 })
    scene:box({ 0, 0, -11 }, { 6, 6, 2 })
    local body = scene:body()
    local function advance(time)
      ram:set { position = scene.origin + { 0, 0, 5 - 10 * time } }
    end
    scene:fly(body, flight.hover {}, advance, 1)
    expect.near_vector({ 0, 0, -6.5 }, scene:place(body), 1e-6)
    scene:fly(body, flight.hover {}, function(time)
      advance(1 + time)
    end, 0.5)
  end)

  everywhere("loses its speed to a wall when told to stop", function(scene)
    local wall = scene:box({ 0, 0, -11 }, { 200, 200, 2 })
    local body, first = scene:body { speed = 20 }, nil
    scene:fly(body, flight.cruise { walls = "stop" }, {}, 1, function(report)
      first = first or report.hit and report
    end)
    expect.near_vector({ 0, 0, -9.5 }, scene:place(body), 1e-6)
    assert.equal(0, body.speed)
    assert.equal(wall, first.collider)
    near(20, first.impact, 1e-9)
  end)
end)

describe("triggers", function()
  local function log_of(scene, body, mode, seconds, names)
    local log = {}
    scene:fly(body, mode, {}, seconds, function(report)
      for _, kind in ipairs { "entered", "exited" } do
        for _, trigger in ipairs(report[kind]) do
          log[#log + 1] = kind .. " " .. names[trigger]
        end
      end
    end)
    return table.concat(log, ", ")
  end

  everywhere("are each entered and left once at 400 m/s", function(scene)
    local names = {}
    for name, z in pairs { thin = -50, thick = -100 } do
      local size = { 5, 5, name == "thin" and 0.01 or 40 }
      names[scene:add { shape = "box", size = size, position = { 0, 0, z }, trigger = true }] = name
    end
    local log = log_of(scene, scene:body { speed = 400 }, flight.cruise { speed = 400 }, 1, names)
    assert.equal("entered thin, exited thin, entered thick, exited thick", log)
  end)

  it("reach a still body in the order of creation, and are forgotten when removed", function()
    local scene, hover = flying.scene(120), flight.hover {}
    local a = scene:add { shape = "sphere", position = { 9, 0, 0 }, trigger = true }
    local b = scene:add(shapes.with(shapes.rock(5, 6), { trigger = true }))
    local body, names = scene:body(), { [a] = "a", [b] = "b" }
    a:set { position = { 0, 0, 0 } }
    assert.equal("entered a, entered b", log_of(scene, body, hover, 0.1, names))
    assert.equal("", log_of(scene, body:clone(), hover, 0.1, names))
    a:remove()
    body:set { position = { 50, 0, 0 } }
    assert.equal("exited b", log_of(scene, body, hover, 0.1, names))
  end)
end)

describe("deflection", function()
  -- Returns the sharpest turn, in radians a second.
  local function fly_at_full_speed(scene, body, mode, seconds, input)
    local sharpest, forward = 0, body.forward
    scene:fly(body, mode, input, seconds, function(_, move)
      near(20, body.speed, 1e-9)
      near(20, move:length() / scene.dt, 0.4)
      sharpest = math.max(sharpest, flying.angle(forward, body.forward) / scene.dt)
      forward = body.forward
    end)
    return sharpest
  end

  everywhere("keeps its speed at every angle, and swerves in an arc", function(scene)
    scene:box({ 0, 0, -11 }, { 400, 400, 2 })
    for _, degrees in ipairs { 0, 0.001, -5, 20, -45, 70, -80 } do
      local body = scene:body { speed = 20, yaw = math.rad(degrees) }
      below(5, fly_at_full_speed(scene, body, flight.cruise {}, 3.5))
      near(0, body.velocity.z, 1e-3)
      near(0, body.pitch, 1e-9)
      assert.is_true(body.yaw * degrees >= 0)
    end
  end)

  everywhere("turns sideways, not upward, when nearly head-on", function(scene)
    scene:box({ 0, 0, -11 }, { 400, 400, 2 })
    local body = scene:body { speed = 20, pitch = math.rad(4) }
    fly_at_full_speed(scene, body, flight.cruise {}, 2)
    below(math.rad(15), body.pitch)
  end)

  everywhere("rounds a corner in one arc from any angle", function(scene)
    scene:box({ 0, 0, -21 }, { 400, 400, 2 })
    scene:box({ 21, 0, 0 }, { 2, 400, 400 })
    for degrees = -70, -20, 5 do
      local body = scene:body { speed = 20, yaw = math.rad(degrees) }
      below(12, fly_at_full_speed(scene, body, flight.cruise {}, 2.5))
    end
  end)

  everywhere("sees a wall coming while it is pressed against the floor", function(scene)
    scene:box({ 0, -1.5, 0 }, { 400, 2, 400 })
    scene:box({ 0, 0, -21 }, { 400, 400, 2 })
    local body = scene:body { speed = 20, yaw = 0.2 }
    below(5, fly_at_full_speed(scene, body, flight.cruise {}, 2, { pitch = -1 }))
    expect.near_vector({ -20, 0, 0 }, body.velocity, 1e-2)
  end)

  everywhere("keeps its margin, and banks into the swerve if asked", function(scene)
    scene:box({ 0, 0, -21 }, { 400, 400, 2 })
    local body, roll = scene:body { speed = 20, yaw = 0.3 }, 0
    scene:fly(body, flight.cruise { margin = 1, swerve_bank = 0.5 }, {}, 3, function()
      above(-18.6, scene:place(body).z)
      roll = math.max(roll, body.roll)
    end)
    above(0.4, roll)
  end)

  everywhere("pulls out of a vertical dive, and reports ground", function(scene)
    scene:box({ 0, -11, 0 }, { 400, 2, 400 }):set { surface = "ground" }
    local body, landings = scene:body { speed = 20, pitch = -math.pi / 2, yaw = 1 }, 0
    scene:fly(body, flight.cruise {}, {}, 2, function(report)
      landings = landings + (report.landed and 1 or 0)
    end)
    expect.near_vector(vec3.heading(1) * 20, body.velocity, 1e-2)
    assert.equal(1, landings)
  end)

  for _, look_ahead in ipairs { 0, 0.25 } do
    local cruise = flight.cruise { look_ahead = look_ahead }

    everywhere("leaves corners, looking " .. look_ahead .. " s ahead", function(scene)
      for i, degrees in ipairs { 15, 30, 60, 90, 120 } do
        scene.origin = scene.origin + { 0, i > 1 and 500 or 0, 0 }
        scene:wedge(math.rad(degrees), 100)
        for _, yaw in ipairs { 0, 0.05, -0.12 } do
          local body = scene:body { position = { 0, 0, 15 }, speed = 20, yaw = yaw }
          fly_at_full_speed(scene, body, cruise, 2.5)
          above(12, scene:place(body).z)
          near(0, body.pitch, 0.1)
        end
      end
    end)

    everywhere("leaves a dead end, looking " .. look_ahead .. " s ahead", function(scene)
      for quarter = 0, 3 do
        local turn = quat.angles(0, 0, quarter * math.pi / 2)
        scene:box(turn:rotate { 2, 0, 0 }, { 1, 5, 40 }, turn)
      end
      scene:box({ 0, 0, -20 }, { 5, 5, 1 })
      for _, aim in ipairs { { 0, 0 }, { 0.05, 0 }, { 0, -0.05 }, { 0.3, 0.2 }, { -0.1, 0.1 } } do
        local body = scene:body { speed = 20, yaw = aim[1], pitch = aim[2] }
        fly_at_full_speed(scene, body, cruise, 4)
        above(20, scene:place(body).z)
      end
    end)
  end

  everywhere("does not flip the body as it is turned over the vertical", function(scene)
    scene:box({ 0, 30, -10 }, { 400, 400, 2 }, quat.angles(0, 0.5))
    local body = scene:body { speed = 20, pitch = 1.3 }
    local top = body.rotation:rotate { 0, 1, 0 }
    scene:fly(body, flight.cruise {}, {}, 4, function()
      local now = body.rotation:rotate { 0, 1, 0 }
      below(20, flying.angle(top, now) / scene.dt)
      top = now
    end)
    above(0, body.forward.z)
    near(0, body.roll, 0.01)
  end)
end)
