local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local physics = require "alula.physics"
local quat = require "alula.quat"
local state = require "alula.native.state"
local vec3 = require "alula.vec3"

local everywhere = flying.everywhere(it)
local near, above = flying.near, flying.above

local function craft(scene, options, collider)
  local body = scene:body(options)
  collider = collider or {}
  collider.shape, collider.radius, collider.follows = "sphere", body.radius, body
  return body, scene.world:add(collider)
end

-- A body that will be at the origin after `seconds`.
local function bound_for_origin(scene, yaw, speed, seconds, collider)
  return craft(
    scene,
    { position = vec3.heading(yaw) * -speed * seconds, yaw = yaw, speed = speed },
    collider
  )
end

describe("a collider that follows a body", function()
  it("keeps its place in the body's frame, and is ignored by that body", function()
    local world, body = physics.world(), flight.body { position = { 0, 9, 0 }, yaw = math.pi / 2 }
    local wing =
      world:add { shape = "box", size = { 8, 1, 2 }, position = { 0, 0, -1 }, follows = body }
    expect.near_vector({ -1, 9, 0 }, wing.position)
    for _ = 1, 100 do
      assert.is_false(body:step(flight.aerobatic {}, { pitch = 1, roll = 0.3 }, 0.01, world).hit)
      expect.near_vector(body.position + body.forward, wing.position)
    end
    assert.equal(body, wing.follows)
    assert.equal(
      wing,
      world:sweep(body.position + body.up * 5, body.position + body.forward).collider
    )
    body:set { position = { 500, 0, 0 }, rotation = quat() }
    wing:set { position = { 0, 2, 0 } }
    assert.equal(wing, world:nearest({ 500, 2, 0 }, 0).collider)
    wing:set { follows = false }
    body:set { position = { 0, 0, 0 } }
    expect.near_vector({ 500, 2, 0 }, wing.position)
    assert.is_nil(wing.follows)
  end)

  it("is neither moved by a clone nor in its way", function()
    local scene = flying.scene(120)
    local body, collider = craft(scene, { speed = 20 })
    local before, clone = state.digest { scene.world }, body:clone()
    scene:fly(flight.body { position = { 9, 9, 9 } }, flight.hover {}, {}, 0.1)
    assert.is_false(clone:step(flight.cruise {}, {}, 0.01, scene.world).hit)
    assert.equal(before, state.digest { scene.world })
    expect.near_vector({ 0, 0, 0 }, collider.position)
  end)

  it("leaves bodies that have none to pass through each other", function()
    local scene, cruise = flying.scene(120), flight.cruise {}
    local a, b =
      scene:body { speed = 20 }, scene:body { position = { 0, 0, -9 }, yaw = math.pi, speed = 20 }
    for _ = 1, 120 do
      assert.is_false(
        a:step(cruise, {}, scene.dt, scene.world).hit
          or b:step(cruise, {}, scene.dt, scene.world).hit
      )
    end
    near(-20, a.position.z, 1e-9)
  end)

  everywhere("stops two fast bodies that meet at any angle, and tells both", function(scene)
    local mode = flight.aerobatic { speed = 400 }
    for _, yaw in ipairs { math.pi, 2.5, math.pi / 2, 0.4 } do
      for phase = 0, 0.9, 0.15 do
        local seconds = (3 + phase) * scene.dt
        local a, a_collider = bound_for_origin(scene, 0, 400, seconds)
        local b, b_collider = bound_for_origin(scene, yaw, 400, seconds)
        local hits, gap = {}, a.position - b.position
        for _ = 1, 5 do
          for _, body in ipairs { a, b } do
            local report = body:step(mode, {}, scene.dt, scene.world)
            hits[body] = hits[body] or report.hit and report
          end
          above(0.998, a.position:distance(b.position))
          if not (hits[a] or hits[b]) then above(0, gap:dot(a.position - b.position)) end
        end
        assert.equal(b_collider, hits[a].collider)
        assert.equal(a_collider, hits[b].collider)
        near(800 * math.sin(yaw / 2), hits[a].impact, 1)
        a_collider:remove()
        b_collider:remove()
      end
    end
  end)

  everywhere("only reports the touch if it is a trigger", function(scene)
    local mode = flight.aerobatic { speed = 400 }
    for _, yaw in ipairs { math.pi, math.pi / 2 } do
      local a, a_collider = bound_for_origin(scene, 0, 400, 3.4 * scene.dt, { trigger = true })
      local b, b_collider = bound_for_origin(scene, yaw, 400, 3.4 * scene.dt, { trigger = true })
      local events = {}
      for _ = 1, 8 do
        for _, body in ipairs { a, b } do
          local report = body:step(mode, {}, scene.dt, scene.world)
          assert.is_false(report.hit)
          table.insert(events, report.entered[1])
          table.insert(events, report.exited[1])
        end
      end
      assert.is_true(#events == 4 and events[1] == b_collider and events[4] == a_collider)
      near(-4.6 * 400 * scene.dt, scene:place(a).z, 1e-6)
      a_collider:remove()
      b_collider:remove()
    end
  end)

  everywhere("lets fast bodies fly nose to tail, whichever steps first", function(scene)
    local mode, bodies = flight.cruise { speed = 400 }, {}
    for i, z in ipairs { 0, 1.1, -1.1 } do
      bodies[i] = craft(scene, { position = { 0, 0, z }, speed = 400 })
      bodies[i]:step(mode, {}, scene.dt)
    end
    for _ = 1, 50 do
      for _, body in ipairs(bodies) do
        assert.is_false(body:step(mode, {}, scene.dt, scene.world).hit)
      end
    end
  end)

  everywhere("never lets a crowd overlap deeply or push anyone through a wall", function(scene)
    scene:box({ 0, -1, 0 }, { 200, 0.01, 200 })
    local hover, bodies = flight.hover { speed = 30 }, {}
    for i = 1, 12 do
      bodies[i] = craft(scene, { position = vec3.heading(i * 0.52, 0.3) * 15 })
    end
    for _ = 1, 3 / scene.dt do
      for _, body in ipairs(bodies) do
        local way = (scene.origin + { 0, -3, 0 } - body.position):normalized()
        body:step(hover, { right = way.x, up = way.y, forward = -way.z }, scene.dt, scene.world)
      end
      for i, body in ipairs(bodies) do
        above(-0.498, scene:place(body).y)
        for j = 1, i - 1 do
          above(0.7, body.position:distance(bodies[j].position))
        end
      end
    end
  end)

  it("refuses what is not a body, and a seventeenth collider", function()
    local world, body = physics.world(), flight.body {}
    expect.raises(function()
      world:add { shape = "box", follows = {} }
    end, "meeting_bodies_spec.lua:", "world:add: follows must be a body")
    for _ = 1, 16 do
      world:add { shape = "box", follows = body }
    end
    expect.raises(function()
      world:add { shape = "box", follows = body }
    end, "at most 16 colliders")
    world:colliders()[3]:remove()
    world:add { shape = "box", follows = body }
    assert.equal(16, #world:colliders())
  end)
end)

describe("a filter", function()
  local world, body = physics.world(), flight.body { position = { 0, 0, -10 } }
  local own = world:add { shape = "sphere", follows = body, layer = "craft" }
  local glass =
    world:add { shape = "box", position = { 0, 0, -20 }, size = { 90, 90, 1 }, layer = "glass" }
  local wall = world:add { shape = "box", position = { 0, 0, -30 }, size = { 90, 90, 1 } }

  it("chooses what every query sees", function()
    for _, case in ipairs {
      { {}, own },
      { { ignore = own }, glass },
      { { ignore = body }, glass },
      { { ignore = { "glass", body } }, wall },
      { { layers = "glass" }, glass },
      { { layers = { "default", "glass" }, ignore = glass }, wall },
      { { layers = {} } },
    } do
      local filter, first = case[1], case[2]
      assert.equal(first, (world:sweep({ 0, 0, 0 }, { 0, 0, -99 }, 0.1, filter) or {}).collider)
      assert.equal(first, (select(5, world:cast(0, 0, 0, 0, 0, -99, 0.1, filter))))
      assert.equal(first, (world:nearest({ 0, 0, 0 }, 99, filter) or {}).collider)
      assert.equal(first, world:overlap({ 0, 0, 0 }, 99, filter)[1])
      assert.equal(first, world:colliders(filter)[1])
    end
    assert.same({ 3, 2 }, { #world:section {}, #world:section { ignore = "glass" } })
    assert.same({ 2, 1 }, { #world:tracks {}, #world:tracks { ignore = "glass" } })
    assert.same({ "craft", "default" }, { own.layer, wall.layer })
  end)

  it("chooses what a body meets and rides", function()
    local ghost = flight.body { speed = 20, ignore = { "craft", "glass" } }
    for _ = 1, 240 do
      ghost:step(flight.cruise { walls = "ride" }, {}, 1 / 120, world)
    end
    assert.equal(wall, ghost.riding.collider)
  end)

  it("names what is wrong", function()
    expect.raises(function()
      world:sweep({ 0, 0, 0 }, { 0, 0, 1 }, 0, { ignor = own })
    end, "meeting_bodies_spec.lua:", "did you mean 'ignore'")
    expect.raises(function()
      body:set { ignore = { 5 } }
    end, "body:set: ignore must be a collider, a body, a layer's name")
    expect.raises(function()
      wall:set { layer = ("x"):rep(24) }
    end, "collider:set: layer", "from 1 to 23 bytes")
  end)
end)
