local Game = require "support.game"
local Hands = require "support.hands"
local Tools = require "alula.dev.tools"
local intents = require "alula.ui.intents"
local scratch = require "support.scratch"

describe("menus and tools", function()
  local game, hands, tools
  after_each(scratch.clean)

  local function play(options)
    function options.prepare(session)
      table.insert(session.on_start, function()
        tools = options.dev and Tools.attach(session)
      end)
    end
    game = Game.play(options)
    hands = Hands.on(game.session.loop)
  end

  it("return to the title when a dropped file is cancelled", function()
    play { emberwake = true }
    local title = intents.shown.page
    game.session.loop:receive { type = "drop", control = scratch.pack("p", {}), value = 0 }
    hands:frames(2)
    assert.not_equal(title, intents.shown.page)
    hands:keys("Escape"):frames(3)
    assert.same({ false, title }, { game.session.loop.paused, intents.shown.page })
  end)

  it("pause on Escape only if a pack's modal panel ignores it", function()
    local main = [[
      local ui, open = require "alula.ui", true
      require("alula.game").on("draw", function()
        if open and ui.panel({ id = "mine", modal = true }, function() ui.button "Hello" end) then
          open = %s
        end
      end)]]
    for _, stays_open in ipairs { true, false } do
      play { scratch.pack("p", { ["main.lua"] = main:format(stays_open) }) }
      hands:keys("Escape"):frames(4)
      assert.equal(stays_open, game.session.loop.paused)
    end
  end)

  it("keep a level going after its last goal while it is being designed", function()
    local pack = scratch.pack("p", {
      ["main.lua"] = 'require("alula.game").on("emberwake:finished", function() print "end" end)',
      ["levels/a.lua"] = [[local place = require("alula.level").place
        place.start { position = { 0, 60, 0 } }
        place.gate { position = { 0, 60, -20 } }]],
    }, 'requires = { emberwake = ">=0.1" }')
    for _, dev in ipairs { true, false } do
      play { pack, emberwake = true, level = "p:a", dev = dev }
      hands:frames(120)
      assert.equal(dev and "" or "end", game:output())
    end
  end)

  it("open on the pack that is being worked on", function()
    local main = 'require("alula.game").tunable("mine", 1, { min = 0, max = 2 })'
    local needs = 'requires = { emberwake = ">=0.1" }'
    play {
      scratch.pack("p", { ["main.lua"] = main }, needs),
      emberwake = true,
      level = "emberwake:first_light",
      dev = true,
    }
    hands:keys("F1"):frames(2)
    assert.equal("p/main.lua", tools.sliders.file)
  end)
end)
