local Game = require "support.game"
local Hands = require "support.hands"
local expect = require "support.expect"
local levels = require "alula.sim.levels"
local race = require "support.race"
local scratch = require "support.scratch"
local theme = require "alula.ui.theme"

describe("the kit", function()
  teardown(scratch.clean)

  for _, flies in ipairs { "aerobatic", "glide", "cruise", "hover" } do
    it("has a pilot that finishes random courses when it flies " .. flies, function()
      local main = [[local game = require "alula.game"
        local craft = require "kit_piloting:craft"(game, { flies = "%s" })
        local course = require "kit_courses:course"(game, craft.players, { always_timed = true })
        require "kit_courses:gates"(game, course)
        craft.goals = require "kit_courses:pilot"(course)]]
      local course = [[local place = require("alula.level").place
        place.start { position = { 0, 300, 0 } }
        for _ = 1, 6 do
          place.gate { position = { math.random(-150, 150), math.random(250, 350), math.random(-150, 150) } }
        end]]
      local pack = race.pack { ["main.lua"] = main:format(flies), ["levels/dash.lua"] = course }
      for seed = 1, os.getenv("ALULA_SANITIZED") and 1 or 6 do
        local game = Game.start { pack, seed = seed }
        levels.start(game.sim, "race:dash", { pilot = true })
        local state = game:state("race", "course")
        while not state.outcome and game.sim.state.ticks < 240 * 120 do
          game:tick(120)
        end
        assert.is_table(state.outcome, "seed " .. seed)
        assert.equal("", game:errors())
      end
    end)
  end

  it("starts level state afresh, and keeps a level's data through a restart", function()
    local game = Game.start {
      scratch.pack("p", {
        ["levels/a.lua"] = "-- nothing",
        ["main.lua"] = [[local game, level = require "alula.game", require "alula.level"
          local lap, total = game.level_state("lap", { ticks = 0, seen = {} }), game.state("total", { ticks = 0 })
          game.on("tick", function()
            lap.ticks, total.ticks, lap.seen[#lap.seen + 1] = lap.ticks + 1, total.ticks + 1, true
            print(#lap.seen, total.ticks, level.data.size)
            if total.ticks == 1 then level.start("a", { size = 3 }) elseif lap.ticks == 2 then level.restart() end
          end)]],
      }, 'start = "a"'),
    }
    assert.equal("1 1 nil 1 2 3 2 3 3 1 4 3", game:tick(4):output())
  end)

  it("comes back to the row of the title menu that was left", function()
    local game = Game.play { "scripts/gannet" }
    local hands = Hands.on(game.session.loop)
    -- Quit is the last row, and Credits the one before.
    hands:keys "Up Up Return Escape Down Return"
    assert.is_true(hands:frames(2).loop:is_over())
  end)

  it("themes every menu, follows an edit, and refuses a bad colour", function()
    local main = 'require("alula.game").define("theme", "mine", { panel = %q })'
    local game = Game.play { scratch.pack("p", { ["main.lua"] = main:format "#102030" }) }
    local hands = Hands.on(game.session.loop)
    assert.equal("#102030", theme.panel)
    game:save("p/main.lua", main:format "blue")
    hands:frames()
    expect.holds(game:errors(), "p/main.lua:1:", 'panel must be "#rrggbb"')
    assert.equal("#102030", theme.panel)
    game:save("p/main.lua", "-- none"):leave()
    hands:frames()
    assert.equal("#171029", theme.panel)
  end)

  it("speaks lines in turn, and shows the game's words in place of its own", function()
    local game = Game.play {
      race.pack {
        ["text/en.lua"] = 'return { ["title.levels"] = "Missions" }',
        ["levels/dash.lua"] = [[local game, dialogue = require "alula.game", require("main").dialogue
          game.on("level_start", function()
            dialogue.say { text = "one", seconds = 1 }
            dialogue.say { text = "two" }
          end)
          game.on("spoken", function(line) print(line.text) end)]],
      },
    }
    local hands = Hands.on(game.session.loop)
    expect.holds(race.shown(hands), "Missions", "Play together")
    hands:keys("Return Return"):frames(50)
    assert.equal("one", game:output())
    hands:frames(15)
    assert.equal("two", game:leave():output())
  end)
end)
