local Game = require "support.game"
local Hands = require "support.hands"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"

local MAIN = [[
local game, input, text = require "alula.game", require "alula.input", require "alula.text"
game.define("action", "turn", { keys = { "a", "-d" }, pad = "-leftx" })
game.define("action", "jump", { keys = "space", pad = "a" })
local reach = game.setting("reach", 2, { min = 0, max = 5, step = 1 })
local seen = {}
game.on("tick", function()
  seen.reach, seen.turn = reach.value, input.value "turn"
  if input.pressed "jump" then print "jump" end
end)
game.on("draw", function() seen.prompt = text.get("prompt", { who = "{who}%1" }) end)
game.on("pause_menu", function() if require("alula.ui").button "Again" then game.send("again", 1) end end)
game.on("again", print)
return seen]]

describe("settings", function()
  local dir, pack

  local function play(...)
    local options = { pack, ... }
    options.user_dir = dir
    local game = Game.play(options)
    return game, Hands.on(game.session.loop), game:module("p/main.lua")
  end

  local function stored()
    return assert(files.read(dir .. "/settings.txt")):gsub("%s+", "")
  end

  before_each(function()
    dir = scratch.folder()
    pack = scratch.pack("p", {
      ["main.lua"] = MAIN,
      ["text/en.lua"] = 'return { prompt = "{who}: {@jump} {@-turn} {other}" }',
    })
  end)
  after_each(scratch.clean)

  it("of a pack are set in the menu, reach the simulation and are kept", function()
    local game, hands, seen = play()
    hands:keys("Escape Down Down Return Down Down Down Down Right Right Escape Escape"):frames(2)
    assert.equal(4, seen.reach)
    assert.equal('{bindings={},format=1,packs={},values={["p:reach"]=4,},}', (stored()))
    game:leave()
    assert.equal(4, select(3, play()).reach)
  end)

  it("slow the game and widen the dead zone", function()
    scratch.write(
      dir .. "/settings.txt",
      '{ format = 1, values = { ["alula:game_speed"] = 50, ["alula:dead_zone"] = 40 } }'
    )
    local game, hands, seen = play()
    local before = game.sim.state.ticks
    assert.equal(before + 30, hands:frames(30) and game.sim.state.ticks)
    assert.equal(0, hands:set("pad", "leftx", 0.35):frames(2) and seen.turn)
    assert.near(-0.5, hands:set("pad", "leftx", 0.7):frames(2) and seen.turn, 1e-9)
  end)

  it("hold only the bindings that were changed, so that the rest follow the script", function()
    local game, hands, seen = play()
    hands:keys("Escape Down Down Return Tab Tab Down Down Down Down Return J Escape Escape")
    expect.holds(stored(), 'bindings={["p:jump"]={keys={"J"},},}')
    assert.equal("{who}%1: J D {other}", seen.prompt)
    assert.equal("jump", hands:keys("Space J") and game:output())
    game:save("p/main.lua", (MAIN:gsub('pad = "a"', 'pad = "x"'):gsub('"%-d"', '"-l"')))
    assert.equal("jump jump", hands:keys("J"):pad("a x") and game:output())
    assert.equal(-1, hands:set("keys", "L", 1) and game:module("p/main.lua").turn)
  end)

  it("swap a control that another action has, and never take the menu's", function()
    local game, hands, seen = play()
    hands:keys(
      "Escape Down Down Return Tab Tab Down Down Down Down Return Escape Return D Escape Escape"
    )
    assert.equal("jump", hands:keys("D") and game:output())
    assert.equal(-1, hands:set("keys", "Space", 1) and seen.turn)
    assert.is_true(hands:set("keys", "Space", 0):keys("Escape").loop.paused)
  end)

  it("bind a stick with a pad alone", function()
    local _, hands, seen = play()
    hands:pad("start dpdown dpdown a rightshoulder rightshoulder dpdown dpdown a")
    hands:set("pad", "righty", -1):set("pad", "righty", 0):pad("b b")
    expect.holds(stored(), 'pad={"-righty"}')
    assert.equal(-1, hands:set("pad", "righty", 1) and seen.turn)
  end)

  it("that were edited wrongly give the line, are kept, and leave the defaults", function()
    for _, case in ipairs {
      {
        '{ format = 1,\nvalues = {\n["p:reach"] = 4\n["alula:vsync"] = false } }',
        "settings.txt:4: expected , or }",
      },
      {
        '{ format = 1, values = { ["p:reach"] = 4 },\nbindings = {\n["p:jump"] = { keys = "spcae" } } }',
        "settings.txt:3: p:jump: there is no key 'spcae' (did you mean 'space'?)",
      },
      {
        '{ format = 1,\nvalues = { ["p:reach"] = 9 } }',
        "settings.txt:2: p:reach must be a number from 0 to 5",
      },
      {
        '{ format = 1,\n\nvalues = { ["p:raech"] = 3 } }',
        "settings.txt:3: there is no setting 'p:raech' (did you mean 'p:reach'?)",
      },
      {
        '{ format = 1,\nvaleus = { ["p:reach"] = 3 } }',
        "settings.txt:2: 'valeus' is out of place",
      },
    } do
      local written, complaint = unpack(case)
      scratch.write(dir .. "/settings.txt", written)
      local game, _, seen = play()
      expect.holds(game:leave():errors(), complaint)
      assert.same({ 2, written }, { seen.reach, (files.read(dir .. "/settings.txt")) })
    end
  end)

  it("are read as people type them", function()
    local typed =
      "\239\187\191-- mine\r\nreturn { format = 1; values = { ['p:reach'] = 3, -- far\r\n} }\r\n"
    scratch.write(dir .. "/settings.txt", typed)
    local game, _, seen = play()
    assert.same({ 3, "" }, { seen.reach, game:errors() })
  end)

  it("report two packs that claim one key", function()
    local other = scratch.pack(
      "q",
      { ["main.lua"] = 'require("alula.game").define("action", "roll", { keys = "SPACE" })' }
    )
    expect.holds(play(other):errors(), "p:jump and q:roll are both bound to Space")
  end)

  it("choose a language that another pack brings, for the engine too", function()
    local german = scratch.pack("q", {
      ["text/de.lua"] = 'return { language = "Deutsch", ["p:prompt"] = "Drücke {@jump}", ["alula:resume"] = "Weiter" }',
    })
    local game, hands, seen = play(german)
    hands:keys("Escape Down Down Return Down Right")
    assert.same(
      { "Drücke Space", "Weiter", "Quit" },
      { seen.prompt, game.session:text "resume", game.session:text "quit" }
    )
    game:save("q/text/de.lua", "return {\n5")
    assert.equal("Drücke Space", hands:frames() and seen.prompt)
    expect.holds(game:errors(), "q/text/de.lua:2:")
    game:save("q/text/de.lua", 'return { ["p:prompt"] = "Los" }')
    assert.same({ "Los", 0 }, { hands:frames() and seen.prompt, game:problem_count() })
  end)

  it("the pause menu holds a pack's rows, and opens when the focus or the pad is lost", function()
    local game, hands = play()
    for _, loss in ipairs { "focus_lost", "pad_removed" } do
      hands.loop:receive { type = loss, device = "pad", pad = 0, value = 0 }
      assert.is_true(hands:frames(2).loop.paused)
      assert.is_false(hands:keys("Down Return").loop.paused)
      assert.equal("1", game:output())
    end
  end)
end)
