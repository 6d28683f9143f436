local Game = require "support.game"
local Process = require "support.process"
local Recorder = require "alula.replay.recorder"
local Tools = require "alula.dev.tools"
local expect = require "support.expect"
local files = require "alula.base.files"
local glider = require "support.glider"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local KEYS = { "A", "D", "W", "S", "Space", "Left Shift", "E", "C", "F", "Q", "G", "X" }
local FRAME_RATES = { 30, 240, 11, 144, 59.94 }

-- Mashes keys and the mouse, at a frame rate that keeps changing.
local function record(options, seconds, each_second)
  local path, recorder, tools = scratch.folder() .. "/run.alula", nil, nil
  function options.prepare(session)
    table.insert(session.on_start, function()
      recorder = Recorder.new(session.sim, session.setup, path)
      session.loop:extend(recorder.extension)
      tools = options.dev and Tools.attach(session)
    end)
  end
  local game = Game.play(options)
  local loop = game.session.loop
  math.randomseed(7)
  for second = 1, seconds do
    local rate = FRAME_RATES[second % #FRAME_RATES + 1]
    for _ = 1, math.ceil(rate) do
      if math.random() < 6 / rate then
        local value = math.random() < 0.35 and 1 or 0
        loop:receive {
          type = "control",
          device = "keys",
          control = KEYS[math.random(#KEYS)],
          value = value,
        }
        loop:receive { type = "motion", device = "mouse", control = "x", value = math.random(-9, 9) }
      end
      loop:advance(1 / rate)
    end
    if each_second then each_second(second, game, tools) end
  end
  assert(recorder:close())
  return path, game:leave()
end

local function replay(path, ...)
  return Process.run { "replay", path, ... }
end

describe("a recording", function()
  after_each(Process.clean)

  it("of ten minutes of Emberwake at random verifies", function()
    local minutes = os.getenv("ALULA_SANITIZED") and 0.25 or 10
    local path, game =
      record({ emberwake = true, level = "emberwake:playground", seed = 5 }, minutes * 60)
    assert.is_true(game.sim.state.ticks >= minutes * 60 * 120)
    assert.same(
      { 0, ("%s: all %d ticks match\n"):format(path, game.sim.state.ticks), "" },
      { replay(path, "--verify") }
    )
  end)

  it("holds the storage, sliders and rewinds, and writes no save when replayed", function()
    local dir = scratch.folder()
    scratch.write(
      dir .. "/storage/p.txt",
      '{ format = 1, version = "1.0.0", storage = { bonus = 7 } }'
    )
    local pack = glider.pack()
    local path = record({ pack, user_dir = dir, dev = true }, 12, function(second, game, tools)
      if second == 3 then tools.sliders:set("p:turn_rate", 2.5) end
      if second == 8 then tools.history:seek(game.sim.state.ticks - 700) end
    end)
    local elsewhere = scratch.folder()
    assert.equal(0, replay(path, pack, "--verify", "--user-dir", elsewhere))
    local status, output, errors =
      replay(path, pack, "--headless", "--ticks", "9999", "--user-dir", elsewhere)
    assert.same({ 0, "" }, { status, errors })
    expect.holds(output, "flap")
    assert.same({}, system.list(elsewhere))
  end)

  it("names the first tick that differs, and then plays as a ghost", function()
    local pack = glider.pack()
    local path, game = record({ pack }, 4)
    local watcher = 'game.on("tick", function() if game.ticks == 100 then s.luck = 2 end'
      .. (" if game.ticks == %d then print(s.body.position.x, s.body.position.z) end end)"):format(
        game.sim.state.ticks
      )
    scratch.write(pack .. "/main.lua", glider.MAIN .. watcher)
    local status, _, errors = replay(path, pack, "--verify")
    assert.equal(1, status)
    expect.holds(
      errors,
      "tick 100 (0.83 s) is the first that differs",
      "the files of p have changed"
    )

    scratch.write(
      pack .. "/main.lua",
      glider.MAIN:gsub('"turn_rate", 1,', '"turn_rate", 4,') .. watcher
    )
    local output
    status, output, errors = replay(path, pack, "--headless", "--ticks", "9999")
    local x, z = output:match("(%S+)\t(%S+)\n")
    local flown = game:state("p", "s").body.position
    assert.equal(0, status)
    assert.near(0, flown:distance { x + 0, flown.y, z + 0 }, 1.5)
    expect.holds(errors, "plays as a ghost")
  end)

  it("of format 1 opens though its pack is gone", function()
    local picture = scratch.folder() .. "/ghost.png"
    local status, _, errors = replay(
      "tests/samples/recording-1.alula",
      "--headless",
      "--ticks",
      "60",
      "--screenshot",
      picture,
      "--size",
      "64x36",
      "--quality",
      "low"
    )
    assert.equal(0, status)
    expect.holds(errors, "the pack p 1.0.0 is missing", "plays as a ghost")
    assert.equal("file", system.kind(picture))
  end)

  it("holds no paths, and finds a pack that lies beside it on another machine", function()
    local pack, folder = glider.pack(), scratch.folder()
    local path = folder .. "/run.alula"
    assert.equal(
      0,
      Process.run { pack, "--no-game", "--headless", "--ticks", "9", "--record", path }
    )
    assert.is_nil(files.read(path):find("/", 1, true))
    local _, _, errors = replay(path, "--verify", "--user-dir", scratch.folder())
    expect.holds(errors, "the pack p 1.0.0 is missing")
    assert(os.rename(pack, folder .. "/p"))
    assert.equal(0, replay(path, "--verify", "--user-dir", scratch.folder()))
  end)

  it("of a game that is killed plays up to that moment", function()
    local pack, path = glider.pack(), scratch.folder() .. "/run.alula"
    local counter =
      'game.on("tick", function() if game.ticks == 31 then print "far enough" end end)'
    scratch.write(pack .. "/main.lua", glider.MAIN .. counter)
    local game = Process.start {
      os.getenv("ALULA"),
      pack,
      "--no-game",
      "--headless",
      "--record",
      path,
      "--user-dir",
      scratch.folder(),
    }
    game:expect("far enough")
    os.execute("kill -KILL " .. game.pid)
    game:finish()
    local status, output, errors = replay(path, pack, "--verify")
    assert.equal(0, status)
    assert.is_true(tonumber(output:match("all (%d+) ticks match")) >= 30)
    expect.holds(errors, "has no last line")
  end)

  it("is made by --record, and is refused with the cause when it is not whole", function()
    local path, user = scratch.folder() .. "/run", scratch.folder()
    assert.equal(
      0,
      Process.run {
        glider.pack(),
        "--no-game",
        "--headless",
        "--ticks",
        "50",
        "--record",
        path,
        "--user-dir",
        user,
      }
    )
    local whole = files.read(path)
    for text, outcome in pairs {
      [whole:gsub("\n", "\r\n")] = "all 50 ticks match",
      [whole:gsub("%x\nend 50\n", "")] = "all 49 ticks match",
      [whole:sub(1, 40)] = "is cut off",
      [whole .. whole] = "there is more after its last line",
      [whole:gsub("end 50", "back 51")] = "goes back to a tick that it has not reached",
      ["\137PNG"] = "is not an Alula recording",
      [whole:gsub("recording 2", "recording 3")] = "from a later version",
      [whole:gsub("\n%x+\n", "\n", 1)] = "should hold 50 ticks, but holds 49",
      [whole:gsub("seed = 0", "seed = {}")] = "run:2: the recording is damaged: the header: seed must be",
    } do
      scratch.write(path, text)
      local status, output, errors = replay(path, "--verify", "--user-dir", user)
      expect.holds(output .. errors, outcome)
      assert.equal(outcome:find("match") and 0 or 1, status)
    end
    expect.holds(
      select(3, Process.run { "--headless", "--record", path .. "/a/b" }),
      "there is no folder"
    )
  end)
end)
