local display = require "alula.native.display"
local expect = require "support.expect"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local cube = graphics.primitive {}
local floor = graphics.primitive { size = { 60, 1, 60 } }
local unlit = graphics.material { lit = false }
local brightness = picture.brightness_of

local function look_down_on_floor(sun)
  picture.studio { sun = sun }
  graphics.camera { position = { 0, 20, 14 }, forward = { 0, -20, -14 } }
  graphics.draw(floor, { position = { 0, -0.5, 0 } })
end

local function translation(x, y, z)
  return 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1
end

setup(picture.open)
teardown(display.close)

for _, quality in ipairs { "low", "medium", "high" } do
  describe("the " .. quality .. " preset", function()
    setup(function()
      display.set { quality = quality }
    end)

    it("casts the sun's shadow where geometry says, unless the material forbids it", function()
      picture.take(function()
        look_down_on_floor { 1, 1, 0 }
        graphics.draw(cube, { position = { 0, 6, 0 }, scale = 3 })
        local ghost = graphics.material { casts_shadow = false }
        graphics.draw(cube, { position = { 0, 6, -8 }, scale = 3, material = ghost })
      end)
      local sunlit = brightness { 6, 0, 0 }
      assert.is_true(brightness { -6, 0, 0 } < sunlit * 0.5)
      for _, beside in ipairs { { 0, 0, 0 }, { -11, 0, 0 }, { -6, 0, 3 }, { -6, 0, -8 } } do
        assert.near(sunlit, brightness(beside), 8)
      end
    end)

    it("puts a ground shadow straight below, fainter from higher up", function()
      local function darkness(height)
        picture.take(function()
          look_down_on_floor { 1, 1, 0 }
          graphics.ground_shadow { position = { 5, height, 0 } }
        end)
        return brightness { -5, 0, 0 } - brightness { 5, 0, 0 }
      end
      local low, high = darkness(3), darkness(40)
      assert.is_true(low > high + 15 and high > 15)
      assert.near(0, darkness(-3), 2)
    end)

    it(quality == "low" and "leaves edges hard" or "smooths a slanting edge", function()
      picture.take(function()
        local rotation = quat.angles(0, 0, 0.3)
        graphics.draw(cube, { position = { 0, 0, -3 }, rotation = rotation, material = unlit })
      end)
      local between = picture.find(function(r)
        return r > 50 and r < 170
      end)
      assert.equal(quality ~= "low", between.count > 40)
    end)

    it("lights what is near a lamp, in its colour", function()
      picture.take(function()
        picture.studio { sun_strength = 0 }
        graphics.light { position = { -2, 0, -5 }, radius = 4, color = "#ff0000", strength = 2 }
        graphics.draw(cube, { position = { -2, 0, -7 } })
        graphics.draw(cube, { position = { 3, 0, -7 } })
      end)
      local near_red, near_green = picture.color_of { -2, 0, -6.5 }
      local far_red, far_green = picture.color_of { 3, 0, -6.5 }
      assert.is_true(near_red > far_red + 50)
      assert.near(far_green, near_green, 3)
    end)

    it("fades far things to the sky behind them", function()
      local function red(distance)
        picture.take(function()
          graphics.sky {}
          local place = { position = { 0, 0, -distance }, scale = distance / 16, color = "#000000" }
          graphics.draw(cube, place)
        end)
        return (picture.at(650, 350))
      end
      local near, middle, far, sky = red(20), red(700), red(8000), red(-20)
      assert.is_true(near + 30 < middle and middle + 30 < far)
      assert.near(sky, far, 8)
    end)

    it(quality == "low" and "has no bloom" or "blooms round what glows", function()
      local function halo(glow)
        picture.take(function()
          graphics.draw(cube, { position = { 0, 0, -6 }, color = "#ff8040", glow = glow })
        end)
        return brightness { 0.8, 0, -5.5 }
      end
      assert.equal(quality ~= "low", halo(8) > halo(0) + 15)
    end)
  end)
end

describe("the world", function()
  setup(function()
    display.set { quality = "low" }
  end)

  it("has an amber horizon, an indigo zenith with stars, a sun, and clouds below", function()
    local function look(forward, sky)
      picture.take(function()
        graphics.sky(sky)
        graphics.camera { forward = forward }
      end)
      return picture.at(640, 360)
    end
    local r, g, b = look({ 0, 0.02, -1 }, { sun = { 0.4, 0.1, -1 } })
    assert.is_true(r > 200 and r > g + 30 and g > b + 20)
    assert.is_true(brightness { 0.4, 0.1, -1 } > 235)
    r, g, b = look({ 0, 1, 0 }, { stars = 0 })
    assert.is_true(b > 2 * r and b > 2 * g)
    local function starry(red)
      return red > r + 40
    end
    assert.equal(0, picture.find(starry).count)
    look({ 0, 1, 0 }, {})
    assert.is_true(picture.find(starry).count > 10)

    local function green(red, level)
      return level > red + 40
    end
    look({ 0, -0.5, -1 }, { cloud_color = "#00ff00" })
    assert.is_true(picture.find(green).count > 1000)
    look({ 0, -0.5, -1 }, { cloud_color = "#00ff00", clouds = false })
    assert.equal(0, picture.find(green).count)
  end)

  it("shows an unlit colour as it was given, where graphics.project says", function()
    picture.take(function()
      graphics.draw(cube, { position = { 1, 0.5, -8 }, color = "#a06020", material = unlit })
    end)
    expect.near_vector({ 0xa0, 0x60, 0x20 }, vec3(picture.color_of { 1, 0.5, -8 }), 3)
    assert.is_true(brightness { -1, 0.5, -8 } < 20 and brightness { 1, -0.5, -8 } < 20)
  end)

  it(
    "hides what is behind, blends from far to near, and draws mirrored meshes outside out",
    function()
      picture.take(function()
        graphics.draw(cube, { position = { 0, 0, -3 }, color = "#ff000080", material = unlit })
        graphics.draw(cube, { position = { 0, 0, -5 }, color = "#0000ff80", material = unlit })
        graphics.draw(cube, { position = { 0, 0, -8 }, color = "#000000", scale = { -1, 1, 1 } })
        graphics.draw(cube, { position = { 0, 0, -8 }, color = "#00ff00", scale = 0.5, glow = 1 })
      end)
      local r, g, b = picture.at(640, 360)
      assert.near(2, r / b, 0.15)
      assert.is_true(g < 5)
    end
  )

  it("lets a vertex colour past white glow in the dark", function()
    local function lit_by_nothing(level)
      picture.take(function()
        picture.studio { sun_strength = 0, shade = "#000000" }
        local colors = { level, 0, 0, level, 0, 0, level, 0, 0 }
        graphics.draw(
          graphics.mesh { vertices = { -1, -1, -2, 1, -1, -2, 0, 1, -2 }, colors = colors }
        )
      end)
      return (picture.at(640, 360))
    end
    assert.is_true(lit_by_nothing(1) < 10 and lit_by_nothing(1.5) > 220)
  end)

  it("draws the same picture 8 km out", function()
    local function edges(origin)
      picture.take(function()
        graphics.camera { position = origin, fov = 0.02 }
        graphics.draw(cube, { position = origin + { 0.0011, 0, -0.3 }, scale = 0.002, glow = 1 })
      end)
      return picture.find()
    end
    local at_home = edges(vec3())
    assert.is_true(at_home.count > 500)
    assert.same(at_home, edges(vec3(8000.0003, 4000.0002, -8000)))
  end)

  it("batches a mesh into one call, and spends nothing on what is out of view or range", function()
    local plain = graphics.material { casts_shadow = false }
    local function cost(count, z, range)
      return picture.take(function()
        for i = 1, count do
          graphics.draw(cube, { position = { i % 9, 0, z }, material = plain, range = range })
        end
      end)
    end
    local empty, crowd = cost(0), cost(500, -30)
    assert.equal(empty.draw_calls + 1, crowd.draw_calls)
    assert.equal(empty.triangles + 500 * 12, crowd.triangles)
    for _, unseen in ipairs { cost(500, 30), cost(500, -30, 20) } do
      assert.same({ empty.draw_calls, empty.triangles }, { unseen.draw_calls, unseen.triangles })
    end
  end)

  it("draws a far mesh with fewer triangles on low, at the same size and in few calls", function()
    local ball = graphics.primitive { shape = "sphere", radius = 1, segments = 96 }
    local function view(quality, count)
      display.set { quality = quality }
      local empty = picture.take(function() end)
      local stats = picture.take(function()
        for i = 1, count do
          graphics.draw(
            ball,
            { position = { 0, 0, i % 2 == 1 and -200 or -900 }, scale = 40, glow = 0.3 }
          )
        end
      end)
      return stats.triangles - empty.triangles, stats.draw_calls - empty.draw_calls
    end
    local whole = view("medium", 1)
    local width = picture.find().right - picture.find().left
    assert.is_true(view("low", 1) < whole / 4)
    assert.near(width, picture.find().right - picture.find().left, 2)
    assert.equal(2, select(2, view("low", 50)))
  end)

  it("poses a skinned mesh and its shadow, far outside its resting bounds", function()
    local sail = graphics.mesh {
      vertices = { -2, 0, 2, 2, 0, 2, 2, 0, -2, -2, 0, -2 },
      indices = { 1, 2, 3, 1, 3, 4 },
      joints = { 1, 2, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1 },
      weights = { 3, 1, 0, 0, 3, 1, 0, 0, 3, 1, 0, 0, 3, 1, 0, 0 },
    }
    local function draw(x)
      local joints = { translation(x, 5, 0) }
      for i, number in ipairs { translation(x, 5, 800) } do
        joints[16 + i] = number
      end
      graphics.draw(sail, { position = { 0, 0, -200 }, joints = joints, color = "#ff0000" })
    end
    picture.take(function()
      look_down_on_floor { 1, 1, 0 }
      draw(-6)
      draw(9)
    end)
    for _, x in ipairs { -6, 9 } do
      local r, g = picture.color_of { x, 5, 0 }
      assert.is_true(r > 120 and g < 30)
      assert.is_true(brightness { x - 5, 0, 0 } < brightness { x - 5, 0, 6 } * 0.5)
    end
  end)

  it("keeps what was drawn until the frame ends, though its handle is collected", function()
    picture.take(function()
      graphics.draw(graphics.primitive { shape = "sphere" }, {
        position = { 0, 0, -3 },
        material = graphics.material { glow = 1 },
      })
      collectgarbage()
    end)
    assert.is_true(brightness { 0, 0, -3 } > 200)
  end)
end)

describe("effects", function()
  it("draw 100,000 sprites in one call", function()
    local empty = picture.take(function() end)
    local crowd = picture.take(function()
      local spread = { 30, 15, 0 }
      graphics.particles { position = { 0, 0, -80 }, spread = spread, count = 100000, size = 0.4 }
    end)
    assert.equal(empty.draw_calls + 1, crowd.draw_calls)
    assert.equal(empty.triangles + 200000, crowd.triangles)
    assert.is_true(brightness { 0, 0, -80 } > 100 and brightness { 45, 0, -80 } < 20)
  end)

  it("keep a sprite's colour against a bright wall, unless it is added", function()
    local function blue_behind(material)
      picture.take(function()
        graphics.draw(cube, { position = { 0, 0, -9 }, scale = 4, material = unlit })
        graphics.sprite { position = { 0, 0, -4 }, size = 2, color = "#ff6000", material = material }
      end)
      return (select(3, picture.at(640, 360)))
    end
    assert.is_true(blue_behind() < 110 and blue_behind(graphics.material { blend = "add" }) > 220)
  end)

  it("move a burst along its parabola, and end it", function()
    local function burst(age)
      picture.take(function()
        graphics.particles {
          position = { 0, 0, -10 },
          age = age,
          life = 3,
          velocity = { 4, 0, 0 },
          acceleration = { 0, -6, 0 },
        }
      end)
    end
    burst(1)
    assert.is_true(brightness { 4, -3, -10 } > 200 and brightness { 0, 0, -10 } < 20)
    burst(3)
    assert.equal(0, picture.find().count)
  end)

  it("leave endless particles where they are as their box moves", function()
    local function motes(x)
      picture.take(function()
        graphics.camera { fov = 0.1 }
        local box = { position = { x, 0, -40 }, spread = { 15, 2, 0 }, size = 0.3, glow = 2 }
        box.endless, box.count = true, 60
        graphics.particles(box)
      end)
      return picture.find()
    end
    assert.is_true(motes(0).count > 20)
    assert.same(motes(0), motes(3))
  end)

  it("give a ribbon its width in metres", function()
    picture.take(function()
      graphics.ribbon({ { -4, 0, -10 }, { 0, 0, -10 }, { 4, 0, -10 } }, { width = 2, softness = 0 })
    end)
    assert.is_true(brightness { 2, 0.8, -10 } > 200 and brightness { -2, -0.8, -10 } > 200)
    assert.is_true(brightness { 2, 1.3, -10 } < 20 and brightness { 4.4, 0, -10 } < 20)
  end)

  it("hide a line behind a wall, unless it shows through", function()
    picture.take(function()
      graphics.draw(cube, { position = { 0, 0, -5 }, scale = 2, color = "#000000" })
      graphics.line({ -9, 1, -10, 9, 1, -10 }, { width = 30 })
      graphics.line({ -9, -1, -10, 9, -1, -10 }, { width = 30, through_walls = true })
    end)
    assert.is_true(brightness { 0, 1, -10 } < 20 and brightness { 5, 1, -10 } > 200)
    assert.is_true(brightness { 0, -1, -10 } > 200)
  end)
end)
