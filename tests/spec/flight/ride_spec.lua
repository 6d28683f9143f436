package.path = "scripts/emberwake/?.lua;" .. package.path
local flying = require "support.flying"
local make_island = require "art.island"
local quat = require "alula.quat"
local riding = require "support.riding"
local vec3 = require "alula.vec3"

local above, below, near = flying.above, flying.below, flying.near
local everywhere, hold, tower = riding.everywhere(it), riding.hold, riding.tower

describe("a rider", function()
  everywhere("keeps its clearance for 1,000 laps of a cylinder", function(scene, mode, launch)
    local radius = scene.dt > 0.01 and 2 or 0.5
    tower(scene, 0, radius)
    local body, cruising = launch { 0.3, 0, 12 }, mode()
    hold(scene, body, cruising, nil, 1)
    local start, seconds = body.riding, 1000 * 2 * math.pi * (radius + 1) / 20
    for _ = 1, seconds / scene.dt do
      body:step(cruising, nil, scene.dt, scene.world)
    end
    hold(scene, body, cruising, nil, 1, function(_, place)
      near(radius + 1, place:length(), 0.03)
      near(0, place.y, 1e-6)
    end)
    near(1001, body.riding.laps - start.laps, 5)
    near(20 * (seconds + 1), body.riding.distance - start.distance, 1)
  end)

  everywhere("keeps out of a dead end that its track bridges", function(scene, mode, launch)
    scene:box({ 0, 0, -13 }, { 20, 30, 2 })
    local left, right =
      scene:box({ 0, 0, 0 }, { 10, 30, 12 }), scene:box({ 0, 0, 0 }, { 10, 30, 12 })
    for _, width in ipairs { 2.1, 3, 3.5 } do
      left:set { position = scene.origin + { -5 - width / 2, 0, -6 } }
      right:set { position = scene.origin + { 5 + width / 2, 0, -6 } }
      hold(scene, launch { 0, 0, 10 }, mode(), nil, 0.8, function(_, place)
        above(-1, place.z)
      end)
    end
  end)

  everywhere("eases to a new clearance", function(scene, mode, launch)
    tower(scene, 0, 5)
    local body, cruising = launch { 0, 0, 20 }, mode()
    hold(scene, body, cruising, nil, 2)
    for _, clearance in ipairs { 3, 1 } do
      cruising:set { clearance = clearance }
      hold(scene, body, cruising, nil, 2)
      near(5 + clearance, scene:place(body):length(), 0.03)
    end
  end)

  everywhere("joins a narrow tower at any speed", function(scene, mode)
    tower(scene, 0, 2)
    for _, speed in ipairs { 120, 400 } do
      local body, fast = scene:body { position = { 0, 0, speed }, speed = speed }, mode()
      fast:set(fast.kind == "glide" and { max_speed = speed } or { speed = speed })
      scene:fly(body, fast, nil, 2)
      near(3, scene:place(body):length(), 0.05)
    end
  end)

  everywhere("blends onto a wall from every angle", function(scene, mode, launch)
    scene:box({ 0, 0, -1 }, { 400, 40, 2 })
    for degrees = -85, 85, 17 do
      local body, joined_at =
        launch({ 0, 0, 1 + 10 * math.cos(math.rad(degrees)) }, math.rad(degrees)), nil
      local ride = hold(scene, body, mode(), nil, 1.2, function(now, place)
        joined_at = joined_at or now and place.z
      end)
      above(1, joined_at)
      above(0.95, ride.least_gap)
      near(1, scene:place(body).z, 0.005)
      assert(degrees == 0 or (body.forward.x < 0) == (degrees > 0), "it turned the long way")
    end
  end)

  everywhere("arrives in corners and wedges", function(scene, mode, launch)
    for _, degrees in ipairs { 25, 45, 90, 130 } do
      scene = flying.scene(1 / scene.dt, scene.origin)
      scene:wedge(math.rad(degrees), 60)
      for x = -1.5, 1.5, 0.5 do
        local body = launch { x, 0, 20 }
        above(0.55, hold(scene, body, mode(), nil, 2).least_gap)
        above(10, scene:place(body):length())
      end
    end
  end)

  everywhere("bridges narrow gaps, with no cusp", function(scene, mode, launch)
    tower(scene, 0, 3)
    local other = tower(scene, 0, 3)
    for _, gap in ipairs { 0.5, 1.9, 3, 3.8, 3.97 } do
      other:set { position = scene.origin + { 6 + gap, 0, 0 } }
      local body, furthest, side = launch { 0, 0, 12 }, 0, 1
      local ride = hold(scene, body, mode(), nil, 4, function(_, place)
        furthest = math.max(furthest, place.x)
        if math.abs(place.z) < 1.5 then return end
        assert(place.z * side > 0 or math.abs(place.x - 3 - gap / 2) > 2, "it went through the gap")
        side = place.z
      end)
      above(0.95, ride.least_gap)
      near(10 + gap, furthest, 0.03)
      assert.equal(1, body.riding.laps)
    end
  end)

  everywhere("goes round a courtyard from inside", function(scene, mode, launch)
    for side = 0, 3 do
      local turn = quat.angles(side * math.pi / 2)
      scene:box(turn:rotate { 0, 0, 7 }, { 16, 40, 2 }, turn)
    end
    local body = launch({ 0, 0, 2 }, 0.3)
    above(0.95, hold(scene, body, mode(), nil, 10).least_gap)
    assert.equal(5, body.riding.laps)
  end)

  everywhere("takes tiles 2 mm apart as one smooth wall", function(scene, mode, launch)
    for i = -5, 40 do
      scene:box({ i * 2.002, 0, -1 }, { 2, 4, 2 })
    end
    local body = launch({ 0, 0, 4 }, -1)
    hold(scene, body, mode(), nil, 1)
    hold(scene, body, mode(), nil, 2, function(_, place)
      near(1, place.z, 0.002)
      near(0, body.forward.z, 0.002)
    end)
  end)

  everywhere("rides a wall 2 km long from end to end", function(scene, mode, launch)
    scene:box({ 1000, 0, -1 }, { 2000, 10, 2 })
    local body = launch({ 0, 0, 3 }, -1)
    hold(scene, body, mode(), nil, 1)
    hold(scene, body, mode(), nil, 98, function(_, place)
      near(1, place.z, 0.005)
    end)
    hold(scene, body, mode(), nil, 2)
    near(-3, scene:place(body).z, 0.005)
  end)

  everywhere("loops over and under a slab, with a key held into it", function(scene, mode, launch)
    scene:box({ 0, 0, 0 }, { 60, 4, 16 })
    local body, lowest = launch({ 0, 6, 8 }, 0, -0.5), 0
    hold(scene, body, mode(), { pitch = -1 }, 8, function(_, place)
      near(0, place.x, 1e-6)
      lowest = math.min(lowest, place.y)
    end)
    near(-3, lowest, 0.03)
    assert.equal(3, body.riding.laps)
  end)

  everywhere("keeps off a tower on a steeply tilted plane", function(scene, mode, launch)
    tower(scene, 0, 4, 100)
    local body = launch({ 4, -6, 6 }, 0, math.rad(60))
    above(0.6, hold(scene, body, mode(), nil, 6).least_gap)
  end)

  everywhere("laps the game's islands, level and in loops", function(scene, mode, launch)
    local island = scene:add { shape = "sphere" }
    for seed = 1, 2 do
      local mesh = make_island { radius = 10 + 10 * seed, seed = seed }
      island:remove()
      island = scene:add { shape = "mesh", vertices = mesh.vertices, indices = mesh.indices }
      for _, body in ipairs { launch { 3, -2 - seed, 40 }, launch({ 2, 8, 8 }, 0, -0.6) } do
        hold(scene, body, mode { level_within = math.rad(60) }, nil, 12)
        above(0, body.riding.laps)
      end
    end
  end)

  it("leaves in time to swerve smoothly round slick scenery", function()
    for _, options in ipairs {
      { shape = "box", size = { 6, 30, 4 } },
      { shape = "sphere", radius = 8 },
    } do
      local scene = flying.scene(120)
      scene:box({ -2, 0, 0 }, { 2, 60, 600 })
      options.position, options.surface = { -1, 0, -80 }, "slick"
      scene:add(options)
      local body = scene:body { position = { 0, 0, 10 }, yaw = 0.05, speed = 55 }
      local cruising = riding.mode("cruise", { speed = 55 })
      hold(scene, body, cruising, nil, 1)
      local last = body.forward
      local ride = riding.fly(scene, body, cruising, nil, 0.9, function()
        below(math.rad(6), flying.angle(last, body.forward))
        last = body.forward
      end)
      assert.equal(1, ride.left)
    end
  end)

  it("stays on where the track turns away before slick scenery", function()
    local scene = flying.scene(120)
    tower(scene, 0, 6)
    scene:add { shape = "box", position = { 11, 0, 0 }, size = { 2, 40, 60 }, surface = "slick" }
    local body = scene:body { position = { -3, 0, 30 }, speed = 55 }
    hold(scene, body, riding.mode("cruise", { speed = 55 }), nil, 4)
  end)

  it("advances the whole of a long step along the track", function()
    local scene = flying.scene(30)
    tower(scene, 0, 5)
    local body = scene:body { position = { 1, 0, 40 }, speed = 150 }
    local cruise = riding.mode("cruise", { speed = 150 })
    scene:fly(body, cruise, nil, 1)
    scene:fly(body, cruise, nil, 5, function(_, move)
      near(6, body.position:length(), 0.03)
      near(5, 6 * flying.angle(body.position, body.position - move), 0.02)
    end)
  end)
end)

describe("a wall that changes", function()
  local function stone(scene)
    return scene:box({ 0, 0, 0 }, { 12, 4, 5 })
  end

  everywhere("keeps its rider as it turns", function(scene, mode, launch)
    local slab = stone(scene)
    for _, axis in ipairs { { 0, 1, 0 }, { 0, -1, 0 }, { 1, 0, 0.3 } } do
      slab:set { rotation = quat.angles(0) }
      local body = launch { 0, 0, 10 }
      local function turn(time)
        slab:set { rotation = quat.around(axis, time * (axis[2] == 0 and 0.4 or 1)) }
      end
      hold(scene, body, mode(), turn, 6, function(now, _, time)
        if time > 1 then near(1, now.gap, 0.35) end
      end)
      above(1, body.riding.laps)
    end
  end)

  everywhere("keeps its rider as it is moved, scaled and reshaped", function(scene, mode, launch)
    local prism = scene:add {
      shape = "prism",
      outline = { -4, -3, 4, -3, 0, 4 },
      depth = 4,
      rotation = quat.around({ 1, 0, 0 }, math.pi / 2),
    }
    local body = launch { 0.1, 0, 12 }
    hold(
      scene,
      body,
      mode(),
      function(time)
        time = math.max(time - 1, 0)
        prism:set {
          position = scene.origin + vec3(3, 1, 0) * time,
          scale = 1 + time / 10,
          outline = { -4, -3, 4, -3, 2 * math.sin(time), 4 + math.sin(2 * time) },
        }
      end,
      6,
      function(now, _, time)
        if time > 1 then near(1, now.gap, 0.35) end
      end
    )
    near(5, scene:place(body).y, 0.2)
  end)

  it("does not speed its rider as it turns across the plane", function()
    local scene = flying.scene(120)
    local block, body =
      scene:box({ 0, 0, 0 }, { 24, 30, 12 }),
      scene:body { position = { 0, 0, 20 }, yaw = 0.1, speed = 20 }
    hold(scene, body, riding.mode "cruise", function(time)
      block:set { rotation = quat.around({ 0.5, 0.3, 0.8 }, time * time / 24) }
    end, 12)
  end)

  everywhere("does not warp its rider when it jumps", function(scene, mode, launch)
    local pillar, body = tower(scene, 0, 4), launch { 1, 0, 12 }
    hold(scene, body, mode(), nil, 1)
    pillar:set { radius = 3.5, position = scene.origin + body.riding.normal * -0.8 }
    hold(scene, body, mode(), nil, 1)
    near(1, body.riding.gap, 0.01)
    above(20, body.riding.distance)
    pillar:remove()
    assert.is_nil(body.riding.collider)
    assert.equal(1, riding.fly(scene, body, mode(), nil, 0.1).left)
  end)

  it("carries a rider that is too slow to keep up", function()
    local scene = flying.scene(120)
    local pillar, body = tower(scene, 0, 2), scene:body { position = { 0.5, 0, 4 }, speed = 3 }
    scene:fly(
      body,
      riding.mode("cruise", { speed = 3 }),
      function(time)
        pillar:set { position = { math.max(time - 2, 0) * 8, 0, 0 } }
      end,
      10,
      function(report)
        assert(not report.left)
      end
    )
    below(2, body.riding.gap)
  end)
end)
