-- What other packs give to Emberwake, rightly and wrongly.
local Game = require "support.game"
local display = require "alula.native.display"
local expect = require "support.expect"
local scratch = require "support.scratch"

local function with(main, level)
  local sources = { ["main.lua"] = 'local game = require "alula.game"\n' .. main }
  sources["levels/a.lua"] = 'local place = require("alula.level").place; place.start {}\n'
    .. (level or "")
  sources["kite.obj"] = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n"
  local pack = scratch.pack("p", sources, 'requires = { "emberwake" }')
  return Game.start { pack, emberwake = true, level = "p:a" }
end

describe("another pack", function()
  after_each(scratch.clean)

  it("can fly a model that has no clips", function()
    local game = with [[local model = require("alula.model").load "kite.obj"
      local look = require("emberwake:appearance").look { model = model }
      game.wrap("emberwake:appearance", function() return look end)]]
    display.begin_frame(0)
    game:tick().sim:draw(1, 0.1)
    assert.equal("", game:errors())
    assert.same({}, game:module("emberwake/appearance.lua").figure().look.model:clips())
  end)

  it("is told once of a mode that does not exist, and the dragon glides on", function()
    local game =
      with('game.wrap("emberwake:choose_mode", function() return "p:rokcet" end)'):tick(60)
    assert.equal(1, game:problem_count())
    expect.holds(game:errors(), "'p:rokcet', but the modes are emberwake:glide")
    assert.is_true(game:state("emberwake", "dragon").body.position.z < -5)
  end)

  it("is told of a wrong option at its own line", function()
    local mode = 'game.define("mode", "m", { title = "M", fly = print, view = "chace" })'
    expect.holds(with(mode):errors(), "p/main.lua:2: the mode 'm': view must be one of chase,")
    for level, message in pairs {
      ["place.rampart { through = {} }"] = "through must be a list of one or more points",
      ["place.lanterns { through = { 1, 2, 3 } }"] = "through must be a list of one or more points",
      ['place.sky { palette = "golden" }'] = "palette must be one of dawn, dusk,",
      ["place.gate { radius = -9 }"] = "radius must be a number above 0, not -9",
      ['place.gate { id = "gate_1" } place.embers { after = "gate1" }'] = "(did you mean 'gate_1'?)",
    } do
      expect.holds(with("", level):errors(), "p/levels/a.lua:2: ", message)
    end
  end)
end)
