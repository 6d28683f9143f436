local Game = require "support.game"
local Hands = require "support.hands"
local Tools = require "alula.dev.tools"
local expect = require "support.expect"
local feel = require "alula.dev.feel"
local files = require "alula.base.files"
local flight = require "alula.flight"
local glider = require "support.glider"
local graphics = require "alula.graphics"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

describe("the designer's tools", function()
  local game, hands, tools, pack

  local function start(options)
    options.dev = true
    function options.prepare(session)
      table.insert(session.on_start, function()
        tools = Tools.attach(session)
      end)
    end
    game = Game.play(options)
    hands = Hands.on(game.session.loop)
  end

  -- Gives the hash at the end of each frame, by tick.
  local function weave(seconds)
    local hashes = {}
    for frame = 1, seconds * 60 do
      if frame % 40 == 1 then hands:set("keys", "A", frame % 80 == 1 and 1 or 0) end
      if frame % 100 == 50 then hands:keys("Space") end
      hashes[hands:frames() and game.sim.state.ticks] = game:hash()
    end
    hands:set("keys", "A", 0)
    return hashes
  end

  local function retraced()
    while tools.retrace:work(game.session.loop.overrides, 0.001) do
      assert.is_truthy(tools.retrace)
    end
    return tools.retrace.retraced
  end

  before_each(function()
    pack = glider.pack()
    start { pack }
  end)
  after_each(scratch.clean)

  it("hold, step and slow the game", function()
    local held_at = hands:keys("F7") and game.sim.state.ticks
    assert.equal(held_at, hands:frames(9) and game.sim.state.ticks)
    assert.equal(held_at + 2, hands:keys("F8 F8") and game.sim.state.ticks)
    local slowed_at = hands:keys("F11 F7") and game.sim.state.ticks
    assert.equal(slowed_at + 10, hands:frames(20) and game.sim.state.ticks)
  end)

  it("scrub to any tick exactly, across an edit, in silence", function()
    local hashes = weave(5)
    game:save("p/main.lua", (glider.MAIN:gsub('"turn_rate", 1,', '"turn_rate", 2,')))
    for tick, hash in pairs(weave(3)) do
      hashes[tick] = hash
    end
    local saved = game:output() and files.read(game.session.user.dir .. "/storage/p.txt")
    local visited = 0
    for tick, hash in pairs(hashes) do
      if tick % 14 == 0 then
        tools:go_to(tick)
        assert.equal(hash, game:hash())
        visited = visited + 1
      end
    end
    assert.is_true(visited > 30)
    assert.equal("", game:output() .. game:errors())
    assert.equal(saved, files.read(game.session.user.dir .. "/storage/p.txt"))
  end)

  it("fly on from the past under the edited script", function()
    weave(5)
    game:save("p/main.lua", (glider.MAIN:gsub('print "flap"', 'print "new"')))
    local head = tools.history.head
    hands:keys("F9 F9 F7"):frames(2)
    assert.is_true(game.sim.state.ticks < head - 400)
    assert.equal(game.sim.state.ticks, tools.history.head)
    assert.equal("new", game:output() and hands:keys("Space") and game:output())
  end)

  it("keep three minutes, and no more", function()
    for _ = 1, 4 * 60 * 120 do
      game.session.loop:step()
    end
    assert.near(180 * 120, tools.history.head - tools.history:first(), 480)
    assert.is_nil(tools.history.frames[tools.history:first() - 1])
  end)

  it("retrace the flown line exactly, and a new one after a slider or a save", function()
    weave(12)
    hands:keys("F7 F10")
    local hash, flown = game:output() and game:hash(), tools.retrace.flown
    assert.equal(1200, #flown)
    assert.same(flown, retraced())

    tools.sliders:set("p:turn_rate", 2)
    local tighter = retraced()
    assert.is_true(vec3(tighter[1200]):distance(flown[1200]) > 20)
    assert.same(flown, hands:keys("F2") and retraced())
    game:save("p/main.lua", (glider.MAIN:gsub('"turn_rate", 1,', '"turn_rate", 2,')))
    assert.same(tighter, retraced())
    assert.same({ hash, "" }, { game:hash(), game:output() .. game:errors() })
  end)

  it("retrace Emberwake exactly", function()
    start { emberwake = true, level = "emberwake:playground" }
    weave(3)
    hands:keys("F3 F10")
    assert.same(tools.retrace.flown, retraced())
    assert.equal("", game:errors())
  end)

  it("keep a slider's value in its script, and change nothing else", function()
    local original = "\239\187\191" .. glider.MAIN:gsub("\n", "\r\n")
    game:save("p/main.lua", original)
    hands:keys("F1 Down Down Down Down Down Right Down Left Up Up Up Return")
    local kept = original:gsub('"turn_rate", 1,', '"turn_rate", 1.04,'):gsub("',60%)", "',57.6)")
    assert.equal(kept, files.read(pack .. "/main.lua"))
    game.session:reload { "p/main.lua" }
    assert.same({}, game.session.sliders)
  end)

  it("keep nothing in a file that has changed, or over an expression", function()
    tools.sliders:set("p:mass", 30)
    tools.sliders:keep()
    expect.holds(
      game:errors() .. (hands:frames() and game:errors()),
      "p/main.lua:11:",
      "set it to 30 by hand"
    )
    tools.sliders:set("p:mass", nil)
    tools.sliders:set("p:turn_rate", 3)
    scratch.write(pack .. "/main.lua", glider.MAIN .. "-- mine")
    tools.sliders:keep()
    expect.holds(hands:frames() and game:errors(), "p/main.lua has changed since it was loaded")
    assert.equal(glider.MAIN .. "-- mine", files.read(pack .. "/main.lua"))
  end)

  it("run Lua in the console, with a history, and survive an endless loop", function()
    hands
      :keys("F1 PageUp")
      :frames()
      :type("s = game.state 's'; s.flaps = s.flaps + 5")
      :keys("Return Up Return")
    assert.equal(10, game:state("p", "s").flaps)
    hands:type("while true do end"):keys("Return"):type("s.flaps = io.open()"):keys("Return")
    assert.same({ 10, 0 }, { game:state("p", "s").flaps, game:problem_count() })
    tools:go_to(game.sim.state.ticks - 1)
    assert.equal(10, game:state("p", "s").flaps)
  end)

  it("show what is printed in the console", function()
    game:save("p/main.lua", glider.MAIN .. "\nprint({ flaps = { 1, 2 } })")
    local shown = spy.on(graphics, "text")
    hands:keys("F1 PageUp"):frames()
    shown:revert()
    assert.spy(shown).was.called_with("{ flaps = { 1, 2 } }", require("luassert.match")._)
  end)

  it("browse the state, and plot what is pinned up to the tick that is shown", function()
    hands:keys("F1 PageUp PageUp PageUp"):click(100, 68):click(100, 96):click(100, 124)
    hands:keys("F1"):frames(30):keys("Space"):frames(30)
    local pin = tools.state_tab.pins[1]
    local values = tools.state_tab:series_of(pin)[1]
    assert.same({ "p.s.flaps", 0, 1 }, { pin.name, values[1], values[#values] })
    tools:go_to(game.sim.state.ticks - 70)
    assert.equal(0, math.max(unpack(tools.state_tab:series_of(pin)[1])))
  end)

  it("hold the game at the end of the tick in which a script fails, if asked to", function()
    local failing =
      '\nrequire("alula.game").on("tick", function() assert(require("alula.game").ticks ~= %d) end)'
    game:save("p/main.lua", glider.MAIN .. failing:format(11))
    assert.is_true(hands:frames(10) and game.sim.state.ticks > 11)
    tools.holds_on_error = true
    game:save("p/main.lua", glider.MAIN .. failing:format(41))
    assert.equal(41, hands:frames(40) and game.sim.state.ticks)
    assert.is_true(hands:keys("F7"):frames(2) and game.sim.state.ticks > 41)
  end)

  it("copy poses, and name the line that placed what is clicked", function()
    graphics.camera { position = { 0, 0, -300 } }
    game:state("p", "s").body:set { position = { 1, 2, 3 }, yaw = 0.5, speed = 0 }
    hands:keys("F7 F5 F1"):click(graphics.size() / 2 + 40, 360)
    expect.holds(
      game:errors(),
      "position = { 0.0, 0.0, -391.0 }",
      "p/levels/sky.lua:3 placed rock at 0, 0, -400"
    )
    expect.holds(hands:keys("F4") and game:errors(), "position = { 1.0, 2.0, 3.0 }, yaw = 0.50")
  end)

  it("fly a free camera on keys that the game then does not see", function()
    graphics.camera { position = { 0, 50, 0 } }
    hands:keys("F6"):set("keys", "A", 1):frames(30)
    assert.is_true(graphics.ray(0, 0).x < 0)
    assert.equal(0, game:state("p", "s").body.yaw)
  end)

  it("show every tab, and charge time to packs", function()
    for _ = 1, 5 do
      hands:keys(tools.shows_panel and "Tab" or "F1"):frames(2)
    end
    game.sim.host.profile.since = 0
    game.sim.host.profile:end_frame(0.001, 0.002, 0.003)
    assert.same(
      { "p", "p/main.lua", "" },
      { game.sim.host.profile.packs[1].name, game.sim.host.profile.files[1].name, game:errors() }
    )
    assert.is_true(game.sim.host.profile.packs[1].ms > 0)
  end)
end)

describe("the feel in numbers", function()
  it("agrees with the arithmetic of a cruise, a hover and a glide", function()
    local cruise =
      feel(flight.cruise { speed = 30, turn_rate = 1.5, steer_response = 10, response = 2 })
    assert.near(20, cruise.turn_radius, 0.05)
    assert.near(math.log(10) / 10, cruise.seconds_to_turn, 0.02)
    assert.near(math.log(20) / 2, cruise.seconds_to_top, 0.02)
    assert.is_nil(cruise.stopping_distance)
    assert.near(
      0.95 * 8 / 4,
      feel(flight.hover { speed = 8, response = 4 }).stopping_distance,
      0.05
    )

    local glide = feel(
      flight.glide { mass = 10, max_speed = 60, brake = 20, brake_speed = 10, stall_speed = 3 }
    )
    assert.near(57 / 10.867, glide.seconds_to_top, 0.05)
    assert.near((60 ^ 2 - 12.5 ^ 2) / 40, glide.stopping_distance, 1)
    assert.near(10.867, glide.curve[10], 0.1)
    local agile = feel(flight.glide { turn_rate = 3, stall_speed = 3 })
    assert.is_true(agile.stall_loss > 0 and agile.stall_loss < glide.stall_loss)
  end)
end)
