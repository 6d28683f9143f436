local Game = require "support.game"
local expect = require "support.expect"
local scratch = require "support.scratch"

local GAME = 'local game = require "alula.game"; '

-- Starts the pack "base" and, for each further text, a pack "m1", "m2"... that requires it.
local function start(base_files, ...)
  local packs = { scratch.pack("base", base_files, 'exports = { "api" }') }
  for i, main in ipairs { ... } do
    packs[i + 1] = scratch.pack("m" .. i, { ["main.lua"] = GAME .. main }, 'requires = { "base" }')
  end
  return Game.start(packs)
end

local function base(main)
  return { ["main.lua"] = GAME .. main }
end

describe("tunables", function()
  after_each(scratch.clean)

  local SPEED = base [[local speed = game.tunable("speed", 40, { min = 10, max = 200 })
    local doubled = game.tuned(function() return speed.value * 2 end)
    game.on("tick", function() assert(doubled.value == speed.value * 2); print(speed.value) end)]]

  it("that broke their owner's handler let it run again once the adjustment is mended", function()
    local picky =
      'local n = game.tunable("n", 1); game.on("tick", function() print(({ "a" })[n.value]:upper()) end)'
    local game = start(base(picky), 'game.adjust("base:n", { set = 2 })')
    assert.same({ "", 1 }, { game:tick():output(), game:problem_count() })
    game:save("m1/main.lua", "-- mended")
    assert.same({ "A", 0 }, { game:tick():output(), game:problem_count() })
  end)

  it("take the last set, then the sums, then the products", function()
    local game = start(
      SPEED,
      'game.adjust("base:speed", { times = 2 }); game.adjust("base:speed", { set = 1000 })',
      'game.adjust("base:speed", { add = 5 }); game.adjust("base:speed", { set = 20 })'
    )
    assert.equal("50", game:tick():output())
    assert.equal("200", game:save("m2/main.lua", "-- nothing"):tick():output())
    assert.equal("40", game:save("m1/main.lua", "-- nothing"):tick():output())
  end)

  it("are restored when an adjustment is removed, and stay so through a reload", function()
    local main = [[local declared, s = game.adjust("base:speed", { add = 1 }), game.state("s")
      game.on("tick", function()
        if game.ticks == 1 then s.boost = game.adjust("base:speed", { times = 2 }) end
        if game.ticks == 2 then declared:remove() end
        if game.ticks == 4 then s.boost:remove() end
      end)]]
    local game = start(SPEED, main):tick(3)
    assert.equal("41 82 80 80 40", game:save("m1/main.lua", GAME .. main):tick(2):output())
    assert.equal("", game:errors())
  end)

  it("name an adjustment of one that does not exist, or of the wrong type", function()
    expect.holds(
      start(SPEED, '\ngame.adjust("base:sped", { add = 1 })'):errors(),
      "m1/main.lua:2: there is no tunable 'base:sped' (did you mean 'base:speed'?)"
    )
    expect.holds(
      start(SPEED, 'game.adjust("nobody:speed", { add = 1 })'):errors(),
      "the pack nobody is not loaded"
    )
    expect.holds(
      start(SPEED, 'game.adjust("base:speed", { set = "fast" })'):errors(),
      "base:speed: set must be a finite number"
    )
    expect.holds(
      start(SPEED, 'game.adjust("base:speed", { time = 2 })'):errors(),
      "did you mean 'times'"
    )
    expect.holds(
      start(base 'game.tunable("a", 1)\ngame.tunable("a", 2)'):errors(),
      "base/main.lua:2: the tunable 'base:a' is already defined at base/main.lua:1"
    )
  end)
end)

describe("hooks", function()
  after_each(scratch.clean)

  local GREET = base [[local greet = game.hook("greet", function(name) return name, "!" end)
    game.on("tick", function() print(greet "x") end)]]

  it("are wrapped in load order, and pass over a wrapper that fails", function()
    local wrapper = 'game.wrap("base:greet", function(inner, name) return inner(name .. %q) end)'
    local game =
      start(GREET, wrapper:format("1"), 'game.wrap("base:greet", error)', wrapper:format("3"))
    assert.equal("x31 ! x31 !", game:tick(2):output())
    assert.equal(1, game:problem_count())
    assert.equal("x3 !", game:save("m1/main.lua", "-- nothing"):tick():output())
  end)

  it("must be declared", function()
    expect.holds(
      start(GREET, 'game.wrap("base:great", print)'):errors(),
      "m1/main.lua:1: there is no hook 'base:great'"
    )
  end)
end)

describe("events and timers", function()
  after_each(scratch.clean)

  it("reach other packs under the sender's name, as copies", function()
    local game = start(
      base [[local data = { time = 31 }
        game.on("lap", function(heard) print("own", heard.time) end)
        game.on("tick", function() game.emit("lap", data); print(data.time) end)]],
      'game.on("base:lap", function(heard) print("other", heard.time); heard.time = 0 end); game.on("lap", error)'
    )
    assert.equal("own 31 other 31 31", game:tick():output())
    expect.holds(start(base "", 'game.emit "base:lap"'):errors(), "another pack's name")
  end)

  it("fire on their tick in the order that they were set, unless cancelled", function()
    local game = Game.of(GAME .. [[game.on("ring", function(name) print(name, game.ticks) end)
      game.after(0.1, "ring", "b"); game.after(0, "ring", "a"); game.after(0.1, "ring", "c")
      game.cancel(game.after(0.05, "ring", "never"))]])
    assert.equal("a 1 b 12 c 12", game:tick(60):output())
  end)
end)

describe("exports", function()
  after_each(scratch.clean)

  local FILES = {
    ["api.lua"] = "return { list = { 1, 2, 3 }, deep = { n = 1 }, twice = function(n) return 2 * n end }",
    ["secret.lua"] = "return {}",
  }

  it("read like tables, in Lua and in C", function()
    local game = start(
      FILES,
      [[local api = require "base:api"
      for key in pairs(api) do print(key) end
      for _, n in ipairs(api.list) do print(api.twice(n)) end
      print(type(api), #api.list, table.concat(api.list), select("#", unpack(api.list)), api.deep == api.deep)
      print(require("alula.flight").body({ position = api.list }).position + api.list)]]
    )
    assert.equal("deep list twice 2 4 6 table 3 123 3 true {2, 4, 6}", game:output())
  end)

  it("cannot be written to, however deep", function()
    for _, write in ipairs {
      "api.deep.n = 2",
      "select(2, next(api)).n = 2",
      "rawset(api, 'n', 2)",
      "table.insert(api.list, 4)",
    } do
      local game = start(FILES, 'local api = require "base:api"\n' .. write)
      expect.holds(game:errors(), "m1/main.lua:2:")
    end
  end)

  it("are all that another pack can require", function()
    expect.holds(
      start(FILES, '\nrequire "base:secret"'):errors(),
      "m1/main.lua:2: m1 cannot require 'base:secret': base does not export it (it exports api)"
    )
    expect.holds(start(FILES, "", 'require "m1:main"'):errors(), "add m1 to `requires`")
  end)
end)

describe("registries", function()
  after_each(scratch.clean)

  local WEAPONS =
    base [[game.define("registry", "weapon", { options = { range = 5 }, required = { fire = "function" } })
    game.define("weapon", "bow", { fire = print })
    game.on("tick", function()
      for _, name in ipairs(game.names "weapon") do print(name, game.lookup("weapon", name).range) end
    end)]]

  it("are shared, with a name of its own for each pack, and can be replaced on purpose", function()
    local game = start(
      WEAPONS,
      'game.define("weapon", "bow", { fire = print, range = 7 }); print(game.lookup("weapon", "bow").range)',
      'game.define("weapon", "base:bow", { fire = print, range = 9 })'
    )
    assert.equal("7 base:bow 9 m1:bow 7", game:tick():output())
  end)

  it("check what is defined", function()
    expect.holds(
      start(WEAPONS, 'game.define("weapon", "x", {})'):errors(),
      "the weapon 'x': fire is missing"
    )
    expect.holds(start(WEAPONS, 'game.define("motoin", "x", {})'):errors(), "did you mean 'motion'")
    expect.holds(
      start(WEAPONS, 'game.define("motion", "x", { swya = 1 })'):errors(),
      "m1/main.lua:1:",
      "did you mean 'sway'"
    )
    expect.holds(
      start(WEAPONS, 'game.define("weapon", "base:axe", { fire = print })'):errors(),
      "no weapon 'base:axe' to replace"
    )
  end)

  it("give every flock the motions and formations as they are now", function()
    local looks =
      'game.define("motion", "lift", %s); game.define("formation", "row", function(rank) return rank * %d, 0, 0 end)'
    local flying = [[local s = game.state("s")
      game.on("tick", function()
        s.flock = s.flock or require("alula.flock").new { follow = "snap", fade_in = 0, formation = "row" }
        s.id = s.id or s.flock:add { motion = "lift" }
        s.flock:step({ position = { 0, 0, 0 } }, 0.1)
        print(s.flock:position(s.id))
      end)]]
    local game = start(base(flying), looks:format("{}", 1))
    assert.equal("{1, 0, 0}", game:tick():output())
    game:save("m1/main.lua", GAME .. looks:format("function() return 0, 2, 0 end", 3))
    assert.equal("{3, 2, 0}", game:tick():output())
    game:save("m1/main.lua", GAME .. looks:format("function() end", 3))
    assert.equal("{3, 0, 0} {3, 0, 0}", game:tick(2):output())
    expect.holds(game:errors(), "m1/main.lua:1: the motion 'lift' must return three numbers")
  end)
end)
