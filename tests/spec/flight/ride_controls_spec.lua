local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local quat = require "alula.quat"
local riding = require "support.riding"
local vec3 = require "alula.vec3"

local above, below, near = flying.above, flying.below, flying.near
local everywhere, fly, hold, tower = riding.everywhere(it), riding.fly, riding.hold, riding.tower

-- The body ends up going along +X, with the wall on its left.
local function on_flat_wall(scene, mode, launch)
  scene:box({ 0, 0, -1 }, { 2000, 400, 2 })
  local body = launch({ 0, 0, 4 }, -1)
  hold(scene, body, mode, nil, 1)
  return body
end

describe("steering on a wall", function()
  everywhere("keeps the ride when it is into the wall, or slight", function(scene, mode, launch)
    local body = on_flat_wall(scene, mode(), launch)
    for _, yaw in ipairs { 1, -0.2 } do
      hold(scene, body, mode(), { yaw = yaw }, 1, function(_, place)
        near(1, place.z, 0.005)
      end)
    end
  end)

  everywhere("leaves at once when it is away, and may come back", function(scene, mode, launch)
    local body = on_flat_wall(scene, mode(), launch)
    assert.equal(1, fly(scene, body, mode(), { yaw = -1 }, scene.dt).left)
    assert.equal(0, fly(scene, body, mode(), nil, 2).joined)
    hold(scene, body, mode(), { yaw = 1 }, 2)
  end)

  everywhere("leaves along the tangent on release", function(scene, mode, launch)
    tower(scene, 0, 5)
    local body = launch { 2, 0, 12 }
    hold(scene, body, mode(), nil, 1.5)
    local forward = body.forward
    assert.equal(1, fly(scene, body, mode(), { release = true }, scene.dt).left)
    assert.equal(0, fly(scene, body, mode(), nil, 2).joined)
    expect.near_vector(forward, body.forward)
  end)

  everywhere("deflects while release is held", function(scene, mode, launch)
    scene:box({ 0, 0, -1 }, { 400, 40, 2 })
    local body = launch { 0, 0, 12 }
    scene:fly(body, mode(), { release = true }, 2, function(report)
      assert(not report.joined)
    end)
    near(20, body.speed, 1e-6)
  end)

  everywhere("climbs a tower in a spiral and leaves its top", function(scene, mode, launch)
    tower(scene, 0, 4, 120)
    local body = launch { 1, 0, 12 }
    hold(scene, body, mode(), nil, 1)
    hold(scene, body, mode(), { pitch = 1 }, 0.5)
    hold(scene, body, mode(), nil, 6, function(now)
      near(math.rad(20), body.pitch, 0.005)
      near(1, now.gap, 0.01)
    end)
    near(43, scene:place(body).y, 1)
    above(3, body.riding.laps)
    assert.equal(1, fly(scene, body, mode(), nil, 4).left)
  end)

  everywhere("levels off where a spiral meets the floor", function(scene, mode, launch)
    tower(scene, 0, 4)
    local floor = scene:box({ 0, -11, 0 }, { 100, 2, 100 })
    for _, surface in ipairs { "wall", "ground" } do
      floor:set { surface = surface }
      local body = launch { 1, 0, 12 }
      hold(scene, body, mode(), nil, 1)
      hold(scene, body, mode(), { pitch = -1 }, 4)
      near(-9.25, scene:place(body).y, 0.25)
    end
  end)
end)

describe("a ride", function()
  everywhere("is ended by a push", function(scene, mode, launch)
    local body = on_flat_wall(scene, mode(), launch)
    body:push { 0, 0, 9 }
    assert.is_true(body:step(mode(), nil, scene.dt, scene.world).left)
    scene:fly(body, mode(), nil, 1)
    assert.is_nil(body.riding)
    above(3, scene:place(body).z)
  end)

  everywhere("passes up slick walls and ground", function(scene, mode, launch)
    local body = on_flat_wall(scene, mode(), launch)
    local block = scene:box(scene:place(body) + { 10, 0, 0 }, { 2, 400, 400 })
    block:set { surface = "slick" }
    scene:fly(body, mode(), nil, 2)
    assert.is_nil(body.riding)
    near(20, body.speed, 1e-6)
    block:set { surface = "ground" }
    scene:fly(launch({ 0, 0, 50 }, -1.5), mode(), nil, 3, function(report)
      assert(not report.joined)
    end)
  end)

  local function start()
    local scene = flying.scene(120)
    local pillar = tower(scene, 0, 5, 400)
    local body = scene:body { position = { 2, 0, 12 }, speed = 20 }
    hold(scene, body, riding.mode "cruise", nil, 1)
    return scene, body, pillar
  end

  it("tells where it is", function()
    local _, body, pillar = start()
    local now, outward = body.riding, body.position:normalized()
    assert.equal(pillar, now.collider)
    expect.near_vector(outward * 5, now.point, 1e-6)
    expect.near_vector(outward, now.normal, 1e-6)
    expect.near_vector({ 0, 1, 0 }, now.axis)
    local whole, part = body:track(), body:track(3)
    assert.same({ 1, true, 1, false }, { #whole, whole[1].closed, #part, part[1].closed })
    for _, point in ipairs(whole[1]) do
      near(6, point:length(), 0.005)
    end
    assert.same({}, flight.body():track())
  end)

  it("shelters from wind, and outlasts a flap and a change to another mode that rides", function()
    local scene, body = start()
    local glide = riding.mode("glide", { flap_lift = 4, sink = 2 })
    hold(scene, body, glide, { wind = { 15, 0, 0 }, flap = true }, 1)
    near(0, body.position.y, 1e-9)
    near(30, body.velocity:length(), 1e-6)
  end)

  it("ends with another mode, a jump, a turn by a script, or no world", function()
    local cruise = riding.mode "cruise"
    for _, change in ipairs {
      { mode = flight.cruise {} },
      { mode = flight.hover {} },
      { set = { position = { 50, 0, 0 } } },
      { set = { yaw = 2 } },
      { no_world = true },
    } do
      local scene, body = start()
      body:set(change.set or {})
      local world = not change.no_world and scene.world or nil
      assert.is_true(body:step(change.mode or cruise, nil, scene.dt, world).left)
      assert.is_nil(body.riding)
      assert.is_false(body:step(change.mode or cruise, nil, scene.dt, world).left)
    end
  end)

  it("ends when a glider stalls in its climb", function()
    local scene, body = start()
    local stalled = false
    scene:fly(
      body,
      riding.mode("glide", { mass = 40, stall_speed = 2 }),
      { pitch = 1 },
      6,
      function(report)
        assert.equal(report.stalled and not stalled, report.left and not stalled)
        stalled = stalled or report.stalled
      end
    )
    assert.is_true(stalled)
  end)

  it("works in a custom mode, which leaves by turning away or by release", function()
    local custom = riding.mode("custom", {
      step = function(body, input, dt)
        return vec3.heading(body.yaw + (input.turn or 0) * dt, body.pitch) * 20
      end,
    })
    for _, leaving in ipairs { { turn = -1 }, { release = true } } do
      local scene = start()
      local body = scene:body { position = { 2, 0, 12 }, speed = 20 }
      hold(scene, body, custom, nil, 3)
      hold(scene, body, custom, { turn = 1 }, 2)
      assert.equal(2, body.riding.laps)
      assert.equal(1, fly(scene, body, custom, leaving, 0.1).left)
    end
  end)

  it("refuses sizes that make no track", function()
    for _, options in ipairs { { clearance = 0 }, { fillet = -1 }, { plane = { 0, 0 / 0, 1 } } } do
      expect.raises(function()
        riding.mode("cruise", options)
      end, (next(options)))
    end
  end)
end)

describe("a fixed plane", function()
  local function side_on(mode, walls)
    return mode { plane = { 0, 0, 2 }, walls = walls }
  end

  everywhere("holds free flight, in which pitch makes whole loops", function(scene, mode, launch)
    local body, top = launch({ 0, 0, 7 }, -1), 0
    scene:fly(body, side_on(mode), { pitch = 1, yaw = 0.5, wind = { 0, 0, 9 } }, 9, function()
      near(7, scene:place(body).z, 1e-6)
      top = math.max(top, scene:place(body).y)
    end)
    near(2 * 20 / math.rad(40), top, 1)
    below(2, scene:place(body):distance { 0, 0, 7 })
  end)

  everywhere("is the riding plane", function(scene, mode, launch)
    scene:add { shape = "sphere", radius = 5, position = { 0, 0, 2 } }
    scene:box({ 4, 0, 0 }, { 10, 2, 9 }, quat.angles(0.3))
    local body = launch({ -14, 0, 0 }, -math.pi / 2)
    hold(scene, body, side_on(mode), { yaw = 1 }, 6, function(_, place)
      near(0, place.z, 1e-6)
    end)
    above(1, body.riding.laps)
  end)

  everywhere("holds deflection, even in a dead end", function(scene, mode, launch)
    scene:box({ 10, 0, 0 }, { 2, 40, 40 }, quat.angles(0.4))
    scene:box({ 0, 5, 0 }, { 40, 2, 40 })
    scene:box({ 0, -5, 0 }, { 40, 2, 40 })
    local body = launch({ -10, 0, 0 }, -math.pi / 2)
    scene:fly(body, side_on(mode, "deflect"), nil, 4, function(_, move)
      near(0, scene:place(body).z, 1e-6)
      near(20, move:length() / scene.dt, 0.4)
    end)
    below(-15, scene:place(body).x)
  end)
end)
