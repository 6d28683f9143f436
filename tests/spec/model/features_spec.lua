-- What glTF 2 and .mtl files can say, each checked in a picture or a pose.
local display = require "alula.native.display"
local expect = require "support.expect"
local graphics = require "alula.graphics"
local images = require "support.images"
local model = require "alula.model"
local picture = require "support.picture"
local rigs = require "support.rigs"

local function plain(...)
  local parts = { ... }
  return images.png(2, function()
    return unpack(parts)
  end)
end

-- Red on the left, and green on the right.
local HALVES = images.png(16, function(x)
  return x < 8 and 255 or 0, x < 8 and 0 or 255, 0
end)

local function color_of(drawable, sky, x, y)
  picture.take(function()
    picture.studio(sky or { sun = { 0, 0, 1 } })
    graphics.camera { position = { 0.5, 0, 3 } }
    drawable:draw()
  end)
  return picture.color_of { x or 0.5, y or 0, 0 }
end

local function hue_of(...)
  local r, g, b = color_of(...)
  if math.max(r, g, b) < 40 then return "black" end
  return r > 2 * math.max(g, b) and "red" or g > 2 * math.max(r, b) and "green" or "grey"
end

-- A plank whose u is about `u` in its first set of coordinates, and 0.75 in its second. `describe`
-- gets a function that adds a texture, and returns the material.
local function plank(u, describe)
  local gltf, primitive = rigs.plank()
  for set, at in pairs { TEXCOORD_0 = u, TEXCOORD_1 = 0.75 } do
    primitive.attributes[set] =
      gltf:accessor({ at, 0.6, at + 0.01, 0.6, at + 0.01, 0.5, at, 0.5 }, "VEC2")
  end
  primitive.material = gltf:add(
    "materials",
    describe(function(bytes, reference, sampler)
      reference = reference or {}
      reference.index = gltf:add("textures", {
        source = gltf:add("images", { bufferView = gltf:view(bytes) }),
        sampler = sampler and gltf:add("samplers", sampler),
      })
      return reference
    end)
  )
  local loaded, problem = rigs.load(gltf)
  assert(not problem, problem)
  return loaded
end

local function textured(u, bytes, reference, sampler, material)
  return plank(u, function(texture)
    material = material or {}
    material.pbrMetallicRoughness = { baseColorTexture = texture(bytes, reference, sampler) }
    return material
  end)
end

local function transformed(transform)
  return { extensions = { KHR_texture_transform = transform } }
end

setup(function()
  picture.open()
end)
teardown(function()
  display.close()
  rigs.clean()
end)

describe("a glTF material", function()
  it("ignores alpha when opaque, and cuts at its own cutoff when masked", function()
    local faint = plain(0, 255, 0, 80)
    assert.equal("green", hue_of(textured(0, plain(0, 255, 0, 0))))
    assert.equal(
      "green",
      hue_of(textured(0, faint, nil, nil, { alphaMode = "MASK", alphaCutoff = 0.2 }))
    )
    assert.equal("black", hue_of(textured(0, faint, nil, nil, { alphaMode = "MASK" })))
    assert.equal(
      "black",
      hue_of(plank(0, function()
        return { alphaMode = "MASK", pbrMetallicRoughness = { baseColorFactor = { 1, 1, 1, 0.4 } } }
      end))
    )
  end)

  it("follows its sampler, its transform and its set of coordinates", function()
    assert.equal("red", hue_of(textured(1.25, HALVES)))
    for _, loaded in ipairs {
      textured(1.25, HALVES, nil, { wrapS = 33071 }),
      textured(1.25, HALVES, nil, { wrapS = 33648 }),
      textured(0.501, HALVES, nil, { magFilter = 9728 }),
      textured(0.25, HALVES, { texCoord = 1 }),
      textured(0.25, HALVES, transformed { offset = { 0.5, 0 } }),
      textured(0.25, HALVES, transformed { scale = { 3, 1 } }),
      textured(0.25, HALVES, transformed { rotation = math.pi / 2, offset = { 0.2, 0 } }),
    } do
      assert.equal("green", hue_of(loaded))
    end
  end)

  it("gives off its own light, through a map with a transform of its own", function()
    local function lamp(reference)
      return plank(0.25, function(texture)
        local black = texture(plain(0), transformed { offset = { 0.5, 0 } })
        return {
          pbrMetallicRoughness = { baseColorTexture = black },
          emissiveFactor = reference and { 1, 1, 1 } or { 0, 1, 0 },
          emissiveTexture = reference and texture(HALVES, reference),
        }
      end)
    end
    assert.same({ "green", "red", "green", "green" }, {
      hue_of(lamp()),
      hue_of(lamp {}),
      hue_of(lamp(transformed { scale = { 3, 1 } })),
      hue_of(lamp { texCoord = 1 }),
    })
  end)

  it("leans toward +u for red in a normal map, and up the image for green", function()
    for axis, map in ipairs { plain(218, 128, 218), plain(128, 218, 218) } do
      local bumpy = plank(0, function(texture)
        return { normalTexture = texture(map) }
      end)
      local toward, away = { 0, 0, 0.6 }, { 0, 0, 0.6 }
      toward[axis], away[axis] = 1, -1
      assert.is_true(color_of(bumpy, { sun = toward }) > 1.5 * color_of(bumpy, { sun = away }))
    end
  end)

  it("mirrors the sky where it is polished metal, and is darkened by occlusion", function()
    local sky =
      { sun = { 0, 1, 0 }, horizon = "#00ff00", far_horizon = "#00ff00", shade = "#808080" }
    local function metal(map)
      return plank(0, function(texture)
        return { pbrMetallicRoughness = { metallicRoughnessTexture = texture(map) } }
      end)
    end
    assert.equal("green", hue_of(metal(plain(0, 0, 255)), sky, 0.5, 0.1))
    assert.equal("grey", hue_of(metal(plain(0, 255, 255)), sky, 0.5, 0.1))
    assert.equal("grey", hue_of(metal(plain(0, 0, 0)), sky, 0.5, 0.1))
    assert.equal(
      "black",
      hue_of(plank(0, function(texture)
        return { occlusionTexture = texture(plain(0)) }
      end))
    )
  end)
end)

describe("a glTF mesh", function()
  it("may be a strip, or sparse", function()
    local gltf, primitive = rigs.plank()
    primitive.mode, primitive.indices =
      5, gltf:accessor({ 0, 1, 3, 2 }, "SCALAR", { component = "uint8_t" })
    gltf.json.accessors[1].sparse = {
      count = 1,
      indices = { bufferView = gltf:view "\2", componentType = 5121 },
      values = {
        bufferView = gltf.json.accessors[gltf:accessor({ 1, 1, 0 }, "VEC3") + 1].bufferView,
      },
    }
    assert.equal("grey", hue_of(assert(rigs.load(gltf)), nil, 0.9, 0.7))
  end)

  it("is slanted by a stretched parent", function()
    local gltf = rigs.plank()
    gltf.json.nodes[1].rotation = rigs.turn(45)
    gltf.json.scenes[1].nodes = { gltf:add("nodes", { scale = { 3, 1, 1 }, children = { 0 } }) }
    local slanted = assert(rigs.load(gltf))
    assert.same(
      { "grey", "black" },
      { hue_of(slanted, nil, 2.3, 0.56), hue_of(slanted, nil, 0, 0.4) }
    )
  end)

  it("is morphed by its default weights, by clips and by scripts", function()
    local gltf, primitive = rigs.plank()
    primitive.targets =
      { { POSITION = gltf:accessor({ 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0 }, "VEC3") } }
    gltf.json.meshes[1].weights = { 0.25 }
    gltf:clip("grow", { { node = 0, path = "weights", times = { 0, 2 }, values = { 0, 2 } } })
    local loaded = assert(rigs.load(gltf))
    assert.equal(0.5, select(2, loaded:bounds()).y)
    assert.same(
      { "grey", "black" },
      { hue_of(loaded, nil, 0.5, 0.4), hue_of(loaded, nil, 0.5, 1.1) }
    )
    local animator = loaded:animator { grow = "grow" }
    animator:update(1, { state = "grow" })
    assert.same(
      { "grey", "black" },
      { hue_of(animator, nil, 0.5, 1.1), hue_of(animator, nil, 0.5, 1.4) }
    )
    animator:morph("target 1", 0)
    assert.equal("black", hue_of(animator, nil, 0.5, 0.4))
    assert.same({ "plank" }, loaded:joints())
  end)

  it("follows steps and curves", function()
    for _, case in ipairs {
      { "STEP", { 0, 0, 0, 10, 0, 0 }, 0 },
      { "CUBICSPLINE", { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0 }, 1.5625 },
      { "CUBICSPLINE", { 9, 9, 9, 0, 0, 0, 8, 0, 0, -8, 0, 0, 0, 0, 0, 9, 9, 9 }, 3 },
    } do
      local gltf = rigs.plank()
      gltf:clip("go", {
        {
          node = 0,
          path = "translation",
          times = { 0, 2 },
          values = case[2],
          interpolation = case[1],
        },
      })
      local animator = assert(rigs.load(gltf)):animator { go = "go" }
      animator:update(0.5, { state = "go" })
      expect.near_vector({ case[3], 0, 0 }, (animator:joint "plank"), 1e-4)
    end
  end)
end)

describe("an OBJ's material", function()
  local function painted(statements)
    rigs.save("lists/paints.mtl", "newmtl other\nKd 1 0 0\nnewmtl paint\n" .. statements)
    local shape = "v 0 -1 0\nv 1 -1 0\nv 0.5 1 0\nvt 0.25 0.5\nusemtl paint\nf 1/1 2/1 3/1\n"
    local loaded, problem = model.load(rigs.save("plank.obj", "mtllib lists/paints.mtl\n" .. shape))
    assert(not problem, problem)
    return loaded
  end

  it("finds its texture beside the list, beside the model, or by its bare name", function()
    rigs.save("lists/near.png", plain(0, 255, 0))
    rigs.save("my leaf.png", plain(0, 255, 0))
    for _, path in ipairs { "near.png", "my leaf.png", "C:\\Art\\my leaf.png", "/home/art/near.png" } do
      assert.equal("green", hue_of(painted("map_Kd " .. path)))
    end
  end)

  it("reads a texture's options, and emission", function()
    rigs.save("halves.png", HALVES)
    assert.equal("red", hue_of(painted "map_Kd -s 5 1 1 halves.png"))
    assert.equal("green", hue_of(painted "map_Kd -clamp on -s 5 1 1 halves.png"))
    assert.equal("green", hue_of(painted "map_Kd -o -.05e1 halves.png"))
    assert.equal("green", hue_of(painted "Kd 0\nKe 0 1 0"))
    assert.equal("green", hue_of(painted "Kd 0 0 0\nmap_Ke -o 0.5 0 0 halves.png"))
  end)
end)

describe("a grey PNG", function()
  it("is clear only where it has its key", function()
    local bytes = images.png(16, function(x)
      return x < 8 and 60 or 240
    end, { chunks = { { "tRNS", "\0\60" } } })
    picture.take(function()
      graphics.rectangle { width = 1280, height = 720, color = "#0000ff" }
      graphics.image(graphics.texture(rigs.save("key.png", bytes)), { width = 720, height = 720 })
    end)
    assert.same({ 0, 0, 255 }, { picture.at(180, 360) })
    assert.near(240, picture.at(540, 360), 1)
  end)
end)
