local display = require "alula.native.display"
local graphics = require "alula.graphics"
local images = require "support.images"
local picture = require "support.picture"
local scratch = require "support.scratch"
local terrain = require "alula.terrain"
local vec3 = require "alula.vec3"

local WHITE = terrain.material { { bumps = 0 } }

local function look_down(height)
  graphics.camera { position = { 0, height, 0 }, forward = { 0, -1, 0 }, up = { 0, 0, -1 } }
end

local function level_ground(steps)
  return terrain.generate { size = 256, samples = 129, origin = { -128, 0, -128 }, steps = steps }
end

local function hue_of(point)
  local r, g, b = picture.color_of(point)
  local most = math.max(r, g, b)
  if most < 30 then return "black" end
  return most < 1.5 * math.min(r, g, b) and "white"
    or most == r and "red"
    or most == g and "green"
    or "blue"
end

for _, quality in ipairs { "low", "medium", "high" } do
  describe("land on the " .. quality .. " preset", function()
    setup(function()
      picture.open(quality)
    end)
    teardown(display.close)
    teardown(scratch.clean)

    it("is coloured by height, slope, paint and texture, and is open at a hole", function()
      local land = level_ground {
        { raise = 20, at = { -60, 0, 0 }, radius = 14, falloff = 20 },
        { paint = "green", at = { 50, 0, 20 }, radius = 14 },
        { hole = true, at = { 20, 0, -30 }, radius = 10 },
      }
      local path = scratch.folder() .. "/green.png"
      scratch.write(
        path,
        images.png(2, function()
          return 0, 255, 0
        end)
      )
      local material = terrain.material {
        {},
        { color = "#ff0000", min_height = 15, height_blend = 1 },
        { color = "#0000ff", min_slope = 0.4 },
        { texture = graphics.texture(path), paint = "green" },
      }
      picture.take(function()
        look_down(120)
        land:draw { material = material }
      end)
      local hues = {}
      for i, point in ipairs {
        { 0, 0, 30 },
        { -60, 20, 0 },
        { -36, 10, 0 },
        { 50, 0, 20 },
        { 20, 0, -30 },
      } do
        hues[i] = hue_of(point)
      end
      assert.same({ "white", "red", "blue", "green", "black" }, hues)
    end)

    it("shows no crack between levels of detail, or between pieces", function()
      local steps, pieces = { { raise = 60, noise = { frequency = 0.02, octaves = 4 } } }, {}
      for i = 1, 2 do
        pieces[i] = terrain.generate {
          size = 2048,
          samples = 1025,
          origin = { i * 2048 - 4096, -60, -1900 },
          steps = steps,
        }
      end
      for i = 0, 5 do
        picture.take(function()
          picture.studio { shade = "#c0c0c0", cloud_shade = "#000000" }
          graphics.camera {
            position = { i * 7 - 15, 5 + i * 40, i * -11 },
            forward = { 0, -1, -1.2 },
            fov = 0.8,
          }
          graphics.draw(graphics.primitive { size = { 9000, 1, 9000 } }, {
            position = { 0, -125, 0 },
            material = graphics.material { color = "#ff00ff", lit = false },
          })
          pieces[1]:draw { material = WHITE }
          pieces[2]:draw { material = WHITE }
        end)
        assert.equal(0, picture.find(picture.is_magenta).count)
      end
    end)

    it("skips what hills hide on a software driver, and nothing that shows", function()
      local hills = { raise = 220, noise = { frequency = 1 / 260, octaves = 3, ridged = true } }
      local recipe = { size = 2048, samples = 513, origin = { -1024, 0, -1024 }, steps = { hills } }
      local solid = terrain.generate(recipe)
      -- A terrain with a hole hides nothing.
      local holed = solid:edit { { hole = true, at = { 1000, 0, 1000 }, radius = 5 } }
      local items, ball = solid:scatter { count = 1500 }, graphics.primitive { size = { 9, 16, 9 } }
      local magenta = graphics.material { color = "#ff00ff", lit = false, casts_shadow = false }
      local shown, triangles = { [solid] = {}, [holed] = {} }, { [solid] = 0, [holed] = 0 }
      for view = 1, 5 do
        local x, z = 130 * view - 400, 300 - 110 * view
        for land in pairs(shown) do
          local stats = picture.take(function()
            picture.studio {}
            graphics.camera {
              position = { x, solid:height(x, z) + 12, z },
              forward = vec3.heading(view),
            }
            land:draw { material = WHITE }
            items:draw(ball, { material = magenta })
          end)
          shown[land][view] = picture.find(picture.is_magenta).count
          triangles[land] = triangles[land] + stats.triangles
        end
      end
      assert.same(shown[holed], shown[solid])
      assert.is_true(math.max(unpack(shown[solid])) > 0)
      assert.equal(display.info().software, triangles[solid] < 0.9 * triangles[holed])
    end)

    it("casts a hill's shadow on the ground and on meshes, and takes theirs", function()
      local land = level_ground { { raise = 60, at = { -70, 0, 0 }, radius = 25, falloff = 6 } }
      local box = graphics.primitive { size = { 12, 2, 12 } }
      picture.take(function()
        picture.studio { sun = { -1, 1, 0 }, sun_strength = 1.5 }
        look_down(70)
        land:draw { material = WHITE }
        graphics.draw(box, { position = { -15, 1, 12 } })
        graphics.draw(box, { position = { 20, 20, 0 } })
      end)
      local sunny = picture.brightness_of { 40, 0, 25 }
      for _, shaded in ipairs { { -15, 0, -10 }, { -15, 2, 12 }, { 41, 0, 0 } } do
        assert.is_true(picture.brightness_of(shaded) < sunny / 2)
      end
    end)

    it("shows an edit in the next frame", function()
      local land = level_ground()
      local material = terrain.material { {}, { color = "#ff0000", paint = "red" } }
      for _, x in ipairs { -40, 0, 40 } do
        land = land:edit { { paint = "red", at = { x, 0, 0 }, radius = 12 } }
        picture.take(function()
          look_down(100)
          land:draw { material = material }
        end)
        assert.same({ "red", "white" }, { hue_of { x, 0, 0 }, hue_of { x + 40, 0, 0 } })
      end
    end)

    it("has water that is coloured by its depth, with foam at the shore", function()
      local land = level_ground {
        { raise = 1 },
        { raise = -20, at = { 60, 0, 0 }, radius = 10, falloff = 120 },
      }
      local function take(foam)
        picture.take(function()
          picture.studio { sun = { 1, 1, 2 }, sun_strength = 1.5 }
          look_down(90)
          land:draw { material = terrain.material { { color = "#800000" } } }
          terrain
            .water({
              color = "#0000ff",
              shallow_color = "#00ff00",
              clarity = 16,
              wave_height = 0,
              foam = foam,
            })
            :draw()
        end)
        return picture.find(function(r, g, b)
          return math.min(r, g, b) > 120
        end).count
      end
      assert.equal(0, take(0))
      assert.same(
        { "red", "green", "blue" },
        { hue_of { -70, 1, 0 }, hue_of { -38, 0, 0 }, hue_of { 60, 0, 0 } }
      )
      assert.is_true(take(2) > 100)
    end)

    it("draws scattered things where they collide, sways them, and thins them far off", function()
      local post = graphics.mesh { vertices = { -2, 0, 0, 2, 0, 0, 0, 12, 0 } }
      local red = graphics.material { color = "#ff0000", lit = false, two_sided = true }
      local one = level_ground():scatter { count = 1, min_scale = 1, max_scale = 1 }
      local at, turn = one:item(1)
      local function tip_at(seconds, wind)
        picture.take(function()
          graphics.camera {
            position = at + turn:rotate { 0, 6, 20 },
            forward = turn:rotate { 0, 0, -1 },
          }
          one:draw(post, { material = red, wind = wind })
        end, seconds)
        return picture.find()
      end
      local still = tip_at(0, 0)
      assert.equal("red", hue_of(at + vec3(0, 3, 0)))
      assert.near(96, (still.left + still.right) / 2, 1)
      assert.same(still, tip_at(1, 0))
      assert.not_same(tip_at(0, 0.5), tip_at(1, 0.5))

      local forest = terrain.generate({ size = 4000, samples = 2 }):scatter { count = 200000 }
      local stats = picture.take(function()
        graphics.camera { position = { 2000, 50, 4000 } }
        forest:draw(post)
      end)
      assert(stats.triangles > 1000 and stats.triangles < 60000 and stats.draw_calls < 30)
    end)
  end)
end
