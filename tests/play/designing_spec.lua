-- Follows docs/designing.md in one running game, with the code that stands in it.
local Pack = require "alula.packs.pack"
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local tuning = require "alula.sim.tuning"
local tutorial = require "support.tutorial"
local valley = require "support.valley"

describe("the designer's tutorial", function()
  after_each(Process.clean)

  it("builds a course in the editor, retraces it with a slider, and keeps the value", function()
    local folder = scratch.folder()
    assert.equal(0, (Process.run { "new", folder .. "/glen" }))
    local e = valley.build(folder .. "/glen", function() end)
    local game, tools, hands = e.game, e.tools, e.hands
    local shared = assert(Pack.open(folder .. "/glen-0.1.0.zip")):read "levels/valley.lua"
    expect.holds(shared, 'paint = "blue"', '"gate 3"', "place.tower", "place.block", "place.medals")

    tutorial.follow("docs/designing.md", folder, function(name)
      game:save(name, files.read(folder .. "/" .. name))
      hands:frames(3)
    end)
    local level = game.sim.code.environments.glen.require "alula.level"
    assert.near(1.3 * 1.25, tuning.value(game.sim, "emberwake:turn_rate"), 1e-9)

    hands:keys("F6"):frames(180):keys("F7 F10"):frames(30)
    tools.sliders:set("glen:ember_lift", 3)
    repeat
    until not tools.retrace:work(game.session.loop.overrides, 1)
    local flown, again = tools.retrace.flown, tools.retrace.retraced
    assert.is_true(again[#again].y > flown[#flown].y + 1)
    tools.sliders:keep()
    expect.holds(files.read(folder .. "/glen/main.lua"), '"ember_lift", 3, {')
    assert.equal(0, game:problem_count())

    local text = files.read(folder .. "/glen/levels/valley.lua"):gsub("count", "cuont")
    game:save("glen/levels/valley.lua", text)
    hands:frames(3)
    expect.holds(game:errors(), "glen/levels/valley.lua:", "'count'")
    assert.equal(1, #level.all "tower")
    game:leave()
  end)
end)
