local Game = require "support.game"
local expect = require "support.expect"
local files = require "alula.base.files"
local model = require "alula.model"
local physics = require "alula.physics"
local rigs = require "support.rigs"
local scratch = require "support.scratch"

local HARBOUR = "tests/samples/harbour.glb"

describe("a scene from Blender", function()
  local scene = assert(model.load(HARBOUR))

  it("has nodes with transforms and custom properties", function()
    local tower, dome = scene:node "Tower", scene:node "Dome"
    assert.same({ { floors = 3 }, {}, tower.number }, { tower.extras, dome.extras, dome.parent })
    expect.near_vector({ 8, 11, -6 }, dome.position, 1e-5)
    expect.near_vector({ 20, 1, 20 }, scene:node("Quay").scale, 1e-5)
    expect.near_vector({ -1, 0, 0 }, scene:node("Hoop").rotation:rotate { 0, 0, -1 }, 1e-5)
    assert.same({ "Tall" }, scene:morphs())
    expect.raises(function()
      scene:node "tower"
    end, "no node 'tower' (did you mean 'Tower'?)")
  end)

  it("has its light and camera", function()
    local found = {}
    for _, node in ipairs(scene:nodes()) do
      found[node.light and "lamp" or node.camera and "view" or "other"] = node
    end
    assert.equal("point", found.lamp.light.type)
    assert.near(0.5, found.lamp.light.color[2], 0.01)
    expect.near_vector({ 1, 3, -2 }, found.lamp.position, 1e-5)
    assert.near(2 * math.atan(18 / 24 * 9 / 16), found.view.camera.fov, 1e-3)
    expect.near_vector({ 0, -0.139, -0.99 }, found.view.rotation:rotate { 0, 0, -1 }, 1e-3)
  end)

  it("collides one node at a time", function()
    local function top_of(collider, x, z)
      local world = physics.world()
      world:add(collider)
      local hit = world:sweep({ x, 99, z }, { x, -99, z })
      return hit and math.floor(hit.point.y + 0.5)
    end
    assert.equal(13, top_of(scene:collider "Tower", 8, -6))
    assert.is_nil(top_of(scene:collider "Tower", 0, 0))
    assert.equal(10, top_of(scene:only({ "Tower" }):collider(), 8, -6))
    assert.equal(8, top_of(scene:part("Tower"):collider(), 0, 0))
    expect.near_vector({ 2.2, 8.2, 2.2 }, select(2, scene:part("Tower"):bounds()), 1e-4)
    expect.raises(function()
      scene:collider "tower"
    end, "did you mean 'Tower'")
    expect.raises(function()
      scene:collider "Lamp"
    end, "has no triangles")
    expect.raises(function()
      scene:collider { position = { 0, 0, 0 } }
    end, "takes no options")
  end)
end)

describe("level.place_scene", function()
  after_each(scratch.clean)

  local function start(bytes)
    return Game.start {
      scratch.pack("p", {
        ["main.lua"] = [[local game, level = require "alula.game", require "alula.level"
        game.define("kind", "hoop", { options = { radius = 1, golden = false }, optional = { model = "any" } })
        game.on("tick", function()
          for _, hoop in ipairs(level.all "hoop") do
            print(hoop.id, hoop.position.y, hoop.options.radius, hoop.options.golden, #hoop.options.model:nodes())
          end
          for _, collider in ipairs(level.world:colliders()) do print(collider.surface) end
        end)]],
        ["levels/a.lua"] = 'require("alula.level").place_scene "a.glb"',
        ["a.glb"] = bytes,
      }, 'start = "a"'),
    }
  end

  local function marker(extras)
    local gltf = rigs.plank()
    gltf.json.nodes[1].extras = extras
    return gltf:glb()
  end

  it("places kinds and solid scenery, and follows a new export unless that is bad", function()
    local game = start(files.read(HARBOUR))
    assert.equal("Hoop 6 3.5 true 1 ground wall wall", game:tick():output())
    assert.equal("", game:errors())
    game:save("p/a.glb", marker { kind = "hoop", radius = 2, cycles = { samples = 4 } })
    assert.equal("plank 0 2 false 1", game:tick():output())
    for problem, bytes in pairs {
      ["a.glb: the node 'plank' has no option 'radios'"] = marker { kind = "hoop", radios = 2 },
      ["a.glb: the node 'plank': there is no kind 'hop'"] = marker { kind = "hop" },
      ["the node 'plank': surface must be one of"] = marker { surface = "ice" },
      ["p:a.glb: it is cut off"] = "glTF",
    } do
      assert.equal("plank 0 2 false 1", game:save("p/a.glb", bytes):tick():output())
      expect.holds(game:errors(), problem)
    end
  end)

  it("warns once of what it does not read, and loads the rest", function()
    local gltf = rigs.plank()
    gltf.json.extensionsUsed = { "KHR_materials_sheen", "KHR_texture_transform" }
    local game = start(gltf:glb())
    local warning =
      "p/levels/a.lua:1: warning: p:a.glb uses what Alula does not read: KHR_materials_sheen"
    assert.same(
      { warning, "wall", 0 },
      { game:errors(), game:tick():output(), game:problem_count() }
    )
    gltf.json.extensionsRequired = { "KHR_materials_sheen" }
    expect.holds(game:save("p/a.glb", gltf:glb()):errors(), "it needs KHR_materials_sheen")
  end)
end)
