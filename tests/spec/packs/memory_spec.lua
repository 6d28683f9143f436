local Game = require "support.game"
local expect = require "support.expect"
local sandbox = require "alula.sandbox.environment"
local scratch = require "support.scratch"
local system = require "alula.native.system"
local watchdog = require "alula.native.watchdog"

-- Strings that differ, since equal ones are one string.
local PRELUDE = [[local game, kept = require "alula.game", {}
  local function megabytes(count) return math.random() .. ("x"):rep(2 ^ 10):rep(count * 2 ^ 10) end
]]
local BYSTANDER = PRELUDE .. 'game.on("tick", function() print "alive" end)'

local function start(leaker, bystander)
  return Game.start {
    scratch.pack("leaky", { ["main.lua"] = PRELUDE .. leaker }),
    scratch.pack("other", { ["main.lua"] = bystander or BYSTANDER }),
  }
end

local function megabytes_in_use()
  collectgarbage()
  collectgarbage()
  return collectgarbage("count") / 1024
end

local function expect_stopped(game, ticks)
  assert.equal(("alive "):rep(ticks):sub(1, -2), game:tick(ticks):output())
  assert.equal(1, game:problem_count())
  local errors = game:errors()
  assert.matches("^leaky/%a+.lua:%d+: leaky is stopped: it holds %d+ MB", errors)
  return errors
end

describe("a leak", function()
  setup(function()
    sandbox.prepare()
    watchdog.limit_memory(24)
  end)

  after_each(function()
    scratch.clean()
    megabytes_in_use()
  end)

  it("is counted and freed in code that load has compiled, and in a global", function()
    local game = start [[hoard = {}
      local env = { hoard = hoard }
      game.on("tick", load("hoard[#hoard + 1] = #hoard .. ('x'):rep(2 ^ 21)", "leak", "t", env))]]
    expect_stopped(game, 30)
    assert.is_nil(rawget(game.sim.code.environments.leaky, "hoard"))
  end)

  it("stops all of its pack and is freed, until the pack is saved", function()
    local game = start [[local s = game.state("s", { list = {} })
      game.on("tick", function()
        while true do pcall(function() kept[#kept + 1], s.list[#s.list + 1] = megabytes(1), megabytes(1) end) end
      end)
      game.on("tick", function() print "leaky" end)]]
    expect.holds(expect_stopped(game, 3), "leaky/main.lua:5")
    assert.is_true(megabytes_in_use() < 12)
    game:save("leaky/main.lua", PRELUDE .. [[local s = game.state("s", { list = { 5 } })
      game.on("tick", function() print(s.list[1]) end)]])
    assert.same({ "5 alive", 0 }, { game:tick():output(), game:problem_count() })
  end)

  it("counts what C objects hold", function()
    local blocks = select(2, system.memory())
    local game = start [[game.on("tick", function()
        local flock = require("alula.flock").new {}
        for _ = 1, 2 ^ 11 + 1 do flock:add {} end
        kept[#kept + 1] = flock
      end)]]
    expect_stopped(game, 150)
    assert.is_true(megabytes_in_use() < 12)
    assert.is_true(select(2, system.memory()) < blocks + 20)
  end)

  it("is laid to the pack that holds the memory, not the one that asks last", function()
    local churn =
      'game.on("tick", function() kept[#kept % 5 + 1] = megabytes(1); print "alive" end)'
    local game = start(
      "for i = 1, 21 do kept[i] = megabytes(1) end; return function() return kept end",
      PRELUDE .. churn
    )
    assert.equal(0, game:problem_count())
    expect_stopped(game, 6)
  end)

  it("is found in a function that another pack calls, behind one of the engine's", function()
    local game = start(
      'game.define("motion", "m", function() kept[#kept + 1] = megabytes(1); return 0, 0, 0 end)',
      PRELUDE
        .. [[local flock = require("alula.flock").new {}
      flock:add { motion = "m" }
      game.on("tick", function() flock:step({ position = { 0, 0, 0 } }, 0.01); print "alive" end)]]
    )
    expect_stopped(game, 30)
    assert.is_true(megabytes_in_use() < 12)
  end)

  it("is not garbage, nor one request that is refused", function()
    local game = start [[game.on("tick", function() megabytes(1) end)
      game.on("tick", function() megabytes(100) end)]]
    game:tick(60)
    assert.equal(1, game:problem_count())
    expect.holds(
      game:errors(),
      "leaky/main.lua:4: not enough memory: all packs together may hold 24 MB"
    )
  end)
end)
