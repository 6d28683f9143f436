local Game = require "support.game"
local display = require "alula.native.display"
local expect = require "support.expect"
local files = require "alula.base.files"
local graphics = require "alula.graphics"
local model = require "alula.model"
local physics = require "alula.physics"
local picture = require "support.picture"
local rigs = require "support.rigs"
local scratch = require "support.scratch"

local OBJ = "v 0 -0.25 0\nv 1 -0.25 0\nv 1 0.25 0\nv 0 0.25 0\nusemtl paint\nf 1 2 3 4\n"

local function show(drawable)
  picture.take(function()
    picture.studio { sun = { 0, 0, 1 } }
    graphics.camera { position = { 0, 0, 6 } }
    drawable:draw()
  end)
end

local function covers(x, y)
  return picture.brightness_of { x, y, 0 } > 40
end

local function strongest(x, y)
  local r, g, b = picture.color_of { x, y, 0 }
  return r > 2 * math.max(g, b) and "red" or g > 2 * math.max(r, b) and "green" or "neither"
end

local function posed(rig, clip)
  local animator = rig:animator { only = clip }
  animator:update(0, { state = "only" })
  return animator
end

local function expect_checks(loaded, problem, ...)
  expect.holds(problem, ...)
  assert.same({ problem }, display.problems())
  show(loaded)
  assert.is_true(picture.find(picture.is_magenta).count > 60)
end

local function refuses(name, bytes, ...)
  local loaded, problem = model.load(rigs.save(name, bytes))
  assert.is_nil(loaded)
  expect.holds(problem, name, ...)
end

local function textured(image)
  local gltf, primitive = rigs.plank()
  primitive.attributes.TEXCOORD_0 = gltf:accessor({ 0, 1, 1, 1, 1, 0, 0, 0 }, "VEC2")
  local texture = gltf:add("textures", { source = gltf:add("images", image(gltf)) })
  primitive.material =
    gltf:add("materials", { pbrMetallicRoughness = { baseColorTexture = { index = texture } } })
  return gltf
end

setup(function()
  picture.open()
end)
teardown(function()
  display.close()
  rigs.clean()
end)

describe("a skinned model", function()
  for _, component in ipairs { false, "uint8_t", "uint16_t" } do
    it("is posed in the picture, with weights of " .. (component or "float"), function()
      local arm = assert(rigs.load(rigs.arm(component or nil)))
      show(arm)
      assert.same({ true, false }, { covers(1.8, 0), covers(0, 1.8) })
      show(posed(arm, "up"))
      assert.same({ false, true }, { covers(1.8, 0), covers(0, 1.8) })
      show(posed(arm, "wrist"))
      assert.same({ false, true }, { covers(1.8, 0), covers(0.5, 0.5) })
    end)
  end

  it("keeps a rotated, scaled parent that is not a joint", function()
    local gltf = rigs.arm()
    gltf.json.nodes[1].rotation, gltf.json.nodes[1].scale = rigs.turn(90), { 1.5, 1.5, 1.5 }
    local arm = assert(rigs.load(gltf))
    local low, high = arm:bounds()
    expect.near_vector({ -0.375, 0, 0 }, low, 1e-5)
    expect.near_vector({ 0.375, 3, 0 }, high, 1e-5)
    expect.near_vector({ -1.5, 0, 0 }, (posed(arm, "up"):joint "hand"), 1e-5)
    show(posed(arm, "up"))
    assert.same({ true, false }, { covers(-2.8, 0), covers(0, 1.8) })
  end)

  it("carries an unskinned prop on a joint", function()
    local gltf = rigs.arm()
    rigs.add_prop(gltf, 2)
    show(posed(assert(rigs.load(gltf)), "up"))
    assert.same({ true, false, false }, { covers(0, 2.75), covers(0, 2.25), covers(2.75, 0) })
  end)

  it("lists its clips, unnamed ones too, and tells apart nodes of one name", function()
    local gltf = rigs.arm()
    gltf.json.animations[2].name, gltf.json.nodes[1].name = nil, "shoulder"
    local arm = assert(rigs.load(gltf))
    assert.same({ name = "clip 2", duration = 0 }, arm:clips()[2])
    assert.same({ name = "sweep", duration = 2 }, arm:clips()[5])
    local animator = posed(arm, "clip 2")
    expect.near_vector({ 0, 1, 0 }, (animator:joint "hand"), 1e-5)
    assert.near(1, select(2, animator:joint "skin").w, 1e-9)
    assert.same({ "shoulder", "shoulder", "hand", "skin" }, arm:joints())
  end)
end)

describe("a model", function()
  it("shows vertex colours, with no normals and no material", function()
    local gltf, primitive = rigs.plank()
    primitive.attributes.COLOR_0 = gltf:accessor({ 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0 }, "VEC3")
    show(assert(rigs.load(gltf)))
    assert.equal("red", strongest(0.5, 0))
  end)

  it("shows a texture the right way up, embedded or beside it", function()
    picture.take(function()
      graphics.rectangle { width = 1280, height = 720, color = "#00ff00" }
      graphics.rectangle { width = 1280, height = 360, color = "#ff0000" }
    end)
    local path = rigs.save("Zoë 日本/my flag.png", "")
    assert(display.screenshot(path))
    local embedded = textured(function(gltf)
      return { bufferView = gltf:view(assert(files.read(path))), mimeType = "image/png" }
    end)
    local text, buffer = textured(function()
      return { uri = "my%20flag.png" }
    end):parts "my%20data.bin"
    rigs.save("Zoë 日本/my data.bin", buffer)
    local beside = rigs.save("Zoë 日本/Flag.GLTF", "\239\187\191" .. text)
    for _, loaded in ipairs { assert(rigs.load(embedded)), (assert(model.load(beside))) } do
      show(loaded)
      assert.same({ "red", "green" }, { strongest(0.5, 0.14), strongest(0.5, -0.14) })
    end
  end)

  it("reads a buffer that is written into the JSON", function()
    local gltf = rigs.arm "uint8_t"
    local encoded = scratch.shell("base64 -w0 " .. rigs.save("arm.bin", select(2, gltf:parts())))
    local text = gltf:parts("data:application/octet-stream;base64," .. encoded)
    local _, high = assert(model.load(rigs.save("arm.gltf", text))):bounds()
    expect.near_vector({ 2, 0.25, 0 }, high, 1e-6)
  end)

  it("reads an OBJ and its materials, with CRLF and a byte-order mark", function()
    rigs.save("my paints.mtl", "\239\187\191newmtl paint\r\nKd 0 1 0\r\n")
    local text = ("\239\187\191mtllib my paints.mtl \n" .. OBJ):gsub("\n", "\r\n")
    local plank, problem = model.load(rigs.save("plank.obj", text))
    assert.is_nil(problem)
    show(plank)
    assert.equal("green", strongest(0.5, 0))
  end)

  it("serves as a collider, where its nodes put it", function()
    local gltf = rigs.plank()
    gltf.json.nodes[1].translation, gltf.json.nodes[1].scale = { 0, 0, -3 }, { -4, 1, 1 }
    local world = physics.world()
    world:add(assert(rigs.load(gltf)):collider())
    local hit = world:sweep({ -3, 0, 0 }, { -3, 0, -10 }, 0.5)
    assert.near(0.25, hit.fraction, 1e-3)
    assert.is_nil(world:sweep({ 3, 0, 0 }, { 3, 0, -10 }, 0.5))
  end)
end)

describe("a bad model", function()
  it("shows checks for a missing texture or list of materials", function()
    local loaded, problem = rigs.load(textured(function()
      return { uri = "lost.png" }
    end))
    expect_checks(loaded, problem, "rig.glb", "lost.png")
    loaded, problem = model.load(rigs.save("bare.obj", "mtllib lost.mtl\n" .. OBJ))
    expect_checks(loaded, problem, "bare.obj", "lost.mtl")
  end)

  it("is named, with a missing or cut-off buffer", function()
    local text, buffer = rigs.arm():parts "gone.bin"
    refuses("arm.gltf", text, "gone.bin")
    rigs.save("gone.bin", buffer:sub(1, 40))
    refuses("arm.gltf", text, "gone.bin is cut off")
    refuses("arm.gltf", text:sub(1, 300), "cut off")
    refuses("arm.glb", rigs.arm():glb():sub(1, -9), "cut off")
    refuses("empty.obj", "")
    refuses("arm.fbx", "", ".glb, .gltf or .obj")
  end)

  it("gives a placeholder that answers to any name, when asked", function()
    local box, problem = model.load(rigs.save("cut.glb", "glTF"), { placeholder = true })
    expect_checks(posed(box, "anything"), problem, "cut.glb: it is cut off")
    expect.near_vector({ 0, 0, 0 }, (box:joint "tail"))
  end)

  it("is refused past a limit", function()
    local gltf = rigs.arm()
    gltf.json.accessors[1].count = 3e9
    refuses("dense.glb", gltf:glb(), "3000000000 vertices; the limit is 2097152")
    gltf = rigs.arm()
    for i = 1, 1025 do
      gltf.json.skins[1].joints[i] = 1
    end
    refuses("bony.glb", gltf:glb(), "1025 joints; the limit is 1024")
    gltf = rigs.arm()
    gltf.json.extensionsRequired = { "KHR_draco_mesh_compression" }
    refuses("packed.glb", gltf:glb(), "export it without compression")
  end)

  it("never crashes the game, whichever digit or byte is wrong", function()
    local whole, refused = rigs.arm("uint8_t"):glb(), 0
    for at = 21, #whole, 41 do
      at = whole:find("[%d%z\128]", at) or at
      local byte = whole:find("^%d", at) and "7" or "\255"
      local path = rigs.save("hurt.glb", whole:sub(1, at - 1) .. byte .. whole:sub(at + 1))
      local loaded, problem = model.load(path)
      if loaded then
        posed(loaded, loaded:clips()[1].name):draw()
      else
        expect.holds(problem, "hurt.glb: ")
        refused = refused + 1
      end
    end
    assert.is_true(refused > 10)
  end)

  it("reaches only files in packs", function()
    local gltf, pack = rigs.arm(), scratch.pack("p", {})
    local buffer = select(2, gltf:parts())
    local outside = pack:gsub("p$", "secret.bin")
    scratch.write(outside, buffer)
    scratch.write(pack .. "/data/arm.bin", buffer)
    for i, uri in ipairs {
      "../data/arm.bin",
      "../../secret.bin",
      outside,
      "%2e%2e/%2e%2e/secret.bin",
    } do
      scratch.write(("%s/models/%d.gltf"):format(pack, i), (gltf:parts(uri)))
    end
    local main =
      [[for i = 1, 4 do print(require("alula.model").load("models/" .. i .. ".gltf") ~= nil) end]]
    scratch.write(pack .. "/main.lua", main)
    assert.equal("true false false false", Game.start({ pack }):output())
  end)
end)
