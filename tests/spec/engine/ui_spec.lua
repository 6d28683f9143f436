local Game = require "support.game"
local Hands = require "support.hands"
local Loop = require "alula.app.loop"
local expect = require "support.expect"
local scratch = require "support.scratch"

-- Its rows are 40 units apart, near enough: tabs, button, toggle, choice, slider, field.
local MENU = [[
local game, input, ui = require "alula.game", require "alula.input", require "alula.ui"
local menu = { tab = "A", on = false, pick = "x", level = 5, text = "" }
game.define("action", "go", { keys = { "w", "up" }, pad = "a" })
game.on("tick", function() if input.pressed "go" then print "went" end end)
game.on("pressed", print)
game.on("draw", function()
  local options = { id = "m", x = 0, y = 0, width = 428, size = 20, modal = %s, max_height = 300 }
  menu.closed = menu.closed or ui.panel(options, function()
    menu.tab = ui.tabs({ "A", "B" }, menu.tab)
    if ui.button "Press" then game.send("pressed", "sent") end
    menu.on = ui.toggle("On", menu.on)
    menu.pick = ui.choice("Pick", menu.pick, { "x", "y", "z" })
    menu.level = ui.slider("Level", menu.level, { min = 0, max = 10, step = 1 })
    local text, entered = ui.field(menu.text, { history = { "old" } })
    menu.text, menu.entered = text, entered and text or menu.entered
    for i = 1, 20 do if ui.button("More " .. i) then menu.more = i end end
  end)
end)
return menu]]

local function start(modal)
  local game = Game.of(MENU:format(tostring(modal or false)))
  return Hands.on(Loop.new(game.sim)), game:module("p/main.lua"), game
end

local function expect_all_set(menu, game)
  assert.same({ "B", true, "z", 7 }, { menu.tab, menu.on, menu.pick, menu.level })
  assert.equal("sent", game:output() .. game:errors())
end

describe("a panel", function()
  after_each(scratch.clean)

  it("works with keys alone", function()
    local hands, menu, game = start()
    hands:keys "Right Down Return Down Return Down Left Down Right Right Escape"
    expect_all_set(menu, game)
    assert.same({ true, false }, { menu.closed, hands.loop.paused })
  end)

  it("works with a pad alone", function()
    local hands, menu, game = start(true)
    hands:pad "lefty a rightshoulder dpdown a dpdown a a dpdown leftx dpright b"
    expect_all_set(menu, game)
    assert.is_true(menu.closed)
  end)

  it("works with a mouse alone", function()
    local hands, menu, game = start()
    hands:click(300, 30):click(50, 75):click(50, 115):click(50, 155)
    hands
      :point(30, 200)
      :set("mouse", "left", 1)
      :point(24 + 0.7 * 380, 500)
      :set("mouse", "left", 0)
      :point(30, 200)
    expect_all_set(menu, game)
    hands.loop:receive { type = "motion", device = "mouse", control = "wheel", value = 99 }
    hands:frames():click(50, 270)
    assert.equal(20, menu.more)
  end)

  it("scrolls to its focus", function()
    local hands, menu = start()
    hands:keys("Up Up"):click(50, 270)
    assert.equal(20, menu.more)
  end)

  it("edits text by the letter, with a history", function()
    local hands, menu = start()
    hands:click(50, 245):type("Zoë日"):keys("Left Backspace"):type("e"):keys "Return"
    assert.equal("Zoe日", menu.entered)
    hands:keys "Up"
    assert.equal("old", menu.text)
  end)

  it(
    "leaves the game the keys that it does not use, unless it is modal or being typed in",
    function()
      local hands, _, game = start()
      hands:keys "W Up Down"
      assert.equal("went", game:output())
      hands:click(50, 245):keys "W"
      assert.equal("", game:output())
      hands, _, game = start(true)
      hands:keys "W"
      assert.equal("", game:output())
    end
  )

  it("names a widget that is outside any panel", function()
    local game =
      Game.of 'require("alula.game").on("draw", function()\nrequire("alula.ui").button "x" end)'
    Hands.on(Loop.new(game.sim))
    expect.holds(game:errors(), "p/main.lua:2: ui.button belongs inside")
  end)
end)

describe("the pause menu", function()
  after_each(scratch.clean)

  it("resumes and quits", function()
    local hands = Hands.on(Game.play { scratch.pack("p", {}) }.session.loop)
    assert.is_true(hands:pad("start").loop.paused)
    assert.is_false(hands:pad("start").loop.paused)
    assert.is_false(hands:keys("Escape Return").loop.paused)
    assert.is_true(hands:keys("Escape Up Return").loop:is_over())
  end)
end)
