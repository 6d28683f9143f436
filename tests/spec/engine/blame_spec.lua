-- One pack's mistake is blamed on that pack, and only its contribution is dropped.
local Game = require "support.game"
local expect = require "support.expect"
local scratch = require "support.scratch"

local HEAD = 'local game, level = require "alula.game", require "alula.level" '

local function start(owner, mod, level)
  return Game.start {
    scratch.pack("a", {
      ["pack.lua"] = 'return { id = "a", version = "1.0.0", exports = { "main" } }',
      ["main.lua"] = HEAD .. owner,
      ["levels/own.lua"] = HEAD .. "if game.names('kind')[1] then level.place.thing {} end",
    }),
    scratch.pack("b", {
      ["pack.lua"] = 'return { id = "b", version = "1.0.0", requires = { "a" } }',
      ["main.lua"] = HEAD .. "\n" .. mod,
      ["levels/one.lua"] = HEAD .. "\n" .. (level or ""),
    }),
    level = level and "b:one" or "a:own",
  }
end

local function headline(game)
  return game:errors():match("^[^\n]*")
end

describe("a mistake in another pack", function()
  after_each(scratch.clean)

  it("that sets a tunable outside its choices is refused at its line", function()
    local game = start(
      'game.tunable("t", "x", { choices = { "x", "y" } })',
      'game.adjust("a:t", { set = "z" })'
    )
    expect.holds(headline(game), "b/main.lua:2: a:t: set must be one of", "not 'z'")
  end)

  it("that makes a tuned value fail is ignored, and its other adjustments stay", function()
    local game = start(
      [[local walls, speed = game.tunable("walls", "stop"), game.tunable("speed", 1)
        local mode = game.tuned(function(o) require("alula.flight").cruise(o) return o end,
          { walls = walls, speed = speed })
        game.on("tick", function() print(mode.value.walls, mode.value.speed) end)]],
      'game.adjust("a:speed", { add = 2 })\ngame.adjust("a:walls", { set = "bounce" })'
    )
    assert.equal("stop 3 stop 3", game:tick(2):output())
    expect.holds(headline(game), "b/main.lua:3: this adjustment of a:walls is ignored", "bounce")
    game:save("b/main.lua", HEAD .. 'game.adjust("a:walls", { set = "ride" })')
    assert.same({ "ride 1", 0 }, { game:tick():output(), game:problem_count() })
  end)

  it("cannot make a tunable infinite or NaN", function()
    local game = start(
      'local t = game.tunable("t", 1, { min = 0, max = 9 }) game.on("tick", function() print(t.value) end)',
      'for _ = 1, 2 do game.adjust("a:t", { add = 1e308 }) end game.adjust("a:t", { times = 0 })'
    )
    assert.equal("0", game:tick():output())
  end)

  it("whose wrap gives the wrong thing is passed over", function()
    for returns, result in pairs {
      ['"number"'] = '"x"',
      ["nil"] = "0 / 0",
      ["{ required = { n = 'number' } }"] = "{}",
    } do
      local game = start(
        ('local h = game.hook("h", function() return 7 end, %s) game.on("tick", function() print(h()) end)'):format(
          returns
        ),
        ('game.wrap("a:h", function() return %s end)'):format(result)
      )
      assert.equal("7 7", game:tick(2):output())
      expect.holds(headline(game), "b/main.lua:2: what a wrap of a:h returns")
    end
  end)

  it("is named when it hands an export, or an inner function, what they cannot use", function()
    local owner = [[local h = game.hook("h", function(n) return n + 1 end)
      game.on("tick", function() print(h(1)) end)
      local read = game.checker({ options = { n = 0 }, ranges = { n = { 0, 5 } } }, "a.use")
      return { use = function(o) read(o) end, add = function(n) return n + 1 end }]]
    for mistake, message in pairs {
      ['game.on("tick", function() require("a:main").use { m = 1 } end)'] = "a.use has no option 'm'",
      ['game.on("tick", function() require("a:main").use { n = 6 } end)'] = "a.use: n must be from 0 to 5, not 6",
      ['game.on("tick", function() require("a:main").add {} end)'] = "attempt to perform arithmetic",
      ['game.wrap("a:h", function(inner) return inner(nil) + 0 end)'] = "attempt to perform arithmetic",
    } do
      local game = start(owner, mistake)
      assert.equal("2 2", game:tick(2):output())
      expect.holds(headline(game), "b/main.lua:2: " .. message)
    end
  end)

  it("does not suspend the handler that called it", function()
    local game = start(
      [[game.define("registry", "toy", {})
        game.on("tick", function() print "before" game.lookup("toy", "t").play() end)]],
      'game.define("toy", "t", { play = function() error "broken" end })'
    )
    assert.equal("before before", game:tick(2):output())
    assert.same({ "b/main.lua:2: broken", 1 }, { headline(game), game:problem_count() })
  end)

  it("is not blamed for the handler of an event that it emits", function()
    local game = start(
      'game.on("b:e", function() error "own" end)',
      'game.on("tick", function() game.emit "e" end)'
    )
    assert.equal("a/main.lua:1: own", headline(game:tick()))
  end)

  it("whose function returns the wrong thing is named by game.accept, and suspended", function()
    local game = start(
      [[game.define("registry", "toy", {})
        local read = game.checker("number", "a toy's score")
        game.on("tick", function()
          local play = game.lookup("toy", "t").play
          print(game.accept(read, select(2, game.try(play)), play) or "none")
        end)]],
      'game.define("toy", "t", { play = function() print "played" return "x" end })'
    )
    assert.equal("played none none", game:tick(2):output())
    assert.equal(
      "b/main.lua:2: a toy's score must be a finite number, not a string",
      headline(game)
    )
  end)

  local KIND = [[game.define("kind", "thing", {
    options = { size = 1 }, optional = { friend = "id" }, kinds = { friend = "thing" },
    build = function(o) return { colliders = { { shape = "sphere", radius = math.sqrt(o.size) } } } end,
    tick = function(thing) assert(thing.options.size < 100, "too large") print(thing.id) end,
  }) game.define("kind", "other", {})]]

  it("in placing one object stops that object alone, and not in the next level", function()
    local game = start(
      KIND,
      "",
      'level.place.thing { id = "bad", size = 400 }\nlevel.place.thing { id = "good" }'
    )
    assert.equal("good good", game:tick(2):output())
    assert.equal("b/levels/one.lua:2: too large", headline(game))
    game.sim.state.next_level = { name = "a:own" }
    assert.equal("good thing", game:tick(2):output())
  end)

  it("in an option is named by that option", function()
    for placing, message in pairs {
      ["level.place.thing { size = -3 }"] = "size = -3 does not work for place.thing",
      ["level.place.thing { friend = level.place.other {} }"] = "friend must name a thing, but the kind of 'other' is",
    } do
      expect.holds(headline(start(KIND, "", placing)), "b/levels/one.lua:2: ", message)
    end
  end)

  it("that replaces a kind with a broken one leaves the level its own", function()
    local game =
      start(KIND, 'game.define("kind", "a:thing", { build = function() error "broken" end })')
    assert.same({ "thing", "b/main.lua:2: broken" }, { game:tick():output(), headline(game) })
  end)
end)

describe("a handler that has failed", function()
  after_each(scratch.clean)

  it("runs again in the next level, and is reported once", function()
    local game =
      start('game.on("tick", function() print(game.ticks) assert(game.ticks ~= 1) end)', "")
    assert.equal("1", game:tick(2):output())
    game.sim.state.next_level = { name = "a:own" }
    assert.same({ "4", 1 }, { game:tick(2):output(), game:problem_count() })
  end)
end)
