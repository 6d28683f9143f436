local display = require "alula.native.display"
local graphics = require "alula.graphics"
local picture = require "support.picture"

describe("measuring text, with no display", function()
  it("scales with the size, and kerns", function()
    local width, height, lines = graphics.measure("Emberwake", { size = 20 })
    assert.near(width * 3, graphics.measure("Emberwake", { size = 60 }), 1e-3)
    assert.same({ 25, 1 }, { height, lines })
    assert.is_true(graphics.measure "AV" < graphics.measure "A" + graphics.measure "V" - 0.5)
    assert.is_true(graphics.measure("Emberwake", { bold = true }) > width)
  end)

  it("wraps at spaces, at newlines, and inside a word that is too long", function()
    local two_words = graphics.measure "one two"
    local width, _, lines = graphics.measure("one two   one two\none", { width = two_words })
    assert.same({ two_words, 3 }, { width, lines })
    width, _, lines = graphics.measure(("m"):rep(40), { width = 100 })
    assert.is_true(width <= 100 and lines >= 7)
    assert.equal(3, select(3, graphics.measure("abc", { width = 0.1 })))
    assert.equal(0, (graphics.measure ""))
  end)

  it("counts each bad byte of UTF-8 as one replacement character", function()
    local replaced = graphics.measure "a\u{fffd}"
    for _, bad in ipairs { "\xff", "\xc3", "\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80" } do
      assert.equal(replaced, (graphics.measure("a" .. bad)))
    end
  end)
end)

describe("the HUD", function()
  setup(picture.open)
  teardown(display.close)

  it("is 720 units high, and draws in order with exact colours", function()
    picture.take(function()
      graphics.rectangle { x = 200, y = 100, width = 400, height = 200, color = "#ff8000" }
      graphics.rectangle { x = 400, y = 100, width = 200, height = 200, color = { 0, 0, 1, 0.2 } }
    end)
    assert.same({ 1280, 720 }, { graphics.size() })
    assert.same({ count = 1800, left = 30, right = 90, top = 15, bottom = 45 }, picture.find())
    assert.same({ 255, 128, 0 }, { picture.at(300, 200) })
    assert.same({ 204, 102, 51 }, { picture.at(500, 200) })
  end)

  it("draws arcs clockwise from the top, round corners and segments", function()
    picture.take(function()
      graphics.circle { x = 300, y = 300, radius = 200, border = 60, sweep = 0.25 }
      graphics.rectangle { x = 600, y = 100, width = 300, height = 300, radius = 120 }
      graphics.segment({ 1000, 100, 1200, 600 }, { width = 30 })
    end)
    for _, lit in ipairs { { 420, 180 }, { 750, 110 }, { 1100, 350 } } do
      assert.equal(255, (picture.at(unpack(lit))))
    end
    for _, dark in ipairs { { 180, 180 }, { 420, 420 }, { 340, 260 }, { 610, 110 }, { 1190, 120 } } do
      assert.is_true(picture.at(unpack(dark)) < 60)
    end
  end)

  it("puts the ink of text inside its measured box, in every alignment and script", function()
    for align, share in pairs { left = 0, center = 0.5, right = 1 } do
      for _, text in ipairs { "Hjälp", "Привет", "Γειά" } do
        local width, height
        picture.take(function()
          width, height = graphics.text(text, { x = 640, y = 200, size = 160, align = align })
        end)
        local ink, scale = picture.find(), picture.HEIGHT / 720
        assert.near((640 - width * share) * scale, ink.left, 3)
        assert.near((640 + width * (1 - share)) * scale, ink.right, 3)
        assert.is_true(ink.top >= 200 * scale and ink.bottom <= (200 + height) * scale)
      end
    end
  end)

  it("keeps large letters crisp", function()
    picture.take(function()
      graphics.text("H", { x = 400, y = -100, size = 700 })
    end)
    local blurred = picture.find(function(r)
      return r > 60 and r < 220
    end)
    assert.is_true(blurred.count < picture.find().count / 4)
  end)

  it("still draws text after more glyphs than its atlas holds", function()
    picture.take(function()
      for size = 1, 60 do
        for byte = 33, 126 do
          graphics.text(string.char(byte), { size = size * 7, color = "#000000" })
        end
      end
      graphics.text("I", { x = 900, size = 300 })
    end)
    local ink = picture.find()
    assert.is_true(ink.count > 100 and ink.right - ink.left < 8)
  end)
end)
