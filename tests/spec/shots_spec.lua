local expect = require "support.expect"
local flight = require "alula.flight"
local flying = require "support.flying"
local physics = require "alula.physics"
local shots = require "alula.shots"
local state = require "alula.native.state"
local vec3 = require "alula.vec3"

local everywhere = flying.everywhere(it)
local near = flying.near

local NORTH = vec3(0, 0, -1)

-- Returns every hit. `each` is called before each step.
local function run(scene, pool, seconds, each)
  local hits = {}
  for _ = 1, math.floor(seconds / scene.dt + 0.5) do
    if each then each() end
    for _, hit in ipairs(pool:step(scene.dt, scene.world)) do
      table.insert(hits, hit)
    end
  end
  return hits
end

local function target(scene, options, trigger)
  local body = scene:body(options)
  scene.world:add { shape = "sphere", radius = body.radius, follows = body, trigger = trigger }
  return body
end

local function stepper(scene, body, speed, input)
  local mode = flight.aerobatic { speed = speed }
  return function()
    body:step(mode, input, scene.dt, scene.world)
  end
end

describe("shots", function()
  everywhere("fall on an exact parabola, and end with their life", function(scene)
    local pool = shots.new { speed = 100, gravity = 10, life = 2.5 }
    local id = pool:fire { position = scene.origin, direction = { 0, 3, -4 } }
    run(scene, pool, 2)
    local position, velocity = pool:position(id)
    expect.near_vector(scene.origin + { 0, 100, -160 }, position, 1e-6)
    expect.near_vector({ 0, 40, -80 }, velocity, 1e-6)
    run(scene, pool, 0.5 - scene.dt)
    assert.equal(1, pool.count)
    run(scene, pool, scene.dt)
    assert.same({ 0 }, { pool.count, pool:position(id) })
  end)

  everywhere("never pass a thin wall at 1,000 m/s, still, moving or new", function(scene)
    for _, case in ipairs { "still", "moving", "new" } do
      local pool = shots.new { speed = 1000 }
      for i = 1, 400 do
        pool:fire { position = scene.origin + { 0, 0, i * 0.0917 }, direction = NORTH, tag = i }
      end
      if case == "new" then run(scene, pool, 0.1) end
      local wall = scene:box({ 0, 0, -200 }, { 9, 9, 0.01 })
      local hits = run(scene, pool, 0.5, function()
        if case == "moving" then wall:set { position = wall.position + { 0, 0, 30 * scene.dt } } end
      end)
      assert.same({ 400, 0 }, { #hits, pool.count })
      for i, hit in ipairs(hits) do
        assert.is_true(
          hit.collider == wall and hit.id == hit.tag and (hit.id == i or case == "moving")
        )
      end
      wall:remove()
    end
  end)

  everywhere("hit a fast crossing body where lead says, whichever steps first", function(scene)
    for phase = 0, 9 do
      local pool = shots.new { speed = 1000, gravity = 10 }
      local start = { position = { -150 - phase, 20, -500 }, yaw = -math.pi / 2, speed = 400 }
      local body = target(scene, start, phase % 3 == 0)
      local move = stepper(scene, body, 400)
      local direction, time = shots.lead(scene.origin, body.position, body.velocity, 1000, 10)
      local meeting = body.position + body.velocity * time
      pool:fire { position = scene.origin, direction = direction }
      local hit
      for _ = 1, 1 / scene.dt do
        if phase % 2 == 0 then move() end
        hit = pool:step(scene.dt, scene.world)[1] or hit
        if phase % 2 == 1 then move() end
      end
      assert.equal(body, hit.body)
      near(0, hit.point:distance(meeting), 0.6)
      hit.collider:remove()
    end
  end)

  everywhere("leave their owner, keep its velocity, and name it", function(scene)
    local pool, owner = shots.new { speed = 100 }, target(scene, { speed = 50, radius = 3 })
    scene:box({ 0, 0, -100 }, { 9, 9, 1 })
    scene:add { shape = "sphere", position = { 0, 0, -50 }, trigger = true }
    pool:fire { owner = owner }
    local hits = run(scene, pool, 1)
    assert.is_true(#hits == 1 and hits[1].owner == owner and hits[1].body == nil)
    expect.near_vector({ 0, 0, -150 }, hits[1].velocity)
    expect.near_vector(scene.origin + { 0, 0, -99.5 }, hits[1].point, 1e-6)
  end)

  everywhere("home on a turning body, no faster than their turn rate", function(scene)
    local pool = shots.new { speed = 150, turn_rate = 2, life = 10 }
    local body = target(scene, { position = { 200, 0, 200 }, radius = 3 })
    local id, heading =
      pool:fire { position = scene.origin, direction = NORTH, target = body }, NORTH
    local move = stepper(scene, body, 60, { pitch = 0.3, roll = 0.1 })
    local hits = run(scene, pool, 10, function()
      move()
      local _, velocity = pool:position(id)
      if not velocity then return end
      flying.below(2 * scene.dt + 1e-9, flying.angle(heading, velocity))
      near(150, velocity:length(), 1e-6)
      heading = velocity
    end)
    assert.equal(body, hits[1].body)
  end)

  it("hit just what a sweep of each step hits, among clutter that changes", function()
    math.randomseed(4)
    local function point(size)
      return vec3(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5) * size
    end
    local world, dt, total = physics.world(), 1 / 120, 0
    local pool = shots.new { speed = 150, gravity = 60, radius = 0.2, life = 2, ignore = "glass" }
    local flying_ids = {}
    for tick = 1, 600 do
      if tick < 150 or tick % 40 == 0 then
        local layer = tick % 3 == 0 and "glass" or "default"
        world:add { shape = "box", position = point(200), size = { 30, 0.1, 20 }, layer = layer }
      end
      if tick % 50 == 0 then world:colliders()[1]:remove() end
      flying_ids[pool:fire { position = point(200), direction = point(1), life = 100 }] = true
      local wanted = {}
      for id in pairs(flying_ids) do
        local at, velocity = pool:position(id)
        local to = at + velocity * dt + { 0, -30 * dt * dt, 0 }
        wanted[id] = (world:sweep(at, to, 0.2, { ignore = "glass" }) or {}).collider
      end
      local last = 0
      for _, hit in ipairs(pool:step(dt, world)) do
        assert(hit.collider == wanted[hit.id] and hit.id > last)
        last, total, wanted[hit.id], flying_ids[hit.id] = hit.id, total + 1, nil, nil
      end
      assert(not next(wanted))
    end
    flying.above(100, total)
  end)

  it("keep an owner alive only while its shots fly", function()
    local pool, weak = shots.new { life = 0.5 }, setmetatable({}, { __mode = "v" })
    weak.owner = flight.body {}
    pool:fire { owner = weak.owner, target = weak.owner }
    collectgarbage()
    assert.not_nil(weak.owner)
    local before = state.digest { pool }
    pool:step(1)
    collectgarbage()
    assert.is_nil(weak.owner)
    assert.not_equal(before, state.digest { pool })
  end)

  it("cannot lead a target that outruns them or is out of range", function()
    assert.is_nil(shots.lead({ 0, 0, 0 }, { 0, 0, -10 }, { 0, 0, -50 }, 50))
    assert.is_nil(shots.lead({ 0, 0, 0 }, { 0, 0, -260 }, { 0, 0, 0 }, 50, 10))
    local direction = shots.lead({ 0, 0, 0 }, { 0, 0, -125 }, { 0, 0, 0 }, 50, 10)
    near(math.rad(15), select(2, direction:angles()), 1e-6)
  end)

  it("name what is wrong, and refuse to pass their limit", function()
    local pool = shots.new()
    expect.raises(function()
      pool:fire { position = { 0, 0, 0 } }
    end, "shots_spec.lua:", "a position and a direction")
    expect.raises(function()
      pool:fire { owner = "me" }
    end, "shots:fire: owner must be a body or a collider")
    expect.raises(function()
      pool:set { life = 0 }
    end, "shots_spec.lua:", "shots:set: life must be from")
    local firing = { position = { 0, 0, 0 }, direction = NORTH }
    expect.raises(function()
      for _ = 0, 200000 do
        pool:fire(firing)
      end
    end, "200000 shots are already in flight")
    pool:clear()
    assert.equal(0, pool.count)
  end)
end)
