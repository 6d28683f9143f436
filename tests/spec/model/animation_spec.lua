local expect = require "support.expect"
local quat = require "alula.quat"
local rigs = require "support.rigs"

local arm

local function angle_of(animator, joint)
  local _, rotation = animator:joint(joint)
  local along = rotation:rotate { 1, 0, 0 }
  return math.deg(math.atan2(along.y, along.x))
end

setup(function()
  local gltf = rigs.arm()
  for i = 1, 27 do
    gltf:clip("c" .. i, { { node = 1, path = "rotation", times = { 0 }, values = rigs.turn(i) } })
  end
  arm = assert(rigs.load(gltf))
end)
teardown(rigs.clean)

describe("a blend space", function()
  local function grid(axes)
    local samples = {}
    for i = 0, 3 ^ axes - 1 do
      local at = { 10 + i % 3 * 25, math.floor(i / 3) % 3 - 1, math.floor(i / 9) * 0.1 }
      samples[i + 1] = { clip = "c" .. i + 1, at = { unpack(at, 1, axes) } }
    end
    return samples
  end
  local scattered = {}
  for i = 1, 9 do
    scattered[i] = { clip = "c" .. i, at = { 35 + 25 * math.sin(i * 2), math.sin(i * 5), i / 45 } }
  end
  local spaces = { line = grid(1), square = grid(2), cube = grid(3), scattered = scattered }

  for name, samples in pairs(spaces) do
    it("plays only the sample at its own point: " .. name, function()
      local animator = arm:animator { fly = samples }
      for i, sample in ipairs(samples) do
        animator:update(0.01, { state = "fly", at = sample.at })
        assert.near(1, animator:weights()[sample.clip], 1e-12)
        assert.near(i, angle_of(animator, "shoulder"), 1e-4)
      end
    end)

    it("has weights that sum to one and change continuously: " .. name, function()
      local animator, last, largest_step, most_mixed = arm:animator { fly = samples }, nil, 0, 0
      for step = 0, 3000 do
        local t = step / 1000 -- wanders inside the samples and beyond them
        local at =
          { 35 + 35 * math.sin(t * 3), 1.3 * math.sin(t * 2), 0.1 + 0.14 * math.cos(t * 4) }
        animator:update(0, { state = "fly", at = at })
        local weights, sum, mixed = animator:weights(), 0, 0
        for _, sample in ipairs(samples) do
          local weight = weights[sample.clip] or 0
          sum, mixed = sum + math.abs(weight), mixed + (weight > 0 and 1 or 0)
          largest_step =
            math.max(largest_step, math.abs(weight - ((last or weights)[sample.clip] or 0)))
        end
        assert(math.abs(sum - 1) < 1e-12, sum)
        last, most_mixed = weights, math.max(most_mixed, mixed)
      end
      assert.is_true(largest_step < 0.02 and most_mixed > 1)
    end)
  end

  it("mixes poses in proportion", function()
    local animator = arm:animator { a = { { clip = "level", at = 0 }, { clip = "up", at = 8 } } }
    animator:update(0, { state = "a", at = 4 })
    assert.near(45, angle_of(animator, "shoulder"), 1e-4)
  end)

  it("names a mistake in its declaration", function()
    local function refuses(state, ...)
      expect.raises(function()
        arm:animator { fly = state }
      end, ...)
    end
    refuses("swep", "rig.glb has no clip 'swep'", "'sweep'")
    refuses({ { clip = "up", at = 1 }, { clip = "down", at = 1 } }, "fly[2] is at the same point")
    refuses({ { clip = "up", at = 1 }, { clip = "down", at = { 1, 2 } } }, "has 2 axes")
    refuses({ { clip = "up", at = { 1, 2, 3, 4 } } }, "fly[1].at")
    refuses({}, "a list of 1 to 64")
  end)
end)

describe("an animator", function()
  it("loops a clip at its rate", function()
    local animator = arm:animator { a = "sweep" }
    animator:update(0.5, { state = "a" })
    assert.near(22.5, angle_of(animator, "shoulder"), 1e-3)
    animator:update(1.25, { rate = 2 })
    assert.near(0.5, animator.phase, 1e-9)
    expect.near_vector({ math.sqrt(0.5), math.sqrt(0.5), 0 }, (animator:joint "hand"), 1e-5)
  end)

  for _, rate in ipairs { 30, 120, 240 } do
    it(("cross-fades with no jump, even when interrupted, at %d Hz"):format(rate), function()
      local animator, last = arm:animator { up = "up", down = "down", level = "level" }, 90
      animator:update(0, { state = "up" })
      for step = 1, rate * 0.7 + 1 do
        animator:update(1 / rate, { state = step <= rate * 0.2 and "level" or "down", fade = 0.5 })
        local angle, sum = angle_of(animator, "shoulder"), 0
        for _, weight in pairs(animator:weights()) do
          sum = sum + weight
        end
        assert(math.abs(angle - last) < 600 / rate and math.abs(sum - 1) < 1e-12)
        last = angle
      end
      assert.same({ down = 1 }, animator:weights())
    end)
  end

  it("layers a clip once, on only the joints that it moves", function()
    local animator = arm:animator { a = "up" }
    animator:layer "wave"
    animator:update(0.2, { state = "a" })
    assert.near(90, angle_of(animator, "shoulder"), 1e-3)
    assert.near(135, angle_of(animator, "hand"), 1e-3)
    animator:update(0.19)
    assert.near(90, angle_of(animator, "hand"), 4)
    animator:update(0.2)
    assert.near(90, angle_of(animator, "hand"), 1e-3)
  end)

  it("bends a joint until the next update", function()
    local animator = arm:animator {}
    animator:bend("shoulder", quat.around({ 0, 1, 0 }, math.pi / 2))
    expect.near_vector({ 0, 0, -1 }, (animator:joint "hand"), 1e-6)
    animator:update(0)
    expect.near_vector({ 1, 0, 0 }, (animator:joint "hand"), 1e-6)
  end)
end)
