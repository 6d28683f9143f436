local Process = require "support.process"
local scratch = require "support.scratch"
local system = require "alula.native.system"

-- Every tick saves a table whose parts must agree, and says so only afterwards.
local SAVER = [[
local game = require "alula.game"
local s = game.storage
assert(not s.count or (s.copy == s.count and #s.padding == 50000))
print("found", s.count or 0)
game.on("tick", function()
  s.count, s.padding = (s.count or 0) + 1, ("x"):rep(50000)
  s.copy = s.count
  game.save()
  print("saved", s.count)
end)]]

describe("saving", function()
  after_each(Process.clean)

  it("happens when the terminal is closed", function()
    local main = 'local game = require "alula.game"; game.storage.n = 7; game.on("tick", print)'
    local dir = scratch.folder()
    local game = Process.alula(
      { scratch.pack("p", { ["main.lua"] = main }), "--no-game", "--headless", "--user-dir", dir },
      "env --default-signal=HUP"
    )
    game:expect("0.008")
    os.execute("kill -HUP " .. game.pid)
    assert.equal(0, game:finish())
    assert.matches("n = 7", (require("alula.base.files").read(dir .. "/storage/p.txt")))
  end)

  it("survives being killed at random moments", function()
    local pack, dir, saved = scratch.pack("p", { ["main.lua"] = SAVER }), scratch.folder(), 0
    math.randomseed(1)
    for _ = 1, os.getenv("ALULA_SANITIZED") and 5 or 200 do
      local game =
        Process.alula { pack, "--no-game", "--headless", "--ticks", "1000000", "--user-dir", dir }
      game:expect("saved")
      system.sleep(math.random() * 0.004)
      os.execute("kill -9 " .. game.pid)
      game:finish()
      local output = game:read("out")
      assert.equal("", game:read("err"))
      assert.is_true(tonumber(output:match("found\t(%d+)")) >= saved)
      saved = tonumber(output:match(".*saved\t(%d+)\n"))
    end
    assert.is_true(saved >= 5)
  end)
end)
