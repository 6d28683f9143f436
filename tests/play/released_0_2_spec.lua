-- What was made for Alula 0.2.0 must keep working, so tests/released/0.2.0 never changes.
local Game = require "support.game"
local Process = require "support.process"
local RunCheck = require "alula.replay.run_check"
local expect = require "support.expect"
local public_names = require "support.public_names"
local released = require "support.released"
local run_file = require "alula.replay.run_file"
local scratch = require "support.scratch"

local RELEASED = "tests/released/0.2.0"

local read_data, succeeds = released.read_data, released.succeeds

describe("of release 0.2.0,", function()
  after_each(Process.clean)

  it("every public name is still there", function()
    local present, missing = {}, {}
    for _, name in ipairs(public_names()) do
      present[name] = true
    end
    for name in io.lines(RELEASED .. "/names.txt") do
      missing[#missing + 1] = not present[name] and name or nil
    end
    assert.same({}, missing)
  end)

  for name, case in pairs { game = "_spec", headland = "_spec", gannet = "stacks_raid can be won" } do
    it(("the pack %s passes `alula check`, and can be finished"):format(name), function()
      local pack = RELEASED .. "/packs/" .. name
      assert.equal("no problems\n", succeeds { "check", pack })
      if os.getenv "ALULA_SANITIZED" then return end
      expect.holds(succeeds { "test", pack, "--only", case }, "_spec.lua: ", " 0 failed")
    end)
  end

  it("a player's settings and save open whole", function()
    local user = scratch.copy_of(RELEASED .. "/user")
    local game = Game.play { emberwake = true, level = "emberwake:hearth", user_dir = user }
    game:tick(2)
    local settings = read_data(RELEASED .. "/user/settings.txt")
    assert.same(settings.values, game.session.user.settings.values)
    assert.same(settings.bindings, game.session.user.settings.bindings)
    assert.equal(1, game:module("emberwake/wardrobe.lua").feathers())
    assert.equal(5, game:module("emberwake/skill/wingbeats.lua").most())
    assert.equal("", game:leave():errors())
    local save = "/storage/emberwake.txt"
    assert.same(read_data(RELEASED .. "/user" .. save).storage, read_data(user .. save).storage)
  end)

  it("a recording plays to its end, exactly or as a ghost", function()
    local watcher = scratch.pack("watcher", {
      ["main.lua"] = 'require("alula.game").on("level_start", print)',
    })
    local recording = RELEASED .. "/recordings/descent.alula"
    local status, output, errors =
      Process.run { "replay", recording, watcher, "--headless", "--ticks", "99999" }
    assert.equal(0, status, errors)
    assert.equal("emberwake:title\nemberwake:descent\nemberwake:title\n", output)
  end)

  it("a shared run opens with its ghost, and is flown again", function()
    local run = assert(run_file.load(RELEASED .. "/user/runs/emberwake-descent.alularun"))
    assert.same({ "emberwake:descent", "red kite" }, { run.level, run.data.seed })
    assert.is_true(#run.ghost > 1000)
    local check = RunCheck.new(run, Game.start({ emberwake = true }).sim.code.packs)
    check:advance(600)
    assert.truthy(check.verdict)
  end)
end)
