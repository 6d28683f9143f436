local archipelago = require "support.archipelago"
local display = require "alula.native.display"
local effects = require "art.effects"
local graphics = require "alula.graphics"
local physics = require "alula.physics"
local picture = require "support.picture"
local vec3 = require "alula.vec3"

local NOTCHED = { 0, 0, 0, 20, 10, 5, 20, 20, 20, 0, 10, 0, 0, 0 } -- clockwise, concave and closed

-- Fails unless each edge is walked once each way. Gives the volume of each separate part.
local function volumes(geometry)
  local indices, edges, parent, parts = geometry.indices, {}, {}, {}
  local function root(vertex)
    while parent[vertex] do
      vertex = parent[vertex]
    end
    return vertex
  end
  for i, from in ipairs(indices) do
    local to = indices[i % 3 == 0 and i - 2 or i + 1]
    assert(not edges[from * 1e6 + to], "an edge is walked twice")
    edges[from * 1e6 + to] = to * 1e6 + from
    local a, b = root(from), root(to)
    if a ~= b then parent[math.max(a, b)] = math.min(a, b) end
  end
  for _, reverse in pairs(edges) do
    assert(edges[reverse], "there is a hole")
  end
  local function point(i)
    return vec3(unpack(geometry.vertices, indices[i] * 3 - 2, indices[i] * 3))
  end
  for i = 1, #indices, 3 do
    local part = root(indices[i])
    parts[part] = (parts[part] or 0) + point(i):dot(point(i + 1):cross(point(i + 2))) / 6
  end
  return parts
end

describe("the generators", function()
  for name in
    ("island dressing tree rock arch wall tower spire beacon sentinel thorns gate drift_stone"):gmatch "%S+"
  do
    it("make a closed, outward and repeatable " .. name, function()
      local generate = require("art." .. name)
      for seed = 1, 4 do
        local options = { seed = seed, ruined = seed == 2, kind = seed == 2 and "pine" or nil }
        options.radius = seed > 2 and seed * seed * 4 - 24 or nil
        if name == "drift_stone" then
          options.outline, options.depth = NOTCHED, seed
        end
        local geometry = generate(options)
        assert.is_true(graphics.mesh(geometry).triangles > 10)
        for _, volume in pairs(volumes(geometry)) do
          assert(volume > 0, "a part is inside out")
        end
        assert.equal(
          table.concat(geometry.vertices, " "),
          table.concat(generate(options).vertices, " ")
        )
      end
    end)
  end

  it("fill a drift stone's prism", function()
    local stone = require "art.drift_stone" { outline = NOTCHED, depth = 10 }
    assert.near(2500, volumes(stone)[1], 100)
  end)

  it("give an island a walkable top where art.ground says it is", function()
    for seed = 1, 12 do
      local options = { radius = 15 + seed * 5.5, seed = seed }
      local island, ground = require "art.island"(options), require "art.ground"(options)
      local world = physics.world()
      world:add { shape = "mesh", vertices = island.vertices, indices = island.indices }
      local function drop(angle, share)
        local out = ground.extent(angle) * share
        local x, z = math.cos(angle) * out, -math.sin(angle) * out
        return world:sweep({ x, 30, z }, { x, -10, z }, 0), ground.height(x, z)
      end
      for step = 0, 90 do
        local hit, height = drop(step * 2.4, step / 100)
        assert.near(height, hit.point.y, 0.3)
        assert.is_true(hit.normal.y > math.cos(math.rad(30)))
        assert.is_nil((drop(step * 2.4, 1.15)))
      end
    end
  end)
end)

describe("Emberwake's look", function()
  setup(picture.open)
  teardown(display.close)

  it("streams a trail from three quarters of top speed, and not below", function()
    local function trail(speed)
      local history = {}
      for frame = 1, 40 do
        display.begin_frame()
        effects.trail(history, { frame / 6 - 4, 0, -5 }, speed, frame / 60)
      end
      picture.take(function()
        effects.trail(history, { 3, 0, -5 }, speed, 41 / 60)
      end)
      return picture.find(function(r)
        return r > 35
      end).count
    end
    assert.equal(0, trail(0.74))
    assert.is_true(trail(0.75) > 30)
  end)

  it("keeps twenty dressed islands under 150 draw calls, in every palette", function()
    local parts = archipelago.build()
    display.set { quality = "high" }
    local yaw = 0
    for _, palette in pairs(require "art.palettes") do
      yaw = yaw + 1
      local stats = picture.take(function()
        graphics.sky(palette)
        archipelago.draw(parts, vec3(0, 20, 0), vec3.heading(yaw, -0.2), 1)
      end)
      assert.is_true(stats.draw_calls < 150 and stats.triangles > 30000)
    end
  end)
end)
