local Game = require "support.game"
local expect = require "support.expect"
local plain = require "alula.base.plain"
local scratch = require "support.scratch"

local GAME = 'local game = require "alula.game"; '

local function on_tick(body)
  return GAME .. 'game.on("tick", function() ' .. body .. " end)"
end

describe("a reload", function()
  after_each(scratch.clean)

  it("keeps state, fills in new defaults and replaces handlers", function()
    local text = GAME
      .. [[local s = game.state("s", { n = 0, gone = 1, list = { 1 }, deep = { a = 1 %s } %s })
      game.on("tick", function() s.n, s.gone, s.list[1] = s.n + %d, nil, nil end)]]
    local game = Game.of(text:format("", "", 1)):tick(2)
    local state = game:state("p", "s")
    game:save("p/main.lua", text:format(", b = 2", ", new = true", 10)):tick()
    assert.equal(state, game:state("p", "s"))
    assert.same({ n = 12, list = {}, deep = { a = 1, b = 2 }, new = true }, plain.copy(state))
  end)

  it("keeps handlers in the order of a fresh start", function()
    local main = on_tick('print "first"')
      .. '; require "a"; require "b"; '
      .. on_tick('print "last"')
    local game = Game.start {
      scratch.pack(
        "p",
        { ["main.lua"] = main, ["a.lua"] = on_tick('print "a"'), ["b.lua"] = on_tick('print "b"') }
      ),
      scratch.pack("q", { ["main.lua"] = on_tick('print "q"') }),
    }
    assert.equal("first A b last q", game:save("p/a.lua", on_tick('print "A"')):tick():output())
    assert.equal("b q", game:save("p/main.lua", 'require "b"'):tick():output())
  end)

  it("runs only the changed file and those that require it, in any pack", function()
    local game = Game.start {
      scratch.pack("p", {
        ["main.lua"] = 'require "a"; require "b"; print "main"',
        ["a.lua"] = "return 1",
        ["b.lua"] = 'print "b"',
      }, 'exports = { "a" }'),
      scratch.pack("q", { ["main.lua"] = 'print("q", require "p:a")' }, 'requires = { "p" }'),
    }
    game:output()
    assert.equal("main q 2", game:save("p/a.lua", "return 2"):output())
  end)

  it("undoes changes to state and instances when it fails", function()
    local prelude = GAME
      .. [[local s = game.state("s", { n = 1, list = { 1 } })
      s.world = s.world or require("alula.physics").world()
      s.ball = s.ball or s.world:add { shape = "sphere" }
      s.body = s.body or require("alula.flight").body {}
      s.flock = s.flock or require("alula.flock").new {}
      ]]
    local game = Game.of(prelude .. 'game.on("tick", function() print(s.ball.radius, s.n) end)')
      :tick()
    local before = game:hash()
    game:output()
    game:save("p/main.lua", prelude .. [[s.n, s.extra, s.list[2] = 2, {}, 2
      s.ball:remove(); s.world:add { shape = "box" }; s.body:set { speed = 9 }; s.flock:add {}
      game.after(1, "boom"); game.state("other", { a = 1 }); game.quit()
      game.on("tick", function() print "new" end)
      error "half-way"]])
    expect.holds(game:errors(), "p/main.lua:10: half-way")
    assert.equal(before, game:hash())
    assert.is_nil(game.sim.state.quitting)
    assert.equal("0.5 1", game:tick():output())
  end)

  it("takes an edit that spans files once all of it is saved", function()
    local game = Game.start {
      scratch.pack("p", {
        ["main.lua"] = 'print(require("a").old())',
        ["a.lua"] = "return { old = function() return 1 end }",
      }),
    }
    game:output()
    game:save("p/a.lua", "return { new = function() return 2 end }")
    assert.equal(1, game:problem_count())
    assert.equal("2", game:save("p/main.lua", 'print(require("a").new())'):output())
    assert.equal(0, game:problem_count())
  end)

  it("takes a good file while another stays broken", function()
    local game = Game.start {
      scratch.pack("p", {
        ["main.lua"] = 'require "a"; require "b"',
        ["a.lua"] = on_tick('print "a"'),
        ["b.lua"] = on_tick('print "b"'),
      }),
    }
    game:save("p/a.lua", "oops oops"):save("p/b.lua", on_tick('print "B"'))
    assert.equal("a B", game:tick():output())
    expect.holds(game.sim.code.problems.list[1].headline, "p/a.lua:1:")
  end)

  it("does not set a top-level timer twice, or disturb the random stream", function()
    local text = GAME
      .. [[print(math.random(1e6)); game.after(0.1, "go", "went"); game.on("go", print)
      local s = game.state("s"); game.on("tick", function() s.last = math.random() end)]]
    local reloaded, untouched = Game.of(text):tick(5), Game.of(text):tick(5)
    local at_load = reloaded:output()
    assert.equal(at_load .. " went", reloaded:save("p/main.lua", text):tick(100):output())
    assert.equal(untouched:tick(100):hash(), reloaded:hash())
  end)

  it("follows pack.lua", function()
    local game = Game.start {
      scratch.pack("p", { ["a.lua"] = "return 7" }),
      scratch.pack("q", { ["main.lua"] = 'print(require "p:a")' }, 'requires = { "p" }'),
    }
    game:save("p/pack.lua", 'return { id = "p",\n verison = "1" }')
    expect.holds(game:errors(), "p/pack.lua:2:", "did you mean 'version'")
    game:save("p/pack.lua", 'return { id = "p", version = "1", exports = { "a" } }')
    assert.equal("7", game:output())
    assert.equal(0, game:problem_count())
  end)
end)

describe("a handler that fails", function()
  after_each(scratch.clean)

  it("is reported once, with its source and stack, and waits for its file to be saved", function()
    local broken = GAME .. 'local a = require "a"\ngame.on("tick", function()\n  a.go()\nend)'
    local game = Game.start {
      scratch.pack("p", {
        ["main.lua"] = broken .. '; game.on("tick", function() print "other" end)',
        ["a.lua"] = "local a = {}\nfunction a.go()\n  print(a.missing.field)\nend\nreturn a",
      }),
    }
    assert.equal("other other", game:tick(2):output())
    assert.same({
      "p/a.lua:3: attempt to index field 'missing' (a nil value)\n"
        .. "  3 | print(a.missing.field)\n  at p/a.lua:3 in 'go'\n  at p/main.lua:3",
    }, game.reports)
    game:save("p/a.lua", 'return { go = function() print "mended" end }')
    assert.equal("mended other", game:tick():output())
    assert.equal(0, game:problem_count())
  end)

  it("is named in full however long its path is, whatever it raises", function()
    local path = ("long_folder_name/"):rep(6) .. "file"
    local game = Game.start {
      scratch.pack("p", {
        ["main.lua"] = ("require %q; "):format(path:gsub("/", ".")) .. on_tick("error {}"),
        [path .. ".lua"] = on_tick("\nlocal _ = nil + 1"),
      }),
    }
    expect.holds(
      game:tick():errors(),
      "p/" .. path .. ".lua:2: attempt",
      "p/main.lua:1: error raised with a table"
    )
  end)
end)
