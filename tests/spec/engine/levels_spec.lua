local Game = require "support.game"
local expect = require "support.expect"
local scratch = require "support.scratch"
local snapshot = require "alula.sim.snapshot"

local MAIN = [[
local flight, game, level = require "alula.flight", require "alula.game", require "alula.level"
local s, cruise = game.state("s"), flight.cruise { speed = 12 }
local gravity = game.tunable("gravity", 10)
game.define("kind", "coin", {
  options = { radius = 1 },
  state = { taken = false },
  build = function(options)
    return { colliders = { { shape = "sphere", radius = options.radius, trigger = true } } }
  end,
  start = function(coin) print("new", coin.id) end,
  enter = function(coin) coin.state.taken = true end,
})
game.define("kind", "gate", {
  build = function() return { colliders = { { shape = "box", position = { 0, 0, -2 } } } } end,
  tick = function(gate, dt) gate:move { position = gate.position + { dt, 0, 0 } } end,
})
game.on("level_start", function(name) s.body = flight.body { speed = 12 }; print("start", name, level.title) end)
game.on("level_end", function(name) print("end", name) end)
game.on("late", print)
game.on("tick", function(dt)
  if s.next then level.start(s.next); s.next = nil end
  if s.body then level.move(s.body, cruise, nil, dt) end
  s.gravity = gravity.value
end)]]

local LEVEL =
  'local game, level = require "alula.game", require "alula.level"; local place = level.place\n'
local NEAR, FAR =
  "place.coin { position = { 0, 0, -3 } }\n",
  'place.coin { id = "far", position = { 0, 0, -30 } }\n'

local function start(one, two)
  local files = {
    ["main.lua"] = MAIN,
    ["levels/one.lua"] = LEVEL .. one,
    ["levels/two.lua"] = LEVEL .. (two or ""),
  }
  return Game.start { scratch.pack("p", files, 'start = "one"') }
end

local function object(game, id)
  return game.sim.state.level.objects[id]
end

describe("a level", function()
  after_each(scratch.clean)

  it("places objects, and tells them and its own logic of a body", function()
    local game = start(
      NEAR
        .. [[level.describe { title = "One" }
      place.coin { id = "x", position = { 0, 0, -6 },
        on_enter = function(coin, body) print("in", coin.state.taken, body.speed, #level.all "coin") end,
        on_leave = function(coin) print("out", level.owner(coin.collider) == level.find "x") end }]]
    )
    assert.equal(
      "new coin at 0, 0, -3 new x start p:one One in true 12 2 out true",
      game:tick(120):output()
    )
  end)

  it("applies only the difference when it is saved", function()
    local game =
      start(NEAR .. FAR .. 'place.coin { id = "doomed", position = { 9, 0, 0 } }'):tick(60)
    local near, far, doomed =
      object(game, "coin at 0, 0, -3"), object(game, "far"), object(game, "doomed")
    local collider, position = far.collider, game:state("p", "s").body.position
    game:output()
    game:save(
      "p/levels/one.lua",
      LEVEL .. 'place.coin { id = "added" }\n' .. FAR:gsub("-30 }", "-40 }, radius = 3") .. NEAR
    )
    assert.equal("new added", game:output())
    assert.is_true(near.state.taken)
    assert.equal(position, game:state("p", "s").body.position)
    assert.equal(collider, far.collider)
    assert.same({ 3, -40 }, { collider.radius, collider.position.z })
    assert.equal(3, #game.sim.state.level.world:colliders())
    expect.raises(function()
      return doomed.position
    end, "the object 'doomed' has been removed")
  end)

  it("rebuilds its objects when their kind is saved, and leaves a moved one where it is", function()
    local game = start("place.gate { position = { 5, 0, 0 }, yaw = math.pi / 2 }"):tick(120)
    local gate, before = object(game, "gate at 5, 0, 0"), game:hash()
    expect.near_vector({ 4, 0, 0 }, gate.collider.position)
    expect.near_vector({ 6 - 1 / 240, 0, 0 }, (gate:pose(0.5)))
    assert.equal(before, game:save("p/main.lua", MAIN):hash())
    game:save("p/main.lua", (MAIN:gsub('"box"', '"capsule"')))
    assert.equal("capsule", gate.collider.shape)
    expect.near_vector({ 4, 0, 0 }, gate.collider.position)
  end)

  it("stays as it was when a save fails, and names the line", function()
    local game = start(NEAR .. FAR):tick(60)
    local before = game:hash()
    for text, message in pairs {
      ["place.con {}"] = "one.lua:2: there is no kind 'con' (did you mean 'coin'?)",
      ["place.coin { raduis = 2 }"] = "one.lua:2: place.coin has no option 'raduis' (did you mean 'radius'?)",
      ["place.coin { position = { 1, 2 } }"] = "one.lua:2: place.coin: position must be a vector",
      ["place.coin { radius = 0 / 0 }"] = "one.lua:2: place.coin: radius must be a finite number",
      [FAR .. "place.coin { radius = -1 }"] = "one.lua:3: coin: world:add: radius must be",
      [NEAR .. NEAR] = "one.lua:3: 'coin at 0, 0, -3' is already placed at p/levels/one.lua:2",
    } do
      expect.holds(game:save("p/levels/one.lua", LEVEL .. text):errors(), "p/levels/" .. message)
      assert.equal(before, game:hash())
    end
  end)

  it("takes its handlers, timers and adjustments with it when it ends", function()
    local game = start [[game.adjust("gravity", { set = 1 }); game.after(0.5, "late", "too late")
      game.on("tick", function() if game.ticks > 2 then print "still here" end end)
      game.on("level_start", function() game.adjust("gravity", { add = 1 }) end)]]
    local state = game:tick():state("p", "s")
    assert.equal(2, state.gravity)
    game:output()
    state.next = "two"
    assert.equal("end p:one start p:two p:two", game:tick(120):output())
    assert.equal(10, state.gravity)
  end)

  it("plays on if the next one is broken or missing", function()
    local game = start(NEAR, "error 'no'")
    game:state("p", "s").next = "two"
    expect.holds(game:tick():errors(), "p/levels/two.lua:2: no")
    assert.is_false(object(game, "coin at 0, 0, -3").collider.removed)
    game:state("p", "s").next = "tow"
    expect.holds(
      game:tick():errors(),
      "p/main.lua:21: there is no level 'p:tow' (did you mean 'p:two'?)"
    )
  end)

  it("starts once it is mended", function()
    local game = start("place.coin {"):tick(5)
    assert.equal("new far start p:one p:one", game:save("p/levels/one.lua", LEVEL .. FAR):output())
    assert.equal(0, game:problem_count())
  end)

  it("comes back with a snapshot from before it ended", function()
    local game = start(NEAR .. "place.gate { position = { 5, 0, 0 } }", FAR):tick(5)
    local saved = snapshot.take(game.sim)
    local later = game:tick(60):hash()
    game:state("p", "s").next = "two"
    game:tick(9)
    snapshot.restore(game.sim, saved)
    assert.equal(later, game:tick(60):hash())
    assert.equal("", game:errors())
  end)
end)
