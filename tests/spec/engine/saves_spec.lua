local Game = require "support.game"
local Hands = require "support.hands"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local COUNTER = [[
local game = require "alula.game"
game.storage.runs = (game.storage.runs or 0) + 1
print(game.storage.runs)]]

describe("game.storage", function()
  local dir, path

  local function play(main, manifest_version, more)
    local pack = scratch.pack("p", { ["main.lua"] = main, ["levels/a.lua"] = "-- empty" })
    if manifest_version then
      scratch.write(
        pack .. "/pack.lua",
        ('return { id = "p", version = %q }'):format(manifest_version)
      )
    end
    return Game.play { pack, user_dir = dir, level = more and more.level }
  end

  before_each(function()
    dir = scratch.folder() .. "/Zoë 日本/deep"
    path = dir .. "/storage/p.txt"
  end)
  after_each(scratch.clean)

  it("comes back exactly", function()
    local values =
      [[{ 1 / 0, -1 / 0, 2 ^ 53, 0.1, 1 / 3, 5e-324, 'a "b"\n\0\\ é', [0.5] = false, ["a b"] = { {} } }]]
    play(("local s = require('alula.game').storage; s.kept, s.nan = %s, 0 / 0"):format(values)):leave()
    local stored = play(""):leave().sim.state.stored.p.storage
    assert.same(load("return " .. values)(), stored.kept)
    assert.is_true(stored.nan ~= stored.nan)
    expect.holds(files.read(path), "format = 1", 'version = "1.0.0"', "0.1,")
  end)

  it("is written at the end of a level and by game.save, and not before", function()
    local game = play(
      [[local game, level = require "alula.game", require "alula.level"
      game.on("tick", function()
        game.storage.tick = game.ticks
        if game.ticks == 2 then level.restart() elseif game.ticks == 4 then game.save() end
      end)]],
      nil,
      { level = "p:a" }
    )
    assert.is_nil(game:tick(1) and system.kind(path))
    expect.holds(game:tick(2) and files.read(path), "tick = 2")
    expect.holds(game:tick(2) and files.read(path), "tick = 4")
    expect.holds(files.read(path .. ".backup"), "tick = 2")
  end)

  it("names a function or a cycle, and writes nothing", function()
    play(COUNTER):leave()
    local before = files.read(path)
    for value, complaint in pairs {
      print = "game.storage.deep.bad is a function",
      ["game.storage"] = "game.storage.deep.bad holds itself",
      ["(function() local t = {} for _ = 1, 200 do t = { t } end return t end)()"] = "nested more than 100",
    } do
      local main = 'local game = require "alula.game"\n'
        .. 'game.on("tick", function() game.storage.deep = { bad = %s }\ngame.save() end)'
      local game = play(main:format(value)):tick(1)
      expect.holds(game:errors(), "p/main.lua:3:", complaint)
      expect.holds(game:leave():errors(), "p/main.lua:1:", complaint)
      assert.equal(before, files.read(path))
    end
  end)

  it("outlasts the removal of its pack, and is no other pack's", function()
    play(COUNTER):leave()
    local other = scratch.pack("q", { ["main.lua"] = COUNTER })
    assert.equal("1", Game.play({ other, user_dir = dir }):leave():output())
    assert.equal("2", play(COUNTER):leave():output())
  end)

  it("is not written over when damaged or from a later version", function()
    play(COUNTER):leave()
    play(COUNTER):leave()
    for text, complaint in pairs {
      [files.read(path):sub(1, 30)] = "p.txt:",
      [""] = "found the end",
      ["{ format = 2, anything = {} }"] = "later version of Alula",
      ["{ format = 1, version = '1.0.0',\nstorage = os.exit(3) }"] = "p.txt:2: expected a value",
    } do
      scratch.write(path, text)
      local game = play(COUNTER):leave()
      assert.equal("1", game:output())
      expect.holds(game:errors(), complaint, "p.txt.backup is whole")
      assert.equal(text, files.read(path))
    end
  end)

  it("offers the backup, and keeps the damaged file", function()
    play(COUNTER):leave()
    play(COUNTER):leave()
    scratch.write(path, "{ form")
    local game = play(COUNTER)
    Hands.on(game.session.loop):keys("Return")
    game.session:apply_changes()
    assert.equal("1 2", game:leave():output())
    assert.equal("{ form", files.read(path .. ".kept-1"))
    expect.holds(files.read(path), "runs = 2")
  end)

  it("from a later version of the pack is read, and left alone", function()
    play(COUNTER, "2.0.0"):leave()
    local game = play(COUNTER, "1.9.0"):leave()
    assert.equal("2", game:output())
    expect.holds(game:errors(), "saved by p 2.0.0")
    expect.holds(files.read(path), "runs = 1")
  end)

  it("migrates once, in order, and only data that is older", function()
    local migrating = [[local game = require "alula.game"
      game.migrate("1.0", function() print "too old" end)
      game.migrate("1.1", function(s, from) s.count, s.runs = s.runs, nil; print(from) end)
      game.migrate("2.0", function(s, from) s.count = s.count * 10; print(from) end)
      print(game.storage.count)]]
    assert.equal("nil", play(migrating, "2.1"):leave():output())
    play(COUNTER):leave()
    local broken = play(migrating:gsub("%* 10", "* {}"), "2.1"):leave()
    expect.holds(broken:errors(), "p/main.lua:4:")
    expect.holds(files.read(path), "runs = 1", '"1.0.0"')
    assert.equal("1.0.0 1.1 10", play(migrating, "2.1"):leave():output())
    assert.equal("10", play(migrating, "2.1"):leave():output())
    expect.holds(
      play(migrating, "1.5"):leave():errors(),
      "2.0 is later than the version in pack.lua"
    )
  end)

  it("is read but not written by a second copy", function()
    play(COUNTER):leave()
    local first, second = play(COUNTER), play(COUNTER .. " game.storage.runs = 99")
    expect.holds(second:leave():errors(), "another copy of Alula", "without saving")
    assert.equal("2", second:output())
    expect.holds(files.read(path), "runs = 1")
    first:leave()
    assert.equal("3", play(COUNTER):leave():output())
  end)

  it("shows a write that fails, and keeps the earlier save", function()
    play(COUNTER):leave()
    scratch.shell(("ln -s /dev/full %s"):format(scratch.quote(path .. ".new~")))
    expect.holds(play(COUNTER):leave():errors(), "not saved", "no space left")
    assert.equal("2", play(COUNTER):leave():output())
  end)

  it("opens the samples of format 1", function()
    dir = scratch.copy_of("tests/samples/user-1")
    local game = play([[local game = require "alula.game"
      game.define("action", "jump", { keys = "space" })
      local s = game.storage
      print(game.setting("reach", 1, { min = 0, max = 5 }).value, s.best.gorge, s.at, s.name)]])
    assert.equal('2.5 31.25 {1, 2, 3} a "b"\n', game:output() .. game:errors())
    assert.same({ ["p:jump"] = { keys = { "J" } } }, game.session.user.settings.bindings)
    game:leave()
  end)
end)
