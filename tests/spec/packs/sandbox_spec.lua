local Game = require "support.game"
local expect = require "support.expect"
local scratch = require "support.scratch"

local GAME = 'local game = require "alula.game"; '

local function error_of(main)
  return Game.of(main):tick(60):errors()
end

describe("a pack's environment", function()
  after_each(scratch.clean)

  it("has no way out", function()
    for name in
      ("io.open os.execute os.getenv debug.getlocal debug.getupvalue dofile loadfile newproxy"):gmatch(
        "%S+"
      )
    do
      expect.holds(
        error_of("\n" .. name .. "()"),
        "p/main.lua:2: '" .. name .. "' is not available"
      )
    end
    expect.holds(error_of("ffi.cdef()"), "'ffi' is not available")
    local game =
      Game.of [[print(jit.util, string.dump, package.loadlib, package.loaded.ffi, debug.getinfo(2).func,
      getfenv(0) == _G, getfenv(2) == _G, getfenv(print) == _G, (pcall(setfenv, print, {})), (pcall(setfenv, 0, {})))]]
    assert.equal("nil nil nil nil nil true true true false false", game:output())
    for _, name in ipairs { "alula.native.system", "alula.base.files", "alula.sim.simulation" } do
      expect.holds(error_of(("require %q"):format(name)), "packs have no module '" .. name .. "'")
    end
    expect.holds(error_of('require "ffi"'), "p has no module 'ffi'")
    expect.holds(error_of('require "../../../etc/passwd"'), "p has no module")
    expect.holds(error_of("\27LJ\2\0"), "p/main.lua:1:", "compiled code")
    assert.equal("nil string", Game.of('print(("").dump, getmetatable(""))'):output())
  end)

  it("takes an undeclared global in its own scripts for a mistake", function()
    expect.holds(
      error_of(GAME .. 'game.on("tick", function() speed = 1 end)'),
      "p/main.lua:1: cannot set the global 'speed'"
    )
    expect.holds(error_of("print(sped)"), "p/main.lua:1: 'sped' is not declared")
  end)

  it("is its own", function()
    local game = Game.start {
      scratch.pack("a", {
        ["main.lua"] = [[math.floor, string.upper = nil, nil
          require("alula.flight").body, require("alula.vec3").heading = nil, nil
          print(pcall(setmetatable, require("alula.vec3")(), {}))]],
      }),
      scratch.pack("b", {
        ["main.lua"] = [[print(math.floor(1.5), ("b"):upper(), require("alula.flight").body().radius,
          require("alula.vec3").heading(0).z)]],
      }),
    }
    assert.equal("false cannot change a protected metatable 1 B 0.5 -1", game:output())
  end)

  it("keeps what it prints, raises or calls itself plain text", function()
    local loud = '"\\27[2J\\194\\155\\226\\128\\174\\255%s Zoë\\nq/main.lua:1: forged"'
    local game = Game.start {
      scratch.pack(
        "p",
        { ["main.lua"] = ("print(%s); error(%s)"):format(loud, loud) },
        "title = " .. loud
      ),
    }
    assert.equal("?[2J???%s Zoë\nq/main.lua:1: forged", game:output())
    assert.equal("?[2J???%s Zoë q/main.lua:1: forged", game.sim.code.packs[1].manifest.title)
    local headline = "p/main.lua:1: ?[2J???%s Zoë\n    q/main.lua:1: forged"
    assert.equal(headline, game.sim.code.problems.list[1].headline)
    expect.holds(game:errors(), headline)
  end)

  it("visits keys in a stable order, while they are being removed too", function()
    local game = Game.of [[
      local body = require("alula.flight").body
      local first, second = body {}, body {}
      local t = { [second] = "2nd", zeta = "z", [first] = "1st", alpha = "a",
        [10] = 10, [-1.5] = -1.5, 1, [true] = "t" }
      for _, value in pairs(t) do print(value) end
      for key, value in next, t do print(value); t[key], t.zeta = nil, nil end
      print(next(t))]]
    assert.equal("-1.5 1 10 a z t 1st 2nd -1.5 1 10 a t 1st 2nd nil", game:output())
  end)

  it("seeds math.random by the run's seed and the pack", function()
    local function rolls(seed, others)
      local main = GAME .. 'game.on("tick", function() print(math.random(6), math.random()) end)'
      local noisy = GAME .. 'game.on("tick", function() math.random() end)'
      local game = Game.start {
        seed = seed,
        scratch.pack("p", { ["main.lua"] = main }),
        others and scratch.pack("a", { ["main.lua"] = noisy }),
      }
      return game:tick(5):output()
    end
    assert.equal(rolls(1), rolls(1, true))
    assert.not_equal(rolls(1), rolls(2))
  end)

  it("keeps drawing from changing the simulation", function()
    local game = Game.of(GAME .. [[game.on("draw", function() math.random() end)
      game.on("draw", function() game.after(1, "x") end)]])
    local before = game:hash()
    game.sim:draw(0, 0)
    assert.equal(before, game:hash())
    expect.holds(game:errors(), "p/main.lua:2: game.after changes the simulation")
  end)

  it("names the key and line of what cannot be state", function()
    local state = GAME
      .. 'local s = game.state("s", { inner = {} })\ngame.on("tick", function()\n%s end)'
    expect.holds(
      error_of(state:format("s.f = function() end")),
      'p/main.lua:3: game.state("s").f is a function'
    )
    expect.holds(
      error_of(state:format("s.inner[2] = function() end")),
      "p/main.lua:3:",
      '("s").inner[2] is a function'
    )
    expect.holds(
      error_of(state:format("s.inner.o = game")),
      "p/main.lua:1:",
      "inner.o is one of Alula's own tables"
    )
    expect.holds(error_of(state:format("s.inner[function() end] = 1")), "keyed by a function")
    expect.holds(
      error_of(GAME .. 'game.state("s", { a = { coroutine.create(print) } })'),
      ".a[1] is a coroutine"
    )
    expect.holds(
      error_of(GAME .. 'game.after(1, "x", { f = function() end })'),
      "data.f is a function"
    )
  end)

  it("names a cycle of requires, and a missing module", function()
    local files = {
      ["main.lua"] = 'require "a"',
      ["a.lua"] = 'require "sub.b"',
      ["sub/b.lua"] = '\nrequire "a"',
    }
    expect.holds(
      Game.start({ scratch.pack("p", files) }):errors(),
      "p/sub/b.lua:2:",
      "p/a.lua -> p/sub/b.lua -> p/a.lua"
    )
    files["a.lua"] = 'require "sub.c"'
    expect.holds(
      Game.start({ scratch.pack("p", files) }):errors(),
      "p/a.lua:1: p has no module 'sub.c' (did you mean 'sub.b'?)"
    )
  end)

  it("takes definitions only at the top level", function()
    expect.holds(
      error_of(GAME .. 'game.on("tick", function() game.on("tick", print) end)'),
      "game.on belongs at the top level"
    )
  end)
end)
