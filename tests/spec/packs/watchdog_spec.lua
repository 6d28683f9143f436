local Game = require "support.game"
local expect = require "support.expect"
local scratch = require "support.scratch"
local system = require "alula.native.system"
local watchdog = require "alula.native.watchdog"

local PRELUDE = 'local game = require "alula.game"; game.on("tick", function()\n'
local BYSTANDER = '\nend); game.on("tick", function() print "alive" end)'

local function expect_stopped(body, message)
  local game = Game.of(PRELUDE .. body .. BYSTANDER):tick(2)
  assert.equal("alive alive", game:output())
  expect.holds(game:errors(), "p/main.lua:2: " .. message)
end

describe("the watchdog", function()
  after_each(scratch.clean)

  it("stops an endless loop that hides in pcall, an xpcall handler and a coroutine", function()
    expect_stopped(
      "local function spin() while true do end end; "
        .. "while true do pcall(coroutine.wrap(function() xpcall(error, spin) end)) end",
      "stopped after"
    )
  end)

  for name, body in pairs {
    ["in its own sandbox"] = 'load "repeat until false"()',
    ["that is named as the engine's"] = 'load("repeat until false", "@alula/sim/x.lua", "t", {})()',
    ["in its reader"] = "load(function() repeat until false end)",
  } do
    it("stops a loop in text that load compiles, " .. name, function()
      expect_stopped(body, "stopped after")
    end)
  end

  it("stops and names a handler that load has compiled, whatever its environment", function()
    local game = Game.of(
      PRELUDE
        .. 'end) game.on("tick", setfenv(load "repeat until false", {})) game.on("tick", function()'
        .. BYSTANDER
    )
    assert.equal("alive alive", game:tick(2):output())
    expect.holds(game:errors(), "p/main.lua:2: stopped after")
  end)

  it("refuses text without end, and recursion through load", function()
    assert.equal(
      "nil load takes at most 4 MB of text",
      Game.of('print(load(function() return ("-"):rep(999) end))'):output()
    )
    local game = Game.of(
      PRELUDE
        .. 'load "local f = ...; return 1 + f(f)"(load "local f = ...; return 1 + f(f)")'
        .. BYSTANDER
    )
    assert.equal("alive", game:tick():output())
    expect.holds(game:errors(), "p/main.lua:", "stack overflow")
  end)

  it("stops runaway recursion, through C functions too", function()
    -- Where LuaJIT leaves no room to trace the stack, the handler's first line is named.
    local game = Game.of(PRELUDE .. "local function f() return 1 + f() end; f()" .. BYSTANDER)
    assert.equal("alive alive", game:tick(2):output())
    assert.matches("^p/main.lua:[12]: stack overflow", game:errors())
    for _, body in ipairs {
      'local function f() local s = ("x"):gsub(".", f) return s end; f()',
      "local function f() table.sort({ 1, 2 }, f) end; f()",
      'local t = {}; setmetatable(t, { __tostring = function() local s = ("%s"):format(t) return s end }); print(t)',
      'local flock = require("alula.flock").new {}; '
        .. "local function f() flock:step({ position = { 0, 0, 0 } }, 0) end; "
        .. 'flock:motion("m", f); flock:add { motion = "m" }; f()',
      "local function f() coroutine.wrap(f)() end; f()",
    } do
      expect_stopped(body, "stack overflow")
    end
  end)

  it("stops events that answer each other for ever", function()
    local game = Game.of(
      PRELUDE
        .. 'game.emit "ping" end) game.on("ping", function() game.emit "ping"; game.emit "ping"'
        .. BYSTANDER
    )
    assert.equal("alive", game:tick():output())
    expect.holds(game:errors(), "p/main.lua:2: stack overflow")
  end)

  it("blames a listener that hangs, not the pack that sent the event", function()
    local game = Game.start {
      scratch.pack("p", { ["main.lua"] = PRELUDE .. 'game.emit "go"; print "sent" end)' }),
      scratch.pack(
        "q",
        { ["main.lua"] = 'require("alula.game").on("p:go", function() repeat until false end)' }
      ),
    }
    assert.equal("sent sent", game:tick(2):output())
    assert.equal(1, game:problem_count())
    expect.holds(game:errors(), "q/main.lua:1: stopped after")
  end)

  it("blames a sender that loops, not the pack that listens", function()
    local game = Game.start {
      scratch.pack("p", { ["main.lua"] = PRELUDE .. 'while true do game.emit "go" end end)' }),
      scratch.pack(
        "q",
        { ["main.lua"] = 'require("alula.game").on("p:go", function() for _ = 1, 1e4 do end end)' }
      ),
    }
    assert.equal(1, game:tick():problem_count())
    expect.holds(game:errors(), "p/main.lua:2: stopped after")
  end)

  it("stops all of a pack that has one endless call after another, within 2 s", function()
    local spin = "game.try(function() repeat until false end)"
    local game = Game.start {
      scratch.pack("p", { ["main.lua"] = PRELUDE .. spin .. BYSTANDER }),
      scratch.pack("q", { ["main.lua"] = PRELUDE .. 'print "q" end)' }),
    }
    local before = system.processor_time()
    assert.equal("alive q q q q", game:tick(4):output())
    assert.is_true(system.processor_time() - before < 2)
    expect.holds(game:errors(), "p/main.lua:2: p is stopped: one call after another")
    game:save("p/main.lua", PRELUDE .. BYSTANDER)
    assert.same({ "alive q", 0 }, { game:tick():output(), game:problem_count() })
  end)

  it("stops a file that never finishes loading, and keeps the old one", function()
    local game = Game.of(PRELUDE .. BYSTANDER)
      :save("p/main.lua", "local function f() return f() end\nf()")
    expect.holds(game:errors(), "p/main.lua:1: stopped after")
    assert.equal("alive", game:tick():output())
  end)

  it("lets a file load for longer than a handler may run, and reports its progress", function()
    local reports = {}
    watchdog.on_progress(function(seconds, id)
      table.insert(reports, { seconds, id })
    end)
    finally(watchdog.on_progress)
    -- The pack works for two seconds, however fast the machine is.
    local began = system.processor_time()
    string.is_time_up = function() -- luacheck: ignore
      return system.processor_time() - began > 2
    end
    local game = Game.of 'while not ("").is_time_up() do for _ = 1, 1e5 do end end print "loaded"'
    string.is_time_up = nil -- luacheck: ignore
    assert.same({ "loaded", 0 }, { game:output(), game:problem_count() })
    assert.is_true(#reports >= 5, #reports)
    assert.is_true(reports[#reports][1] > 1.4)
    assert.equal("p", reports[3][2])
  end)

  it("lets a long call into the engine finish, or raise its own error", function()
    if os.getenv("ALULA_SANITIZED") then return pending "it takes half a minute there" end
    local game = Game.of(PRELUDE .. [[if game.ticks > 1 then return end
      local ring = {}
      for i = 1, 8000 do ring[i] = math.random() * 100 end
      print(select(2, pcall(require("alula.path").union, { { ring } })))]] .. BYSTANDER)
    expect.holds(game:tick(2):output(), "too tangled", "alive alive")
    assert.equal(0, game:problem_count())
  end)

  it("stops a pack in one simulation, and not the same pack in another", function()
    local spin = "for _ = 1, 2 do game.try(function() repeat until false end) end"
    local healthy, stalling = Game.of(PRELUDE .. BYSTANDER), Game.of(PRELUDE .. spin .. BYSTANDER)
    expect.holds(stalling:tick(2):errors(), "p is stopped")
    assert.same({ "alive alive", 0 }, { healthy:tick(2):output(), healthy:problem_count() })
  end)
end)
