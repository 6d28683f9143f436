-- Photo mode, and the render scale.
local Game = require "support.game"
local Hands = require "support.hands"
local RenderScale = require "alula.app.render_scale"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local picture = require "support.picture"
local scratch = require "support.scratch"
local system = require "alula.native.system"

describe("photo mode", function()
  local game, hands, folder

  before_each(function()
    picture.open()
    folder = scratch.folder()
    local main = [[local graphics = require "alula.graphics"
      require("alula.game").on("draw", function()
        graphics.camera { position = { 0, 5, 0 }, fov = 0.9 }
        graphics.rectangle { width = 2000, height = 720, color = "#ff00ff" }
      end)]]
    game = Game.play { scratch.pack("p", { ["main.lua"] = main }), user_dir = folder }
    hands = Hands.on(game.session.loop)
  end)
  after_each(function()
    display.close()
    scratch.clean()
  end)

  local function photos()
    return system.list(folder .. "/photos") or {}
  end

  it(
    "saves pictures without the HUD, and returns to the pause menu with the game untouched",
    function()
      hands:keys "Escape Down Down Down Return"
      local hash = game:hash()
      hands:keys "Space Space"
      assert.equal(2, #photos())
      assert.equal(0, picture.find(picture.is_magenta).count)
      hands:keys("Escape"):frames(2)
      assert.same({ true, hash }, { game.session.loop.paused, game:hash() })
      assert.is_nil(game.session.menus.photo)
      assert.equal("", game:errors())
    end
  )

  it("starts from the game's view, and works with a pad", function()
    local _, before = graphics.project { 0, 6, -10 }
    hands:pad "start dpdown dpdown dpdown a"
    assert.near(before, select(2, graphics.project { 0, 6, -10 }), 0.1)
    hands:set("pad", "lefty", -1)
    system.sleep(0.05)
    hands:frames():pad "a b"
    assert.equal(1, #photos())
    assert.is_true(game.session.loop.paused)
  end)

  it("says why a picture cannot be saved", function()
    scratch.write(folder .. "/photos", "in the way")
    hands:keys "Escape Down Down Down Return Space"
    local shown = game.session.notices.shown
    assert.matches("could not be saved: .*photos", shown[#shown].text)
  end)
end)

describe("the render scale", function()
  after_each(display.close)

  it("shrinks the world's pixels, and leaves the HUD's sharp", function()
    for _, quality in ipairs { "low", "high" } do
      picture.open(quality)
      local cube, found = graphics.primitive(), {}
      for _, scale in ipairs { 1, 0.25 } do
        display.set { scale = scale }
        picture.take(function()
          graphics.draw(cube, { position = { 0, 0, -3 }, color = "#00ff00", glow = 0.5 })
          graphics.rectangle { x = 20, y = 20, width = 20, height = 20, color = "#ff00ff" }
        end)
        assert.equal(9, picture.find(picture.is_magenta).count)
        found[scale] = picture.find(function(_, g)
          return g > 60 and g < 160
        end).count
        assert.is_true(picture.brightness_of { 0, 0, -3 } > 60)
      end
      assert.is_true(found[0.25] > found[1] + 50)
      display.close()
    end
  end)

  -- Gives the scale at the end, and the share of the time that went in slow frames.
  local function run(scale, seconds, cost)
    local time, slow = 0, 0
    while time < seconds do
      local frame = math.ceil(cost(scale.value) * 60) / 60
      scale:observe(frame)
      time, slow = time + frame, slow + (frame > 1 / 48 and frame or 0)
    end
    return scale.value, slow / time
  end

  it("falls until the frame rate is kept, stays there, and rises when the load goes", function()
    local scale = RenderScale.new(48)
    local value, slow = run(scale, 300, function(share)
      return 0.003 + 0.026 * share * share
    end)
    assert.equal(0.7, value)
    assert.is_true(slow < 0.03)
    assert.equal(1, (run(scale, 130, function()
      return 0.005
    end)))
  end)

  it("is not fooled by a scene that grows heavier while it tries a smaller picture", function()
    local scale, seconds = RenderScale.new(30), 0
    while seconds < 12 do
      local frame = 0.015 + math.min(0.02 + seconds * seconds / 100, 0.12) * scale.value ^ 2
      scale:observe(frame)
      seconds = seconds + frame
    end
    assert.equal(0.5, scale.value)
  end)

  it("keeps the full picture when a smaller one is no quicker, and through a hitch", function()
    assert.equal(1, (run(RenderScale.new(48), 20, function()
      return 0.03
    end)))
    local scale = RenderScale.new(48)
    for frame = 1, 200 do
      scale:observe(frame == 50 and 2 or 1 / 60)
      assert.equal(1, scale.value)
    end
  end)
end)
