local Game = require "support.game"
local expect = require "support.expect"
local flight = require "alula.flight"
local path = require "alula.path"
local physics = require "alula.physics"
local scratch = require "support.scratch"
local snapshot = require "alula.sim.snapshot"
local terrain = require "alula.terrain"
local vec3 = require "alula.vec3"

local function world_of(...)
  local world = physics.world()
  for _, options in ipairs { ... } do
    world:add(options)
  end
  return world
end

local function any_point(low, high)
  return vec3(math.random(), math.random(), math.random()) * (high - low) + { low, low, low }
end

local hills = terrain.generate {
  size = 140,
  samples = 71,
  steps = { { raise = 40, noise = { frequency = 0.03, octaves = 3 } } },
}

-- Both worlds must give the same answers near the land, for spheres that start clear of it.
local function agree(ours, plain)
  math.randomseed(4)
  local hits = 0
  for i = 1, 4000 do
    local from, radius = any_point(-30, 170) - { 0, 70, 0 }, ({ 0, 0.5, 4 })[i % 3 + 1]
    local to, nearest = from + any_point(-60, 60), plain:nearest(from, 300)
    if nearest.distance > radius then
      assert.near(nearest.distance, ours:nearest(from, 300).distance, 1e-4)
      local expected, hit = plain:sweep(from, to, radius), ours:sweep(from, to, radius)
      assert.near(expected and expected.fraction or 2, hit and hit.fraction or 2, 1e-4)
      if hit then expect.near_vector(expected.normal, hit.normal, 1e-3) end
      hits = hits + (hit and 1 or 0)
    else
      assert.equal(1, math.min(#ours:overlap(from, radius), 1))
    end
  end
  assert.is_true(hits > 50)
end

local function area_of(shapes)
  local area = 0
  for _, ring in ipairs(shapes[1]) do
    for i = 1, #ring, 2 do
      area = area + ring[i] * ring[(i + 2) % #ring + 1] - ring[i + 1] * ring[(i + 1) % #ring + 1]
    end
  end
  return area / 2
end

describe("a terrain's collider", function()
  after_each(scratch.clean)

  local heights = {}
  for i = 0, 71 * 71 - 1 do
    heights[i + 1] = hills:height(i % 71 * 2, math.floor(i / 71) * 2)
  end
  local mesh = world_of { shape = "heightfield", heights = heights, columns = 71, spacing = 2 }

  it("answers as the same triangles do in a mesh, walls and base included", function()
    agree(world_of(hills:collider()), mesh)
  end)

  it("is cut by a plane as that mesh is", function()
    for _, radius in ipairs { 15, 200 } do
      local plane =
        { origin = { 60, hills:height(60, 70), 70 }, normal = { 1, 0.3, 0.4 }, radius = radius }
      local expected = area_of(path.union((mesh:section(plane))))
      assert.is_true(expected > 100)
      assert.near(expected, area_of(path.union((world_of(hills:collider()):section(plane)))), 0.1)
    end
  end)

  it("can be brought back from beyond the world, but not turned", function()
    local far = terrain.generate { size = 10, samples = 2, origin = { 0, 3, -50000 } }
    local world = physics.world()
    local collider = world:add { shape = "terrain", terrain = far, position = { 0, 1, 50000 } }
    expect.near_vector({ 5, 4, 5 }, world:sweep({ 5, 9, 5 }, { 5, 0, 5 }).point)
    expect.raises(function()
      collider:set { rotation = { 0, 1, 0, 1 } }
    end, "not turned or scaled")
    expect.raises(function()
      world:add(far:collider())
    end, "outside the world")
  end)

  it("lets a body through a hole, and stops it from below", function()
    local flat = terrain.generate {
      size = 64,
      samples = 33,
      steps = { { hole = true, at = { 30, 0, 30 }, radius = 6 } },
    }
    local world = world_of(flat:collider())
    assert.is_nil(world:sweep({ 30, 9, 30 }, { 30, -9, 30 }, 1))
    expect.near_vector({ 0, -1, 0 }, world:sweep({ 10, -9, 10 }, { 10, 9, 10 }, 1).normal)
  end)

  for name, input in pairs {
    cruise = { pitch = -0.3, yaw = 0.5 },
    glide = { pitch = -0.3, yaw = 0.5 },
    aerobatic = { pitch = -0.3 },
    hover = { forward = 1, up = -1, yaw = 0.5 },
    walk = { forward = 1, yaw = 0.5 },
    orbit = { right = 1, up = -1, target = { 70, -40, 70 } },
  } do
    it("holds up a body in the mode " .. name, function()
      local world, least = world_of(hills:collider()), math.huge
      local body =
        flight.body { position = { 70, hills:height(70, 90) + 4, 90 }, pitch = -0.6, speed = 10 }
      local mode = flight[name] {}
      for _ = 1, 600 do
        body:step(mode, input, 1 / 120, world)
        least = math.min(least, world:nearest(body.position, 1000).distance)
      end
      assert(least > 0.49 and least < 2.5, least)
    end)
  end

  it("is ridden along the wall of a winding canyon", function()
    local line =
      { { 256, 0, 512 }, { 200, 0, 380 }, { 310, 0, 250 }, { 220, 0, 120 }, { 256, 0, 0 } }
    local steps = { { raise = 80 }, { carve = 0, along = line, radius = 14, falloff = 16 } }
    local world =
      world_of(terrain.generate({ size = 512, samples = 257, steps = steps }):collider())
    local body = flight.body { position = { 254, 40, 505 }, speed = 30 }
    local mode, ridden = flight.cruise { speed = 30, walls = "ride" }, 0
    for _ = 1, 12 * 120 do
      body:step(mode, {}, 1 / 120, world)
      assert.near(30, body.velocity:length(), 0.5)
      assert.is_true(world:nearest(body.position, 100).distance > 0.49)
      ridden = ridden + (body.riding and 1 or 0)
    end
    assert(ridden > 600, ridden)
  end)

  it("comes back with a snapshot, and changes the simulation's hash", function()
    local game = Game.of [[local game, terrain = require "alula.game", require "alula.terrain"
      local state = game.state "state"
      state.world, state.land = require("alula.physics").world(), terrain.generate { size = 9, samples = 4 }
      state.collider = state.world:add(state.land:collider())
      game.on("tick", function()
        state.land = state.land:edit { { raise = 1 } }
        state.collider:set { terrain = state.land }
        print(state.world:nearest({ 4, 10, 4 }, 99).distance)
      end)]]
    local saved, before = snapshot.take(game.sim), game:hash()
    local after = game:tick(2):hash()
    snapshot.restore(game.sim, saved)
    collectgarbage()
    assert.equal(before, game:hash())
    assert.equal(after, game:tick(2):hash())
    assert.equal("9 8 9 8", game:output())
  end)
end)

describe("a scatter's collider", function()
  it("answers as one capsule for each item does", function()
    local trees, plain = hills:scatter { count = 300, lean = 0.5 }, physics.world()
    for i = 1, trees.count do
      local at, turn, scale = trees:item(i)
      local position = at + turn:rotate { 0, 4.5 * scale, 0 }
      plain:add {
        shape = "capsule",
        position = position,
        rotation = turn,
        scale = scale,
        radius = 1,
        height = 11,
      }
    end
    local ours = world_of(trees:collider { radius = 1, height = 10 })
    agree(ours, plain)
    local plane = { origin = trees:item(150), radius = 30 }
    assert.equal(#plain:section(plane), #ours:section(plane))
  end)
end)

describe("water", function()
  it("has waves within their height, which travel", function()
    local sea = terrain.water { position = { 0, 5, 0 }, wave_height = 2, wave_length = 20 }
    local low, high = 5, 5
    for i = 1, 2000 do
      local y = sea:height(i * 1.7, i * 0.9, 3)
      low, high = math.min(low, y), math.max(high, y)
    end
    assert(low >= 4 and low < 4.2 and high > 5.8 and high <= 6)
    assert.equal(5, sea:height(1, 2))
    assert.not_equal(sea:height(1, 2, 0), sea:height(1, 2, 1))
  end)

  it("tells a body that skims it, and then enters it, only within a lake's edges", function()
    local lake = terrain.water { position = { 0, 10, 0 }, width = 40, length = 10 }
    local world = world_of(lake:collider { skim = 3 }, lake:collider())
    for z, expected in pairs { [4] = { skim = 13.5, water = 10.5 }, [6] = {} } do
      local body, met = flight.body { position = { 19, 20, z } }, {}
      for _ = 1, 600 do
        for _, trigger in ipairs(body:step(flight.hover {}, { up = -1 }, 1 / 120, world).entered) do
          met[trigger.layer] = math.floor(body.position.y * 2 + 0.5) / 2
        end
      end
      assert.same(expected, met)
      assert.equal(z == 4, lake:covers(19, z))
    end
  end)
end)
