-- Follows docs/modding.md, with the code that stands in it.
local Game = require "support.game"
local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local text = require "alula.text.strings"
local tuning = require "alula.sim.tuning"
local tutorial = require "support.tutorial"

describe("the modder's tutorial", function()
  local mine, other

  setup(function()
    local folder, page = scratch.folder(), assert(files.read("docs/modding.md"))
    mine, other = folder .. "/my_pack", folder .. "/tailwind"
    assert.equal(0, (Process.run { "new", mine }))
    tutorial.follow("docs/modding.md", folder)
    for line in page:gmatch('`(require "%a+")`') do
      scratch.append(mine .. "/main.lua", line .. "\n")
    end
  end)
  teardown(Process.clean)

  it("gives packs that pass their check and their spec", function()
    assert.same({ 0, "no problems\n", "" }, { Process.run { "check", mine, other } })
    local status, out, err = Process.run { "test", mine, other, "--only", "rocket" }
    assert.same({ 0, "" }, { status, err })
    expect.holds(out, "ok    my_pack/tests/rocket_spec.lua")
  end)

  it("changes the curve, the top speed, the embers and the text, as it says", function()
    local game = Game.start { mine, other, emberwake = true, level = "my_pack:race" }
    assert.equal(105, tuning.value(game.sim, "emberwake:max_speed"))
    assert.equal("Rocket speed", text.label(game.sim, "setting", "my_pack:rocket_speed"))
    game:tick(300)
    assert.equal(6, game:state("emberwake", "embers").flock:count())
    local body = game:state("emberwake", "dragon").body
    body:set { pitch = -0.3, speed = 10 }
    game:tick(12)
    assert.near(30 * ((math.exp(math.sin(0.3)) - 1) ^ 3 + 0.3), (body.speed - 10) * 10, 0.3)
    assert.equal("", game:errors())
  end)
end)
