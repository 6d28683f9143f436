local Game = require "support.game"
local Hands = require "support.hands"
local History = require "alula.replay.history"
local Playback = require "alula.replay.playback"
local Recorder = require "alula.replay.recorder"
local display = require "alula.native.display"
local expect = require "support.expect"
local new_simulation = require "alula.api.new_simulation"
local race = require "support.race"
local recording = require "alula.replay.recording"
local scratch = require "support.scratch"

describe("several players", function()
  local game, hands

  local function pad(id, control, value)
    hands.loop:receive {
      type = "control",
      device = "pad",
      control = control,
      value = value,
      pad = id,
    }
    hands:frames()
  end

  local function tap(id, control)
    pad(id, control, 1)
    pad(id, control, 0)
  end

  local function body(number)
    return game.sim.state.players[number]
  end

  -- The keyboard and pads 7 and 9 join, in that order.
  local function begin(files, prepare)
    game = Game.play { race.pack(files) }
    if prepare then prepare() end
    hands = Hands.on(game.session.loop):keys "Down Return"
    hands:keys "Return"
    tap(7, "a")
    tap(9, "a")
    expect.holds(
      race.shown(hands),
      "Player 1|Keys and mouse|Player 2|Pad|Player 3|Pad|Player 4|–"
    )
    hands:keys("Return Return"):frames(2)
    assert.equal("race:dash", game.sim.state.level.name)
  end

  after_each(function()
    assert.equal(0, game:leave():problem_count(), game:errors())
  end)
  teardown(scratch.clean)

  it("join by a button, and each device steers only its own craft", function()
    begin()
    hands:set("keys", "A", 1)
    pad(9, "leftx", 1)
    pad(3, "lefty", 1)
    hands:frames(40)
    assert.is_true(body(1).yaw > 0.2)
    assert.same({ 0, 0 }, { body(2).yaw, body(2).pitch })
    assert.is_true(body(3).yaw < -0.2)
    assert.is_nil(body(4))
  end)

  it("have bindings of their own", function()
    begin()
    game.session.user.settings.bindings["race:turn#2"] = { pad = { "x" } }
    pad(7, "x", 1)
    pad(9, "x", 1)
    hands:frames(30)
    assert.is_true(body(2).yaw > 0.1)
    assert.equal(0, body(3).yaw)
  end)

  it("are paused when a pad is lost, and another pad takes its place", function()
    begin()
    hands.loop:receive { type = "pad_removed", device = "pad", control = "", pad = 7 }
    assert.is_true(hands.loop.paused)
    expect.holds(race.shown(hands), "Player 2's controller is unplugged")
    tap(12, "a")
    assert.is_true(hands.loop.paused)
    tap(12, "a")
    pad(12, "leftx", -1)
    hands:frames(30)
    assert.is_true(body(2).yaw > 0.1)
    assert.equal(0, body(3).yaw)
  end)

  it("are ranked once all have finished, and keep no record", function()
    begin()
    pad(9, "righttrigger", 1)
    hands:frames(330)
    expect.holds(race.shown(hands), "1.  Player 3")
    assert.is_nil(game.sim.state.stored.race.storage.levels["race:dash"].best)
  end)

  it("are all in a recording, and all go back with a rewind", function()
    local path, recorder = scratch.folder() .. "/run.alula", nil
    begin(nil, function()
      recorder = Recorder.new(game.sim, game.session.setup, path)
      game.session.loop:extend(recorder.extension)
    end)
    local history = History.new(game.sim)
    hands.loop:extend {
      before_tick = function()
        history:before_tick()
      end,
      after_tick = function(frame)
        history:after_tick(frame)
      end,
    }
    pad(7, "leftx", 0.8)
    hands:frames(20)
    local tick, yaw = game.sim.state.ticks, body(2).yaw
    hands:frames(20)
    recorder:close()
    local playback = Playback.new(
      new_simulation { packs = game.sim.code.packs, level = "race:title" },
      recording.load(path)
    )
    while not playback:is_over() do
      playback:tick()
    end
    assert.is_nil(playback.differs_at)
    history:seek(tick)
    assert.equal(yaw, body(2).yaw)
  end)

  it("each have a quarter of the screen, with the time passing once", function()
    assert(display.open { width = 160, height = 90, offscreen = true, quality = "low" })
    finally(display.close)
    begin {
      ["levels/dash.lua"] = [[local game, graphics = require "alula.game", require "alula.graphics"
        require("alula.level").place.start {}
        local COLORS = { "#ff0000", "#00ff00", "#0000ff", "#ffffff" }
        game.on("draw", function(_, seconds)
          graphics.rectangle { width = graphics.size(), height = 720, color = COLORS[game.view] }
          print(game.view, seconds > 0, require("alula.input").label "view")
        end)]],
    }
    game:output()
    hands:frames()
    assert.equal("1 true V 2 false Y 3 false Y 4 false V", game:output())
    display.render()
    assert.same({ 255, 0, 0 }, { display.pixel(40, 20) })
    assert.same({ 0, 255, 0 }, { display.pixel(120, 20) })
    assert.same({ 0, 0, 255 }, { display.pixel(40, 70) })
  end)
end)
