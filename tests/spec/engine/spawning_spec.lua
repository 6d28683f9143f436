local Game = require "support.game"
local History = require "alula.replay.history"
local expect = require "support.expect"
local scratch = require "support.scratch"

local HEAD = [[
local flight, game, level = require "alula.flight", require "alula.game", require "alula.level"
local s = game.state("s")
]]
local ROCK = [[
game.define("kind", "rock", {
  options = { radius = 1 }, optional = { near = "id" }, state = { age = 0 },
  build = function(o) return { colliders = { { shape = "sphere", radius = o.radius } } } end,
  tick = function(rock) rock.state.age = rock.state.age + 1 end,
})
]]
local LEVEL = 'require("alula.level").place.rock { id = "old", position = { 9, 0, 0 } }\n'

local function start(main)
  local files = { ["main.lua"] = HEAD .. ROCK .. main, ["levels/one.lua"] = LEVEL }
  return Game.start { scratch.pack("p", files, 'start = "one"') }
end

local function ids(game)
  local found = {}
  for _, record in ipairs(require("alula.sim.layout").records(game.sim.state.level)) do
    table.insert(found, record.object.id)
  end
  return table.concat(found, ", ")
end

local CHURN = [[
game.on("tick", function()
  if game.ticks % 7 == 0 then level.spawn("rock", { position = { 0, math.random(99), 0 } }) end
  local all = level.all "rock"
  if game.ticks % 11 == 0 then all[math.random(#all)]:remove() end
end)]]

describe("spawning and removing", function()
  after_each(scratch.clean)

  it("adds and takes away objects and their colliders", function()
    local game = start [[
      game.on("level_start", function()
        local rock = level.spawn("rock", { position = { 0, 0, -10 }, radius = 2 })
        local hit = level.world:sweep({ 0, 0, 0 }, { 0, 0, -20 }, 0)
        print(hit.point.z, level.owner(hit.collider) == rock, level.find "rock #1" == rock)
        local extra = rock:attach { shape = "sphere", follows = flight.body {} }
        print(level.owner(extra) == rock)
        rock:remove()
        level.find("old"):remove()
        print(#level.all(), #level.world:colliders(), level.owner(hit.collider), level.find "old")
        print(rock.position)
      end)]]
    assert.equal("-8 true true true 0 0 nil nil", game:output())
    expect.holds(game:errors(), "p/main.lua:17: the object 'rock #1' has been removed")
  end)

  it(
    "skips what was removed earlier in the tick, and ticks what is spawned from the next",
    function()
      local game = start [[
      game.define("kind", "killer", { tick = function(self)
        self:remove()
        level.find("victim"):remove()
        s.born = level.spawn("rock")
      end })
      game.on("level_start", function()
        level.spawn("killer")
        level.spawn("rock", { id = "victim" })
        s.last = level.spawn("rock", { id = "last" })
      end)]]
      game:tick(2)
      assert.equal("", game:errors())
      assert.same(
        { 1, 2 },
        { game:state("p", "s").born.state.age, game:state("p", "s").last.state.age }
      )
      assert.equal("old, last, rock #4", ids(game))
    end
  )

  it("works from a kind's start, while the level loads", function()
    local game = start [[
      game.define("kind", "nest", { start = function(self) level.spawn("rock"); self:remove() end })]]
    game:save("p/levels/one.lua", 'require("alula.level").place.nest {}\n' .. LEVEL)
    game:save("p/levels/one.lua", 'require("alula.level").place.nest {}\n\n' .. LEVEL)
    assert.equal("", game:errors())
    assert.equal("old, rock #1", ids(game))
  end)

  it("goes on through reloads as if there had been none", function()
    local plain, reloaded = start(CHURN):tick(400), start(CHURN):tick(200)
    reloaded
      :save("p/main.lua", HEAD .. ROCK .. CHURN .. "\n")
      :save("p/levels/one.lua", LEVEL .. "\n")
    assert.is_nil(reloaded.sim.state.level.objects.old)
    assert.equal(plain:hash(), reloaded:tick(200):hash())
    assert.equal(ids(plain), ids(reloaded))
  end)

  it("rebuilds for an edited kind, and removes what the kind no longer takes", function()
    local spawn = [[game.on("level_start", function()
      s.big, s.small = level.spawn("rock", { radius = 3 }), level.spawn("rock") end)]]
    local game = start(spawn):tick(5)
    local s = game:state("p", "s")
    game:save("p/main.lua", HEAD .. ROCK:gsub("radius = 1", "radius = 2") .. spawn)
    assert.same({ 2, 5 }, { s.small.options.radius, s.small.state.age })
    game:save("p/main.lua", HEAD .. ROCK:gsub("radius = 1", "size = 1") .. spawn)
    assert.equal("", game:errors())
    assert.equal("old, rock #2", ids(game))
  end)

  it("is rewound", function()
    local game, hashes, lists = start(CHURN), {}, {}
    local history = History.new(game.sim)
    for tick = 1, 600 do
      game:tick()
      history:after_tick(game.sim.input)
      hashes[tick], lists[tick] = game:hash(), ids(game)
    end
    for _, tick in ipairs { 300, 5, 599, 241 } do
      history:seek(tick)
      assert.same({ hashes[tick], lists[tick] }, { game:hash(), ids(game) })
    end
  end)

  for call, message in pairs {
    ['"rok"'] = "there is no kind 'rok' (did you mean 'rock'?)",
    ['"rock", 3'] = "level.spawn: the options must be a table",
    ['"rock", { radus = 1 }'] = "level.spawn \"rock\" has no option 'radus'",
    ['"rock", { radius = -1 }'] = "radius",
    ['"rock", { id = "old" }'] = "there is already an object 'old'",
    ['"rock", { near = "olde" }'] = "near names 'olde', but no object has that id",
  } do
    it("refuses " .. call .. ", and leaves nothing behind", function()
      local game = start('game.on("tick", function() level.spawn(' .. call .. ") end)"):tick()
      expect.holds(game:errors(), "p/main.lua:8: ", message)
      assert.equal("old", ids(game))
      assert.equal(0, game.sim.state.level.spawned)
    end)
  end

  it("is refused at the top level, and past the limit", function()
    expect.holds(start('level.spawn "rock"'):errors(), "use level.place")
    local game = start [[game.define("kind", "dot", {})
      game.on("tick", function() for _ = 1, 2001 do level.spawn "dot" end end)]]
    expect.holds(game:tick(10):errors(), "already 20000 spawned objects")
  end)
end)
