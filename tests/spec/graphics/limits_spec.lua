-- All of this runs with no display.
local display = require "alula.native.display"
local expect = require "support.expect"
local graphics = require "alula.graphics"
local system = require "alula.native.system"

local TRIANGLE = { 0, 0, 0, 1, 0, 0, 0, 2, 0 }

describe("alula.graphics", function()
  local cube = graphics.primitive {}
  before_each(display.begin_frame)

  it("suggests :set only for a handle that has it", function()
    local function refusal(handle)
      return select(
        2,
        pcall(function()
          handle.glow = 1
        end)
      )
    end
    expect.holds(refusal(graphics.material()), "of a material; change it with :set")
    assert.truthy(refusal(cube):find "cannot assign to 'glow' of a mesh$")
  end)

  it("names what is wrong with an argument", function()
    local function mesh(more)
      more.vertices = more.vertices or TRIANGLE
      return graphics.mesh, more
    end
    local skinned = { vertices = TRIANGLE, joints = {}, weights = {} }
    for i = 1, 12 do
      skinned.joints[i], skinned.weights[i] = 3, 1
    end
    for message, call in pairs {
      ["indices[3] must be a whole number from 1 to 3"] = { mesh { indices = { 1, 2, 4 } } },
      ["not three to a triangle"] = { mesh { indices = { 1, 2 } } },
      ["vertices[2] must be finite"] = { mesh { vertices = { 0, 0 / 0, 0 } } },
      ["colors needs 3 or 4 numbers"] = { mesh { colors = { 1, 1, 1 } } },
      ["uvs needs 6 numbers"] = { mesh { uvs = { 1 } } },
      ["joints and weights go together"] = { mesh { joints = skinned.joints } },
      ["uses 3 joints, and was given 0"] = {
        graphics.draw,
        graphics.mesh(skinned),
        { joints = {} },
      },
      ["must be a mesh, not a material"] = { graphics.draw, graphics.material() },
      ["material must be a material, not a mesh"] = { graphics.draw, cube, { material = cube } },
      ["did you mean 'color'"] = { graphics.draw, cube, { colour = "#ffffff" } },
      ["not 'red'"] = { graphics.draw, cube, { color = "red" } },
      ["not 255"] = { graphics.rectangle, { color = { 255, 0, 0 } } },
      ["fov must be from"] = { graphics.camera, { fov = 60 } },
      ["x, y and z for each point"] = { graphics.line, { 1, 2, 3, 4 } },
      ["ends needs 4 numbers"] = { graphics.segment, { 1, 2 } },
      ["the limit is 32768"] = { graphics.text, ("x"):rep(40000) },
    } do
      expect.raises(function()
        call[1](unpack(call, 2))
      end, "limits_spec.lua:", message)
    end
  end)

  it("gives a primitive the size of its physics shape", function()
    local low, high = graphics.primitive({ shape = "capsule", radius = 1, height = 5 }):bounds()
    expect.near_vector({ -1, -2.5, -1 }, low, 1e-6)
    expect.near_vector({ 1, 2.5, 1 }, high, 1e-6)
    assert.equal(1, graphics.mesh({ vertices = TRIANGLE }).triangles)
  end)

  it("projects points before and behind the camera", function()
    graphics.camera { position = { 5, 0, 0 }, forward = { 2, 0, 0 }, fov = math.pi / 2 }
    local x, y, ahead = graphics.project { 15, 5, 10 }
    assert.near(1000, x, 1e-6)
    assert.near(180, y, 1e-6)
    assert.equal(10, ahead)
    x, y, ahead = graphics.project { -5, 5, 10 }
    assert.is_true(x > 640 and y < 360 and ahead == -10)
  end)

  it("bounds each list, until the next frame clears it", function()
    local dense = graphics.primitive { shape = "sphere", segments = 128 }
    for what, add in pairs {
      draws = function()
        graphics.draw(cube)
      end,
      instances = function()
        graphics.particles { count = 100000 }
      end,
      triangles = function()
        graphics.draw(dense)
      end,
      lights = graphics.light,
      letters = graphics.rectangle,
      lines = function()
        graphics.line(TRIANGLE)
      end,
    } do
      expect.raises(function()
        for _ = 1, 70000 do
          add()
        end
      end, "a frame may hold at most", what)
      display.begin_frame()
      add()
    end
  end)

  it("allocates nothing in a steady frame, and frees what is collected", function()
    local function frame()
      display.begin_frame()
      graphics.draw(cube)
      graphics.particles {}
      graphics.ribbon(TRIANGLE)
      graphics.text "steady"
    end
    frame()
    collectgarbage()
    local allocations, blocks = system.memory()
    frame()
    assert.equal(allocations, (system.memory()))

    graphics.draw(graphics.primitive {}, {
      material = graphics.material { shader = "shaders/lit.frag", texture = graphics.texture "none" },
    })
    pcall(graphics.material, { shader = "shaders/lit.frag", uniforms = { true } })
    frame()
    collectgarbage()
    assert.equal(blocks, (select(2, system.memory())))
  end)
end)
