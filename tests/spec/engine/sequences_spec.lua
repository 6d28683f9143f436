local Game = require "support.game"
local History = require "alula.replay.history"
local expect = require "support.expect"
local scratch = require "support.scratch"

local function main(steps)
  return [[
local game, level, q = require "alula.game", require "alula.level", require "alula.sequence"
local s = game.state("s", { x = 0 })
local function mark(name) return function(data) print(name .. "@" .. game.ticks .. (data.n or "")) end end
local run = q.define("run", { ]] .. steps .. [[ })
game.on("level_start", function() if game.ticks == 0 then run:start() end end)
game.on("tick", function()
  local order = s.order
  s.order = nil
  if order == "restart" then level.restart() elseif order then run[order](run, { n = "b" }) end
end)
return { q = q, run = run }]]
end

local function start(steps)
  local files = { ["main.lua"] = main(steps), ["levels/one.lua"] = "-- empty" }
  local game = Game.start { scratch.pack("p", files, 'start = "one"') }
  return game, game:state("p", "s")
end

local SCENE = [[mark "a", q.wait(0.5), mark "b", q.together {
  q.ease(s, "x", { to = 10, seconds = 1, curve = "linear" }), { q.say("hi", { seconds = 0.25 }), mark "c" } },
  q.times(2, { q.wait(0.1), mark "d" }), q.wait_until(function() return s.go end), mark "e"]]

describe("a sequence", function()
  after_each(scratch.clean)

  it("runs each step at its tick", function()
    local game, s = start(SCENE)
    local module = game:tick(75):module("p/main.lua")
    assert.same({ 1.25, { text = "hi" } }, { s.x, module.q.line() })
    assert.equal("a@0 b@60 c@90 d@192 d@204", game:tick(225):output())
    assert.same({ 10, true }, { s.x, module.run.running })
    assert.is_nil(module.q.line())
    s.go = true
    assert.equal("e@301", game:tick():output())
    assert.is_false(module.run.running)
    assert.equal("", game:errors())
  end)

  it("is skipped to its end, stopped, run twice at once, and ended by the level", function()
    for order, expected in pairs {
      skip = "c@71 d@71 d@71 e@71",
      stop = "",
      restart = "",
      start = "a@71b c@90 b@131b",
    } do
      local game, s = start(SCENE)
      game:tick(70):output()
      s.order = order
      assert.equal(expected, game:tick(70):output())
      assert.equal(order == "skip", s.x == 10)
    end
  end)

  it("moves the camera along its spline, between ticks too", function()
    local game = start [[q.camera { along = { { 0, 0, 0 }, { 120, 0, 0 } }, seconds = 1,
      curve = "linear", look_at = function() return { 30.5, 0, -9 } end }]]
    local q = game:module("p/main.lua").q
    expect.near_vector({ 0, 0, 0 }, q.view(0.5).position)
    game:tick(31)
    expect.near_vector({ 30.5, 0, 0 }, q.view(0.5).position, 1e-3)
    expect.near_vector({ 0, 0, -1 }, q.view(0.5).forward, 1e-3)
    game:tick(89)
    assert.is_nil(q.view(1))
  end)

  it("is rewound in the middle", function()
    local game, hashes = start(SCENE), {}
    local history = History.new(game.sim)
    for tick = 1, 260 do
      hashes[tick] = game:tick():hash()
      history:after_tick(game.sim.input)
    end
    for _, tick in ipairs { 250, 30, 100 } do
      history:seek(tick)
      assert.equal(hashes[tick], game:hash())
    end
    game:output()
    assert.equal("d@192 d@204", game:tick(160):output())
  end)

  it("keeps its place when steps above it are added, deleted or changed", function()
    for _, edited in ipairs {
      'mark "new", q.wait(9), ' .. SCENE,
      (SCENE:gsub('mark "a", q.wait%(0.5%), ', "")),
      (SCENE:gsub("0.5", "7")),
    } do
      local game, s = start(SCENE)
      game:tick(75):output()
      game:save("p/main.lua", main(edited))
      assert.same({ text = "hi" }, game:module("p/main.lua").q.line())
      assert.equal("c@90 d@192 d@204", game:tick(200):output())
      assert.equal(10, s.x)
    end
  end)

  it("waits at a broken step until it is mended", function()
    local game = start 'q.wait(0.1), function() error "oops" end, mark "after"'
    expect.holds(game:tick(20):errors(), "p/main.lua:4: oops")
    game:save("p/main.lua", main 'q.wait(0.1), mark "mended", mark "after"')
    assert.equal("mended@21 after@21", game:tick():output())
  end)

  for steps, message in pairs {
    ["q.wait(-1)"] = "sequence.wait: seconds must be from 0",
    ["q.wait(1), 7"] = "step 2 must be a step",
    ["q.wait(1), nil, q.wait(1)"] = "step 2 must be a step",
    ['q.ease(s, "x", { to = 1, seconds = 1, curve = "wavy" })'] = "curve must be one of",
    ['q.ease(s, "y", { to = 1, seconds = 1 })'] = "sequence.ease: y is missing",
    ["q.camera { along = 3, seconds = 1 }"] = "along",
    ['q.say("a", { second = 1 })'] = "did you mean 'seconds'",
    ["q.wiat(1)"] = "did you mean 'wait'",
  } do
    it("refuses " .. steps, function()
      expect.holds(start(steps):errors(), "p/main.lua:4: ", message)
    end)
  end
end)

describe("a coroutine", function()
  after_each(scratch.clean)

  it("gets one warning if it outlasts its tick, and still runs", function()
    local game = Game.of [[
      local game = require "alula.game"
      local function count() for i = 1, 9 do coroutine.yield(i) end end
      local kept = coroutine.wrap(count)
      game.on("tick", function() local brief = coroutine.wrap(count); brief(); brief() end)
      game.on("tick", function() print(kept()) end)]]
    assert.equal("1 2 3", game:tick(3):output())
    assert.equal(1, #game.reports)
    expect.holds(game:errors(), "p/main.lua:5: warning: this coroutine", "alula.sequence")
  end)
end)
