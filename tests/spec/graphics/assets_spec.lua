local display = require "alula.native.display"
local expect = require "support.expect"
local files = require "alula.base.files"
local graphics = require "alula.graphics"
local images = require "support.images"
local picture = require "support.picture"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

local cube = graphics.primitive {}
local folder

local function write(name, text)
  scratch.write(folder .. "/" .. name, text)
  return folder .. "/" .. name
end

local function show(material)
  picture.take(function()
    graphics.draw(cube, { position = { 0, 0, -2 }, material = material })
  end)
end

local function expect_placeholder(material, ...)
  show(material)
  assert.is_true(picture.find(picture.is_magenta).count > 2000)
  local problems = display.problems()
  assert.equal(1, #problems)
  expect.holds(problems[1], ...)
  show(material)
  assert.same({}, display.problems())
end

-- Red at the top left, green at the top right, and blue below.
local function save_flag()
  picture.take(function()
    graphics.rectangle { width = 1280, height = 720, color = "#0000a0" }
    graphics.rectangle { width = 640, height = 360, color = "#a00000" }
    graphics.rectangle { x = 640, width = 640, height = 360, color = "#00a000" }
  end)
  assert(display.screenshot(folder .. "/flag.png"))
  return folder .. "/flag.png"
end

setup(function()
  picture.open()
  folder = scratch.folder()
end)
teardown(function()
  display.close()
  scratch.clean()
end)

describe("a texture", function()
  it("comes back from a screenshot the right way up, on a mesh and in the HUD", function()
    local flag = graphics.texture(save_flag())
    assert.same({ picture.WIDTH, picture.HEIGHT }, { flag.width, flag.height })
    show(graphics.material { texture = flag, lit = false })
    expect.near_vector({ 160, 0, 0 }, vec3(picture.color_of { -0.25, 0.25, -1.5 }), 3)
    expect.near_vector({ 0, 160, 0 }, vec3(picture.color_of { 0.25, 0.25, -1.5 }), 3)
    expect.near_vector({ 0, 0, 160 }, vec3(picture.color_of { 0.25, -0.25, -1.5 }), 3)

    picture.take(function()
      graphics.image(flag, { width = 640 })
      graphics.image(flag, { x = 800, height = 200, region = { 120, 10, 20, 20 } })
    end)
    expect.near_vector({ 160, 0, 0 }, vec3(picture.at(100, 80)), 2)
    expect.near_vector({ 0, 0, 160 }, vec3(picture.at(100, 330)), 2)
    expect.near_vector({ 0, 160, 0 }, vec3(picture.at(980, 180)), 2)
  end)

  it(
    "that is missing, cut off, of another kind or too large is named and shows as checks",
    function()
      local png = assert(files.read(save_flag()))
      for path, cause in pairs {
        [folder .. "/absent.png"] = "No such file",
        [write("cut.png", png:sub(1, 60))] = "damaged",
        [write("empty.png", "")] = "not a PNG or JPEG",
        [write("vast.png", images.png(1, math.max, { claims = 65536 }))] = "65536 by 65536",
        [write("vast.jpg", "\xff\xd8\xff\xc0\0\17\8\xff\0\0\9\3")] = "9 by 65280",
      } do
        local texture, problem = graphics.texture(path)
        expect.holds(problem, path, cause)
        expect_placeholder(graphics.material { texture = texture, lit = false }, path)
      end
    end
  )
end)

describe("a font", function()
  it("that is damaged is named, and Inter stands in", function()
    local font, problem = graphics.font(write("torn.ttf", "not a font"))
    expect.holds(problem, "torn.ttf")
    assert.same({ problem }, display.problems())
    assert.equal(graphics.measure "dusk", (graphics.measure("dusk", { font = font })))
  end)
end)

describe("a pack's shader", function()
  it("gets its uniforms, whatever their size, and the stock inputs", function()
    local shader = write(
      "paint.frag",
      [[#version 330 core
      #include "shaders/surface.glsl"
      uniform vec3 paint;
      uniform float gain;
      void main() { pixel = finish(paint * gain * surface_normal().z, 1.0); }]]
    )
    local uniforms = { paint = "#4080a0", gain = 1, unused = { 1, 2 } }
    local material = graphics.material { shader = shader, uniforms = uniforms }
    show(material)
    expect.near_vector({ 0x40, 0x80, 0xa0 }, vec3(picture.at(640, 360)), 3)
    material:set { uniforms = { paint = vec3(0, 0.2, 0) } }
    expect.raises(function()
      material:set { uniforms = { gain = 0 }, glow = -1 }
    end, "glow")
    show(material)
    expect.near_vector({ 0, 124, 0 }, vec3(picture.at(640, 360)), 3)
  end)

  it("that does not compile is named with its line, through includes", function()
    write("part.glsl", "\n\nfloat f() { return nonsense; }\n")
    local text = '#include "shaders/surface.glsl"\r\n#include "part.glsl"\nvoid main() {}'
    expect_placeholder(
      graphics.material { shader = write("a.frag", text) },
      "part.glsl:3:",
      "nonsense"
    )
    text = '#include "shaders/surface.glsl"\nvoid main() {\n  pixel = ;\n}'
    expect_placeholder(graphics.material { shader = write("b.frag", text) }, "b.frag:3:")
  end)

  it("that is missing, empty, too long or includes itself is named", function()
    local function material(name, text)
      return graphics.material { shader = text and write(name, text) or name }
    end
    expect_placeholder(material "absent.frag", "absent.frag")
    expect_placeholder(material("empty.frag", ""), "empty.frag")
    expect_placeholder(material("lost.frag", '\n#include "gone.glsl"'), "lost.frag:2:", "gone.glsl")
    expect_placeholder(material("long.frag", ("\n"):rep(300000)), "long.frag", "256 KB")
    expect_placeholder(
      material("loop.frag", ('#include "%s/loop.frag"'):format(folder)),
      "loop.frag"
    )
  end)
end)
