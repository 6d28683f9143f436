local Game = require "support.game"
local expect = require "support.expect"
local images = require "support.images"
local scratch = require "support.scratch"
local terrain = require "alula.terrain"

local function file(name, bytes)
  local path = scratch.folder() .. "/" .. name
  scratch.write(path, bytes)
  return path
end

local function ramp(x, y)
  return 1000 + x * 37 + y * 301
end

local HILLS = {
  { raise = 60, noise = { frequency = 1 / 150, octaves = 4 } },
  { erode = 5, width = 60 },
  { smooth = 2 },
  { carve = -20, along = { { 0, 0, 100 }, { 512, 0, 160 } }, radius = 10, falloff = 30 },
}

describe("a heightmap", function()
  after_each(scratch.clean)

  local GAMMA = { { "gAMA", "\0\0\xb1\x8f" } }
  for name, bytes in pairs {
    ["grey.png"] = images.png(70, ramp, { depth = 16, chunks = GAMMA }),
    ["colour.png"] = images.png(70, function(x, y)
      return ramp(x, y), ramp(x, y), ramp(x, y), 0
    end, { depth = 16 }),
    ["little.r16"] = images.raw(70, ramp),
    ["big.RAW"] = images.raw(70, ramp, true),
  } do
    it("keeps all 16 bits, with rows along +X: " .. name, function()
      local land = terrain.load(file(name, bytes), { size = 138, height = 65535 / 8 })
      for _, at in ipairs { { 0, 0 }, { 69, 0 }, { 3, 65 }, { 69, 69 }, { 10.5, 20.25 } } do
        assert.near(ramp(at[1], at[2]) / 8, land:height(at[1] * 2, at[2] * 2), 1e-3)
      end
    end)
  end

  it("of 8 bits runs from black to white, from its origin", function()
    local path = file(
      "a.png",
      images.png(2, function(x)
        return x * 255
      end)
    )
    local land = terrain.load(path, { size = 10, height = 30, origin = { -5, -8, 100 } })
    assert.same({ -8, 7, 22 }, { land:height(-5, 100), land:height(0, 103), land:height(99, 0) })
    expect.near_vector({ -3 / math.sqrt(10), 1 / math.sqrt(10), 0 }, land:normal(0, 105))
    assert.same({ true, false }, { land:covers(5, 110), land:covers(5.1, 110) })
  end)

  it("that is damaged, oblong or too large is refused by name", function()
    local sound = images.png(8, ramp, { depth = 16 })
    for problem, case in pairs {
      ["ends too soon"] = { "a.png", sound:sub(1, 90) },
      ["not a PNG"] = { "a.png", "hello" },
      ["must be square"] = { "a.png", images.png(8, ramp, { height = 4 }) },
      ["from 1 to 4097"] = { "a.png", images.png(2, ramp, { claims = 900000 }) },
      ["not a square of 16-bit"] = { "a.raw", "12345678901" },
    } do
      expect.raises(function()
        terrain.load(file(unpack(case)), { size = 1, height = 1 })
      end, case[1], problem)
    end
  end)

  it("is written and read again with its paint and holes", function()
    local land = terrain.generate { size = 200, samples = 101, steps = HILLS }:edit {
      { paint = "blue", at = { 50, 0, 50 }, radius = 9 },
      { hole = true, at = { 150, 0, 130 }, radius = 9 },
    }
    local bytes, options = land:encode()
    options.paint, options.holes =
      file("p.png", land:encode "paint"), file("h.png", land:encode "holes")
    local again = terrain.load(file("a.png", bytes), options)
    for x = 0, 200, 7 do
      for z = 0, 200, 7 do
        assert.near(land:height(x, z), again:height(x, z), options.height / 65535)
        assert.same(
          { land:covers(x, z), land:paint(x, z) },
          { again:covers(x, z), again:paint(x, z) }
        )
      end
    end
    assert.same({ false, 0, 0, 1 }, { again:covers(150, 130), again:paint(50, 50) })
  end)

  it("changes the land in flight when it is saved, unless it is damaged", function()
    local function level(shade)
      return images.png(4, function()
        return shade
      end)
    end
    local game = Game.start {
      scratch.pack("p", {
        ["main.lua"] = [[local game, level = require "alula.game", require "alula.level"
        game.define("kind", "land", { build = function()
          return { colliders = { require("alula.terrain").load("a.png", { size = 9, height = 255 }):collider() } }
        end })
        game.on("tick", function()
          print(math.floor(level.world:sweep({ 4, 300, 4 }, { 4, -9, 4 }).point.y + 0.5))
        end)]],
        ["levels/a.lua"] = 'require("alula.level").place.land()',
        ["a.png"] = level(10),
      }, 'start = "a"'),
    }
    assert.equal("10", game:tick():output())
    assert.equal("40", game:save("p/a.png", level(40)):tick():output())
    for _, bad in ipairs { level(70):sub(1, 50), images.png(3, ramp, { height = 2 }) } do
      assert.equal("40", game:save("p/a.png", bad):tick():output())
      expect.holds(game:errors(), "p:a.png")
    end
    assert.equal("90", game:save("p/a.png", level(90)):tick():output())
    assert.equal(0, game:problem_count())
  end)
end)

describe("a recipe", function()
  local SMOOTH = { smooth = 16 }
  local function made(steps)
    return terrain.generate { size = 256, samples = 129, origin = { 0, 50, 0 }, steps = steps }
  end

  it("raises, carves, flattens and terraces where it is told", function()
    local hill = made { { raise = 20, at = { 100, 0, 100 }, radius = 10, falloff = 40 } }
    assert.same(
      { 70, 60, 50 },
      { hill:height(108, 100), hill:height(130, 100), hill:height(150, 100) }
    )
    local line = { { 0, 40, 20 }, { 256, 72, 20 } }
    local canyon, road =
      made { { carve = 0, along = line, radius = 6 } },
      made { { flatten = 1, along = line, radius = 6 } }
    assert.near(44, canyon:height(32, 24), 1e-3)
    assert.same({ 50, 50 }, { canyon:height(224, 20), canyon:height(32, 28) })
    assert.near(69, road:height(224, 20), 1e-3)
    local steps = hill:edit { { terrace = 25, sharpness = 1 } }
    assert.same({ 75, 50 }, { steps:height(100, 100), steps:height(130, 100) })
    assert.equal(70, hill:height(100, 100))
  end)

  it("gives pieces that meet exactly, and the same bits however it was prepared", function()
    local whole = terrain.generate { size = 512, samples = 257, steps = HILLS }
    local piece = terrain.generate {
      size = 256,
      samples = 129,
      origin = { 256, 0, 0 },
      steps = HILLS,
      gradual = true,
    }
    piece:prepare()
    for z = 0, 256, 2 do
      for _, x in ipairs { 256, 258, 384, 512 } do
        assert.equal(whole:height(x, z), piece:height(x, z))
      end
    end
    assert.not_equal(whole:height(256, 0), whole:height(256, 50))
  end)

  it("carves the same ground wherever two lines share a run of points", function()
    local function carve(first, last)
      local line = {}
      for i = first, last do
        table.insert(line, { 60 * math.sin(i * 1.3), -3 * i, 70 * i })
      end
      local steps = { { flatten = -20, along = line, radius = 15, falloff = 30 } }
      return terrain.generate { size = 128, samples = 65, origin = { -64, 0, 0 }, steps = steps }
    end
    local one, other = carve(-4, 6), carve(-9, 7)
    for x = -64, 64, 2 do
      assert.near(one:height(x, 100), other:height(x, 100), 1e-5)
    end
    assert.near(-23, one:height(58, 70), 0.5)
  end)

  it("gives the same bits whether or not it reuses the land before a stroke", function()
    local function with_strokes(count)
      local steps = { unpack(HILLS) }
      for i = 1, count do
        steps[#steps + 1] = { raise = 9, at = { i * 5, 0, 120 }, falloff = 9 }
        steps[#steps + 1] = { smooth = 3, at = { i * 5, 0, 126 }, radius = 4 }
      end
      return terrain.generate { size = 512, samples = 257, steps = steps }
    end
    local fresh = with_strokes(12):encode()
    collectgarbage()
    collectgarbage()
    local before = with_strokes(11)
    assert.is_true(fresh == with_strokes(12):encode() and fresh ~= before:encode())
  end)

  it("says what is wrong with a step", function()
    for problem, steps in pairs {
      ["steps[1] needs exactly one of"] = { { raise = 1, carve = 2 } },
      ["steps[2] has no option 'radios' (did you mean 'radius'?)"] = {
        { raise = 1 },
        { raise = 1, radios = 1 },
      },
      ["'radius' needs 'at' or 'along'"] = { { raise = 1, radius = 2 } },
      ["'raise' has no 'width'"] = { { raise = 1, width = 2 } },
      ["a list of steps, as in"] = { raise = 1 },
      ["one place 65 times"] = { SMOOTH, SMOOTH, SMOOTH, SMOOTH, { erode = 1 } },
    } do
      expect.raises(function()
        made(steps)
      end, problem)
    end
    local slow = {}
    for i = 1, 20 do
      slow[i] = { raise = 1, noise = { octaves = 12 } }
    end
    expect.raises(function()
      terrain.generate { size = 9, samples = 4097, steps = slow }
    end, "as long as the limit")
  end)
end)

describe("a scatter", function()
  local land = terrain.generate { size = 512, samples = 129, steps = HILLS }

  it("keeps to its count, heights, slopes and scales, and depends on its seed", function()
    local rules = { count = 3000, min_height = 2, max_slope = 0.3, min_scale = 2, max_scale = 3 }
    local trees = land:scatter(rules)
    assert.equal(3000, trees.count)
    for i = 1, trees.count do
      local at, _, scale = trees:item(i)
      assert.near(land:height(at.x, at.z), at.y, 1e-3)
      assert(at.y >= 2 and land:normal(at.x, at.z).y >= math.cos(0.3) and scale >= 2 and scale <= 3)
    end
    assert.equal(trees:item(7), (land:scatter(rules):item(7)))
    rules.seed = 1
    assert.not_equal(trees:item(7), (land:scatter(rules):item(7)))
  end)

  it("follows a density and paint", function()
    local painted = land:edit { { paint = "red", at = { 200, 0, 200 }, radius = 100 } }
    assert.near(math.pi * 1e3, painted:scatter({ density = 0.1, paint = "red" }).count, 200)
    assert.near(26214 - math.pi * 1e3, painted:scatter({ density = 0.1, avoid = "red" }).count, 200)
    expect.raises(function()
      land:scatter { density = 100 }
    end, "the limit is 1000000")
  end)
end)
