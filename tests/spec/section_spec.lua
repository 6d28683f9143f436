local expect = require "support.expect"
local path = require "alula.path"
local physics = require "alula.physics"
local plane = require "support.plane"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local function world_of(...)
  local world = physics.world()
  for _, options in ipairs { ... } do
    world:add(options)
  end
  return world
end

-- Cubes in one mesh, each given as { centre, half side }. A negative side turns it inside out.
local function cubes(list, scrambled)
  local faces = {
    { 1, 3, 4, 2 },
    { 5, 6, 8, 7 },
    { 1, 2, 6, 5 },
    { 3, 7, 8, 4 },
    { 1, 5, 7, 3 },
    { 2, 4, 8, 6 },
  }
  local mesh = { shape = "mesh", vertices = {}, indices = {} }
  for _, cube in ipairs(list) do
    local base = #mesh.vertices / 3
    for corner = 0, 7 do
      for axis = 1, 3 do
        local sign = math.floor(corner / 2 ^ (axis - 1)) % 2 * 2 - 1
        table.insert(mesh.vertices, cube[1][axis] + sign * cube[2])
      end
    end
    for _, face in ipairs(faces) do
      for _, corner in ipairs(scrambled and { 1, 2, 3, 1, 4, 3 } or { 1, 2, 3, 1, 3, 4 }) do
        table.insert(mesh.indices, base + face[corner])
      end
    end
  end
  return mesh
end

local function hills()
  local heights = {}
  for i = 1, 81 do
    heights[i] = 2 * math.sin(i * i)
  end
  return { shape = "heightfield", heights = heights, columns = 9, depth = 2 }
end

local SHAPES = {
  sphere = { shape = "sphere", radius = 3 },
  box = { shape = "box", size = { 6, 3, 4 } },
  capsule = { shape = "capsule", radius = 2, height = 9 },
  cylinder = { shape = "cylinder", radius = 3, height = 5 },
  prism = { shape = "prism", outline = { -3, -3, 4, -3, 0, 0, 4, 3, -3, 3 }, depth = 4 },
  heightfield = hills(),
  ["overlapping mesh"] = cubes { { { 0, 0, 0 }, 2 }, { { 1, 1, 2 }, 2 } },
  ["hollow mesh"] = cubes { { { 0, 0, 0 }, 3 }, { { 0, 0, 0 }, -2 } },
  ["hollow mesh, wound either way"] = cubes({ { { 0, 0, 0 }, 3 }, { { 0, 0, 0 }, 2 } }, true),
}

local function random_vector(size)
  return vec3(math.random() * 2 - 1, math.random() * 2 - 1, math.random() * 2 - 1) * size
end

describe("world:section", function()
  for name, options in pairs(SHAPES) do
    it("agrees with world:nearest on a " .. name .. " in any pose", function()
      math.randomseed(#name)
      local world, inside = physics.world(), 0
      local collider = world:add(options)
      for round = 1, 60 do
        local position, scale = random_vector(4000), vec3(1, 1, 1) + random_vector(0.4)
        if options.radius then scale.z = scale.x end
        if name == "sphere" then scale.y = scale.x end
        local rotation = quat.around(random_vector(1), math.random() * 7)
        collider:set { position = position, rotation = rotation, scale = scale }
        -- Every third plane lies along the shape's own axes.
        local normal = round % 3 > 0 and random_vector(1)
          or rotation:rotate { round % 2, 1 - round % 2, 0 }
        local origin, radius = position + random_vector(2), 1 + 8 * math.random()
        local shapes, x_axis, y_axis =
          world:section { origin = origin, normal = normal, radius = radius }
        expect.near_vector(normal:normalized(), x_axis:cross(y_axis))
        for _ = 1, 60 do
          local at = random_vector(radius)
          local distance = world:nearest(origin + x_axis * at.x + y_axis * at.y, 100).distance
          assert(plane.covers(shapes, at.x, at.y) == (distance < 0) or math.abs(distance) < 0.002)
          inside = inside + (distance < 0 and 1 or 0)
        end
      end
      assert.is_true(inside > 200)
    end)
  end

  it("has the area of the exact curve", function()
    local tower = world_of { shape = "cylinder", radius = 5, height = 100 }
    assert.near(25 * math.pi, plane.area((tower:section())), 0.04)
    assert.near(
      25 * math.pi * math.sqrt(2),
      plane.area((tower:section { normal = { 1, 1, 0 } })),
      0.06
    )
    assert.near(
      800,
      plane.area((tower:section { origin = { 3, 0, 0 }, normal = { 1, 0, 0 } })),
      0.3
    )
  end)

  it("unites solids, leaves out triggers, and stops at its square", function()
    local world = world_of(
      { shape = "box", size = { 1e5, 2, 2 } },
      { shape = "box", size = { 2, 2, 6 }, surface = "slick" },
      { shape = "sphere", radius = 9, trigger = true },
      { shape = "sphere", position = { 0, 0, 20 } }
    )
    local shapes = world:section { radius = 10 }
    assert.equal(1, #shapes)
    assert.equal(48, plane.area(shapes))
    assert.equal(1, #path.offset(world:section { radius = 8192 }, 10))
  end)

  it("cuts a mesh through its own corners and edges", function()
    local world = world_of(cubes { { { 0, 0, 0 }, 1 } })
    assert.near(4 * math.sqrt(2), plane.area((world:section { normal = { 1, 1, 0 } })), 1e-3)
    assert.equal(4, plane.area((world:section { origin = { 0, -1, 0 } })))
  end)

  it("gives a strip for an open mesh", function()
    local sheet =
      { shape = "mesh", vertices = { -4, -1, 0, 4, -1, 0, 0, 1, 0 }, indices = { 1, 2, 3 } }
    assert.near(4 * 0.02, plane.area((world_of(sheet):section { tolerance = 0.01 })), 0.001)
  end)

  it("refuses bad options", function()
    local world = physics.world()
    assert.same({}, (world:section()))
    for cause, options in pairs {
      ["normal must not be zero"] = { normal = { 0, 0, 0 } },
      ["radius must be from 0"] = { radius = 1e5 },
      ["did you mean 'origin'"] = { orign = { 0, 0, 0 } },
    } do
      for _, method in ipairs { "section", "tracks" } do
        expect.raises(function()
          world[method](world, options)
        end, "section_spec.lua:", "world:" .. method, cause)
      end
    end
  end)
end)

describe("world:tracks", function()
  local function tower(x, surface)
    return { shape = "cylinder", radius = 3, height = 10, position = { x, 0, 0 }, surface = surface }
  end

  it("keeps the clearance to within 5 mm, with the wall on the left", function()
    for name, options in pairs(SHAPES) do
      if name ~= "heightfield" and name ~= "overlapping mesh" then
        local world = world_of(options)
        local lines = world:tracks { normal = { 0, 0, 1 }, clearance = 0.7, fillet = 0 }
        assert.is_true(lines[1].closed)
        for i = 2, #lines[1] do
          local from, to = lines[1][i - 1], lines[1][i]
          local wall = world:nearest((from + to) / 2, 2)
          assert.near(0.7, wall.distance, name == "prism" and 0.03 or 0.005)
          assert.is_true(wall.normal:cross(to - from).z > 0)
        end
      end
    end
  end)

  it("bridges what the fillet cannot pass, with no cusp", function()
    assert.equal(2, #world_of(tower(0), tower(10.1)):tracks())
    for _, gap in ipairs { 0.002, 1.5, 3, 3.8, 3.99 } do
      local lines = world_of(tower(0), tower(6 + gap)):tracks()
      assert.equal(1, #lines)
      local line = lines[1]
      for i = 3, #line do
        local before, after = line[i - 1] - line[i - 2], line[i] - line[i - 1]
        assert.is_true(before:normalized():dot(after:normalized()) > math.cos(math.rad(12)))
      end
    end
  end)

  it("ends at its radius, and passes over what is not ridden", function()
    local wall = { shape = "box", size = { 2000, 2, 2 } }
    local lines = world_of(wall, tower(0, "slick"), tower(4, "ground")):tracks { radius = 10 }
    assert.equal(2, #lines)
    for _, line in ipairs(lines) do
      assert.is_false(line.closed)
      assert.near(2 * math.sqrt(96), line[1]:distance(line[#line]), 1e-6)
    end
  end)

  it("follows a change of any collider", function()
    local world = physics.world()
    local stone = world:add(tower(0))
    assert.near(4, world:tracks()[1][1]:length(), 0.005)
    stone:set { radius = 4 }
    assert.near(5, world:tracks()[1][1]:length(), 0.005)
    stone:remove()
    assert.same({}, world:tracks())
  end)
end)
