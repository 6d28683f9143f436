-- Instances of classes, in game.state.
local Game = require "support.game"
local digest = require "alula.sim.digest"
local expect = require "support.expect"
local scratch = require "support.scratch"
local snapshot = require "alula.sim.snapshot"

local HEAD = 'local game = require "alula.game"; local s = game.state("s", {})\n'
local TICK = '\ngame.on("tick", function() print(s.it:step()) end)'

-- Each is a common way to write a class. STEP is the body of its method.
local STYLES = {
  ["its own metatable"] = [[local C = {}; C.__index = C
    function C:step() STEP end
    s.it = s.it or setmetatable({ n = 0 }, C)]],
  ["a constructor that sets __index"] = [[local C = {}
    function C:new(o) self.__index = self; return setmetatable(o, self) end
    function C:step() STEP end
    s.it = s.it or C:new { n = 0 }]],
  ["a metatable for each instance"] = [[local C = {}
    function C:step() STEP end
    s.it = s.it or setmetatable({ n = 0 }, { __index = C })]],
  ["a base class, and a protected metatable"] = [[local Base = {}; Base.__index = Base
    function Base:step() STEP end
    local C = setmetatable({ __metatable = "private" }, Base); C.__index = C
    s.it = s.it or setmetatable({ n = 0 }, C)]],
  ["a field that names the class"] = [[local methods = {}; methods.__index = methods
    local C = setmetatable({ __methods = methods }, { __newindex = methods,
      __call = function(class) return setmetatable({ class = class, n = 0 }, methods) end })
    function C:step() assert(self.class == C); STEP end
    s.it = s.it or C()]],
  ["a global"] = [[C = {}; C.__index = C
    function C:step() STEP end
    s.it = s.it or setmetatable({ n = 0 }, C)]],
  ["a function in a field"] = [[local steps = { one = function(self) STEP end }
    s.it = s.it or { n = 0, step = steps.one }
    local it = s.it]],
}

local function main_of(style, step)
  return HEAD .. style:gsub("STEP", ("self.n = self.n + %d; return self.n"):format(step)) .. TICK
end

describe("an object in the state", function()
  after_each(scratch.clean)

  for name, style in pairs(STYLES) do
    it("is rewound, and takes new methods, with " .. name, function()
      local game = Game.of(main_of(style, 1)):tick(61)
      local saved, hash = snapshot.take(game.sim), game:hash()
      game:output()
      assert.equal("62 72", game:tick():save("p/main.lua", main_of(style, 10)):tick():output())
      assert.equal(
        "172",
        game:save("p/main.lua", main_of(style, 100) .. "\nreturn 1"):tick():output()
      )
      snapshot.restore(game.sim, saved)
      assert.same({ hash, "62", "" }, { game:hash(), game:tick():output(), game:errors() })
    end)
  end

  it("keeps its old methods if the reload fails", function()
    local style = STYLES["a global"]
    local game = Game.of(main_of(style, 1))
    game:save("p/main.lua", main_of(style, 10) .. "\ns.f = coroutine.create(print)")
    expect.holds(game:errors(), "is a coroutine", "game.after")
    assert.equal("1", game:tick():output())
    assert.equal(game.sim.code.environments.p.C, getmetatable(game:state("p", "s").it))
  end)

  it("takes the methods of a module that ends in a call", function()
    local module = "local C = {}; C.__index = C\nfunction C.step() return %d end\n"
      .. "return function()\n  return setmetatable({}, C)\nend -- return"
    local files = {
      ["main.lua"] = HEAD .. 'local new = require "c"; s.it = s.it or new()' .. TICK,
      ["c.lua"] = module:format(1),
    }
    local game = Game.start { scratch.pack("p", files) }
    assert.equal("1 2", game:tick():save("p/c.lua", module:format(2)):tick():output())
  end)

  it("counts in the hash, as a value or as a key", function()
    for _, kept in ipairs { "o", "{ [o] = true }" } do
      local main = HEAD .. "local o = setmetatable({ n = %d }, { __index = {} }); s.it = " .. kept
      local one, two = Game.of(main:format(1)), Game.of(main:format(2))
      assert.equal(one:hash(), Game.of(main:format(1)):hash())
      assert.not_equal(one:hash(), two:hash())
      assert.matches("%.n$", (digest.first_difference(digest.list(one.sim), digest.list(two.sim))))
    end
  end)

  it("is visited oldest first as a key, wherever it lies in memory", function()
    local game = Game.of(HEAD .. [[s.set = {}
      game.on("tick", function()
        for _ = 1, 20 do local _ = {} end
        s.set[{ n = game.ticks }] = true
        local last = 0
        for entity in pairs(s.set) do assert(entity.n == last + 1); last = entity.n end
      end)]])
    for _ = 1, 10 do
      game:tick(10)
      collectgarbage()
    end
    assert.equal("", game:errors())
  end)

  it("is copied for each object of a kind", function()
    local files = {
      ["main.lua"] = HEAD .. [[local C = {}; C.__index = C
        function C:step() self.n = self.n + 1; return self.n end
        game.define("kind", "k", { state = { it = setmetatable({ n = 0 }, C) },
          tick = function(self) print(self.state.it:step()) end })]],
      ["levels/a.lua"] = 'local place = require("alula.level").place; place.k { id = "a" }; place.k { id = "b" }',
    }
    local game = Game.start { scratch.pack("p", files), level = "p:a" }
    assert.same({ "1 1 2 2", "" }, { game:tick(2):output(), game:errors() })
  end)

  it("never has its metamethods run by the engine", function()
    local game = Game.of(
      HEAD
        .. [[local C = {}
      for name in ("index newindex eq lt tostring call concat"):gmatch "%a+" do
        C["__" .. name] = function() error(name) end
      end
      s.it = s.it or { setmetatable({ 1 }, C), [setmetatable({}, C)] = 1, [setmetatable({}, C)] = 2 }]]
    )
    snapshot.restore(game:tick(60).sim, snapshot.take(game.sim))
    game:save("p/main.lua", game.sim.code.files["p/main.lua"].text)
    assert.is_true(#digest.list(game.sim).paths > 3)
    assert.equal("", game:errors())
  end)

  it("may hold a function of one of Alula's modules", function()
    local game = Game.of(HEAD .. 's.it = { require("alula.vec3").heading, math.sin }')
    assert.equal("", game:tick(60):errors())
  end)

  it("may not be a closure, and the message says what to use", function()
    local game =
      Game.of(HEAD .. 'game.on("tick", function(dt)\ns.later = function() return dt end end)')
    expect.holds(
      game:tick():errors(),
      'p/main.lua:3: game.state("s").later is a function',
      "a method",
      "game.after"
    )
  end)
end)
