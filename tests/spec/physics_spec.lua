local expect = require "support.expect"
local physics = require "alula.physics"
local quat = require "alula.quat"
local shapes = require "support.shapes"
local state = require "alula.native.state"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"

local UP = vec3(0, 1, 0)
local ELL = { 0, 0, 6, 0, 6, 2, 2, 2, 2, 6, 0, 6 }

local function world_of(...)
  local world = physics.world()
  for _, options in ipairs { ... } do
    world:add(options)
  end
  return world
end

for _, origin in ipairs { vec3(), vec3(4000.1, 1000.2, -4000.3) } do
  local floors = {
    boxes = world_of(
      { shape = "box", size = { 10, 2, 20 }, position = origin + { -5, -1, 0 } },
      { shape = "box", size = { 10, 2, 20 }, position = origin + { 5, -1, 0 } }
    ),
    triangles = world_of(shapes.with(shapes.sheet(10), { position = origin })),
    heightfield = world_of {
      shape = "heightfield",
      heights = { 0, 0, 0, 0, 0, 0, 0, 0, 0 },
      columns = 3,
      spacing = 10,
      position = origin - { 10, 0, 10 },
    },
  }
  for name, world in pairs(floors) do
    local function sweep(from, to)
      return world:sweep(origin + from, origin + to, 0.5)
    end

    describe(("a floor of %s at %s"):format(name, origin), function()
      it("keeps its normal upright across the seam", function()
        for x = -0.5, 0.5, 0.01 do
          expect.near_vector(UP, sweep({ x - 1, 0.501, 0 }, { x + 1, 0.499, 0 }).normal, 1e-6)
          expect.near_vector(UP, sweep({ x, 0.49, 0 }, { x + 1, 0.49, 0 }).normal, 1e-6)
        end
      end)

      it("reports an overlap at fraction 0, with a way out", function()
        local hit = sweep({ 1, 0.3, 2 }, { 1, 5, 2 })
        assert.equal(0, hit.fraction)
        assert.near(0.2, hit.depth, 1e-9)
        expect.near_vector(UP, hit.normal)
      end)

      it("lets a resting sphere move along it, but not into it", function()
        assert.is_nil(sweep({ -8, 0.5, 1 }, { 8, 0.5, -1 }))
        assert.near(0, sweep({ 1, 0.5, 0 }, { 1, 0, 0 }).fraction, 1e-9)
      end)

      it("stops a drop after the same distance however long the sweep", function()
        for _, length in ipairs { 3, 100, 1000 } do
          local hit = sweep({ 0, 2, 0 }, { 0, 2 - length, 0 })
          assert.near(1.5, hit.fraction * length, 1e-9)
          expect.near_vector(origin, hit.point)
        end
      end)

      it("stops a ray on the seam, and lets one leave the surface", function()
        assert.near(0.5, world:sweep(origin + UP, origin - UP, 0).fraction, 1e-9)
        assert.is_nil(world:sweep(origin + { 1, 0, 2 }, origin + { 2, 1, 2 }, 0))
      end)
    end)
  end
end

describe("shapes", function()
  it("have the documented sizes, before and after scaling and turning", function()
    local cases = {
      { { shape = "sphere", radius = 2 }, 2, 2 },
      { { shape = "sphere", radius = 2, scale = 1.5 }, 3, 3 },
      { { shape = "box", size = { 4, 2, 1 }, scale = { 2, 3, 1 } }, 4, 3 },
      { { shape = "box", size = { 4, 2, 1 }, rotation = quat.angles(0, 0, math.pi / 2) }, 1, 2 },
      { { shape = "capsule", radius = 1, height = 6, scale = { 2, 1, 2 } }, 2, 3 },
      { { shape = "cylinder", radius = 3, height = 2 }, 3, 1 },
      { { shape = "prism", outline = { -1, -1, 3, -1, 3, 2, -1, 2 }, scale = { 2, 1, 1 } }, 6, 2 },
      { shapes.with(shapes.rock(2, 8), { scale = { 3, 0.5, 1 } }), 6, 1 },
    }
    for _, case in ipairs(cases) do
      local world = world_of(case[1])
      assert.near(case[2], world:sweep({ 20, 0, 0 }, { 0, 0, 0 }).point.x, 1e-9)
      assert.near(case[3], world:sweep({ 0, 20, 0 }, { 0, 0, 0 }).point.y, 1e-9)
    end
  end)

  it("leaves the notch of a concave prism open, whichever way it winds", function()
    local clockwise = { 0, 0, 0, 6, 2, 6, 2, 2, 2, 2, 6, 2, 6, 0, 3, 0, 0, 0 }
    for _, outline in ipairs { ELL, clockwise } do
      local world = world_of { shape = "prism", outline = outline, depth = 4 }
      assert.is_nil(world:sweep({ 3, 3, 9 }, { 3, 3, -9 }, 0.5))
      assert.near(2, world:sweep({ 1, 5, 9 }, { 1, 5, -9 }, 0.5).point.z, 1e-9)
      assert.near(-0.5, world:nearest({ 4, 0.5, 0 }, 1).distance, 1e-9)
    end
  end)

  it("are solid when closed, and shells when open", function()
    local rock = shapes.rock(30, 16)
    local hit = world_of(rock):sweep({ 0, 10, 0 }, { 1, 10, 0 }, 0.5)
    assert.equal(0, hit.fraction)
    assert.near(20, hit.depth, 0.5)
    assert.is_true(hit.normal.y > 0.9)

    local indices = rock.indices
    indices[100], indices[101] = indices[101], indices[100]
    assert.is_true(world_of(rock):nearest({ 0, 0, 0 }, 1).distance < -29)
    indices[100] = indices[101]
    assert.is_nil(world_of(rock):nearest({ 0, 0, 0 }, 1))
  end)

  it("lays a heightfield's rows along X, and fills the ground below", function()
    local world =
      world_of { shape = "heightfield", heights = { 0, 1, 2, 4, 5, 6 }, columns = 3, spacing = 10 }
    assert.near(1.5 + 2, world:sweep({ 15, 50, 5 }, { 15, -50, 5 }).point.y, 1e-9)
    assert.is_true(world:nearest({ 10, 1, 5 }, 0).normal.y > 0.9)
  end)
end)

describe("a world", function()
  it("follows a collider that moves, changes outline, changes shape and goes", function()
    local world = physics.world()
    local stone = world:add { shape = "prism", outline = ELL, surface = "slick" }
    local function top()
      local hit = world:sweep({ 1, 50, 0 }, { 1, -50, 0 })
      return hit and math.floor(hit.point.y + 0.5)
    end
    assert.equal(6, top())
    stone:set { position = { -3, 10, 0 } }
    assert.equal(12, top())
    stone:set { depth = 3 }
    assert.same(ELL, stone.outline)
    stone:set { outline = { 0, 0, 8, 0, 0, 8 } }
    assert.equal(14, top())
    stone:set { shape = "box", size = { 10, 2, 2 } }
    assert.equal(11, top())
    assert.same({ "box", "slick", false }, { stone.shape, stone.surface, stone.removed })
    assert.equal(vec3(-3, 10, 0), stone.position)
    assert.is_nil(stone.outline)
    expect.near_vector({ 2, 11, 1 }, select(2, stone:bounds()))
    stone:remove()
    assert.is_nil(top())
  end)

  it("gives one handle for each collider, and ties to the one made first", function()
    local world = physics.world()
    local spare = world:add { shape = "box" }
    local first = world:add { shape = "box" }
    spare:remove()
    local second = world:add { shape = "box" }
    assert.equal(first, world:sweep({ 0, 5, 0 }, { 0, 0, 0 }, 0.5).collider)
    assert.equal(first, world:nearest({ 0, 5, 0 }, 9).collider)
    local all = world:colliders()
    assert.is_true(#all == 2 and all[1] == first and all[2] == second)
  end)

  it("sweeps through triggers, and lists them in overlaps", function()
    local world = world_of { shape = "sphere", radius = 3, trigger = true }
    assert.is_nil(world:sweep({ 9, 0, 0 }, { 0, 0, 0 }, 1))
    assert.is_nil(world:nearest({ 0, 0, 0 }, 9))
    assert.equal(1, #world:overlap({ 3.9, 0, 0 }, 1))
    assert.equal(0, #world:overlap({ 3, 3, 0 }, 1))
  end)

  it("restores removed colliders, and makes later handles stale for good", function()
    local world = physics.world()
    local old = world:add(shapes.rock(2, 6))
    local saved, digest = state.save(world), state.digest { world, old }
    old:remove()
    local new = world:add { shape = "box" }
    local later = state.digest { world, new }
    assert.are_not.equal(digest, later)

    state.restore(world, saved)
    assert.same({ false, true }, { old.removed, new.removed })
    assert.equal(digest, state.digest { world, old })
    assert.near(1, world:nearest({ 0, 3, 0 }, 5).distance, 1e-9)
    old:remove()
    assert.equal(later, state.digest { world, world:add { shape = "box" } })
    assert.is_true(new.removed)
  end)

  it("shares meshes with its snapshots, and frees them with the last", function()
    local function blocks()
      collectgarbage()
      collectgarbage()
      return (select(2, system.memory()))
    end
    local before = blocks()
    local kept = { world_of(shapes.rock(2, 6), shapes.rock(3, 6)) }
    local held = blocks()
    kept[2] = state.save(kept[1])
    assert.equal(held + 1, blocks())
    kept[1], kept[2] = nil, nil
    assert.equal(before, blocks())
  end)
end)

describe("bad input", function()
  it("is refused by name", function()
    local world = physics.world()
    for message, options in pairs {
      ["needs a shape"] = {},
      ["did you mean 'sphere'"] = { shape = "shpere" },
      ["did you mean 'radius'"] = { shape = "sphere", raduis = 1 },
      ["a box has no 'radius'"] = { shape = "box", radius = 1 },
      ["size must be above 0"] = { shape = "box", size = { 1, 0, 1 } },
      ["position.y must be finite"] = { shape = "box", position = { 0, 0 / 0, 0 } },
      ["outside the world"] = { shape = "box", position = { 9000, 0, 0 } },
      ["scale must be from"] = { shape = "box", scale = -1 },
      ["same on every axis"] = { shape = "sphere", scale = { 1, 2, 1 } },
      ["same on x and z"] = { shape = "cylinder", scale = { 1, 1, 2 } },
      ["twice its radius"] = { shape = "capsule", radius = 2, height = 3 },
      ["may reach at most"] = { shape = "prism", outline = { 0, 0, 1e9, 0, 0, 1e9 } },
      ["outline is missing"] = { shape = "prism" },
      ["two for each point"] = { shape = "prism", outline = { 0, 0, 1 } },
      ["crosses itself"] = { shape = "prism", outline = { 0, 0, 4, 4, 4, 0, 0, 4 } },
      ["no area"] = { shape = "prism", outline = { 0, 0, 1, 1, 2, 2 } },
      ["indices[3] is 0"] = { shape = "mesh", vertices = { 0, 0, 0 }, indices = { 1, 1, 0 } },
      ["no triangle"] = { shape = "mesh", vertices = { 0, 0, 0 }, indices = { 1, 1, 1 } },
      ["whole rows"] = { shape = "heightfield", heights = { 1, 2, 3, 4, 5 }, columns = 2 },
    } do
      expect.raises(function()
        world:add(options)
      end, "physics_spec.lua:", message)
    end
    assert.equal(0, #world:colliders())
  end)

  it("leaves a collider as it was, and a removed one unusable", function()
    local stone = physics.world():add { shape = "prism", outline = ELL }
    assert.is_false(pcall(stone.set, stone, { position = { 1, 1, 1 }, outline = { 0, 0 } }))
    assert.equal(vec3(), stone.position)
    stone:remove()
    expect.raises(function()
      stone:set {}
    end, "has been removed")
    expect.raises(function()
      return stone.position
    end, "has been removed")
  end)
end)

describe("world:cast_all", function()
  it("gives each cast's fraction, or false, and drops the answers of a longer batch", function()
    local world, fractions = physics.world(), { 9, 9, 9, 9 }
    world:add { shape = "box", position = { 0, 0, -5.5 }, layer = "glass" }
    local ends = { 0, 0, 0, 0, 0, -10, 0, 0, 0, 0, 0, 10, 0, 0, -3, 0, 0, -11 }
    assert.equal(2, world:cast_all(ends, fractions))
    assert.same({ 0.5, false, 0.25 }, fractions)
    world:cast_all(ends, fractions, 1)
    assert.near(0.4, fractions[1], 1e-9)
    assert.equal(0, world:cast_all(ends, fractions, 0, { ignore = "glass" }))
    expect.raises(function()
      world:cast_all({ 1, 2, 3 }, {})
    end, "six for each")
    ends[8] = 0 / 0
    expect.raises(function()
      world:cast_all(ends, {})
    end, "ends[8] must be finite")
  end)
end)
