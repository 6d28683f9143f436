local Game = require "support.game"
local Hands = require "support.hands"
local archive = require "alula.native.archive"
local expect = require "support.expect"
local files = require "alula.base.files"
local race = require "support.race"
local run_file = require "alula.replay.run_file"
local scratch = require "support.scratch"

describe("a shared run", function()
  local pack, path, best

  setup(function()
    pack = race.pack()
    local game = Game.play { pack, seed = 5 }
    local hands = Hands.on(game.session.loop):frames(37):keys("Return Return"):frames(100)
    -- An attempt that is given up must leave nothing behind.
    hands:keys("Backspace"):set("keys", "Left Shift", 1):frames(20):set("keys", "A", 1):frames(7)
    hands:set("keys", "A", 0):frames(200)
    best = game.sim.state.stored.race.storage.levels["race:dash"].best
    path = game.session.user.dir .. "/runs/race-dash.alularun"
    assert.equal("", game:leave():errors())
  end)
  teardown(scratch.clean)

  local function drop(file, packs)
    local game = Game.play(packs or { pack })
    local hands = Hands.on(game.session.loop)
    hands.loop:receive { type = "drop", device = "keys", control = file }
    local shown
    repeat
      shown = race.shown(hands)
    until not shown:find("Flying it again")
    return shown, game, hands
  end

  local function edited(pattern, replacement)
    local text, count = archive.open(path):read(1):gsub(pattern, replacement, 1)
    assert.equal(1, count)
    local copy = scratch.folder() .. "/renamed.zip"
    assert(archive.write(copy, { { name = "run.txt", bytes = text } }))
    return copy
  end

  it("is small, is confirmed on a fresh game, and becomes a ghost to race", function()
    assert.is_true(#files.read(path) < 2000)
    assert.equal(best, run_file.load(path).result.value)
    local shown, game, hands = drop(path)
    expect.holds(shown, "Confirmed")
    hands:frames():keys("Return"):frames(3)
    assert.equal("race:dash", game.sim.state.level.name)
    assert.is_true(game:module("race/main.lua").ghosts.at("rival", 2).position.z < -100)
    expect.holds(race.shown(hands:frames(330)), "Shared run|0:0")
    assert.equal("", game:leave():errors())
  end)

  it("says which packs differ", function()
    local faster = 'require("alula.game").adjust("race:speed", { times = 2 })'
    local mod = scratch.pack("tailwind", { ["main.lua"] = faster }, 'requires = { "race" }')
    expect.holds(drop(path, { pack, mod }), "Confirmed", "flown with: tailwind")
    local longer = files.read(pack .. "/levels/dash.lua"):gsub("160", "170")
    expect.holds(
      drop(path, { race.pack { ["levels/dash.lua"] = longer } }),
      "Not confirmed",
      "flown with: race"
    )
  end)

  it("is not confirmed once its time, its controls or its tuning is edited", function()
    expect.holds(drop(edited("value = [%d.]+", "value = 1")), "Not confirmed")
    expect.holds(drop(edited('text = "0:0', 'text = "0:-')), "Not confirmed")
    expect.holds(drop(edited("\n%d%d+ {", "\n1 {")), "Not confirmed")
    expect.holds(drop(edited("settings = {", 'settings = { ["race:speed"] = 50,')), "do not offer")
  end)

  it("is refused if it is damaged, or holds code or events", function()
    local cut = scratch.folder() .. "/cut.alularun"
    scratch.write(cut, files.read(path):sub(1, -40))
    expect.holds(drop(cut), "cut off or damaged")
    expect.holds(drop(edited("seed = 5", "seed = os.exit()")), "it is damaged")
    expect.holds(
      drop(edited("\n(%d+) {", '\n%1 { events = { { name = "race:reached" } },')),
      "more than a player's"
    )
    expect.holds(drop(edited("\n%d+ {", "\n99999999999 {")), "longer than half an hour")
    expect.holds(drop(edited("run 1", "run 2")), "later version")
    expect.holds(drop(edited("race:dash", "other:dash")), "does not have")
  end)
end)
