-- Follows docs/designing.md in one running game, with the code that stands in it.
local Game = require "support.game"
local Hands = require "support.hands"
local Process = require "support.process"
local Tools = require "alula.dev.tools"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local tuning = require "alula.sim.tuning"
local tutorial = require "support.tutorial"

describe("the designer's tutorial", function()
  after_each(Process.clean)

  it("builds a level in flight, retraces it with a slider, and keeps the value", function()
    local folder, game, tools, hands = scratch.folder(), nil, nil, nil
    assert.equal(0, (Process.run { "new", folder .. "/glen" }))
    tutorial.follow("docs/designing.md", folder, function(name)
      if game then return game:save(name, files.read(folder .. "/" .. name)) end
      game = Game.play { folder .. "/glen", emberwake = true, level = "glen:valley" }
      tools = Tools.attach(game.session)
      hands = Hands.on(game.session.loop):frames(20)
    end)
    local level = game.sim.code.environments.glen.require "alula.level"
    assert.same({ 1, 1 }, { #level.all "tower", #level.all "ring" })
    assert.near(1.3 * 1.25, tuning.value(game.sim, "emberwake:turn_rate"), 1e-9)

    hands:frames(180):keys("F7 F10"):frames(30)
    tools.sliders:set("glen:ember_lift", 3)
    repeat
    until not tools.retrace:work(game.session.loop.overrides, 1)
    local flown, again = tools.retrace.flown, tools.retrace.retraced
    assert.is_true(again[#again].y > flown[#flown].y + 1)
    tools.sliders:keep()
    expect.holds(files.read(folder .. "/glen/main.lua"), '"ember_lift", 3, {')
    assert.equal(0, game:problem_count())

    local text = files.read(folder .. "/glen/levels/valley.lua"):gsub("height", "hieght")
    game:save("glen/levels/valley.lua", text)
    expect.holds(game:errors(), "glen/levels/valley.lua:9:", "'height'")
    assert.equal(1, #level.all "tower")
    game:leave()
  end)
end)
