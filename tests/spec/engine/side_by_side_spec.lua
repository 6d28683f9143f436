local Game = require "support.game"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local scratch = require "support.scratch"
local snapshot = require "alula.sim.snapshot"

-- The body and the flock are held only in locals, so a snapshot finds them as instances.
local MAIN = [[
  local flight, game = require "alula.flight", require "alula.game"
  local graphics, text = require "alula.graphics", require "alula.text"
  local body, mode = flight.body { speed = SPEED }, flight.cruise { speed = SPEED }
  game.define("formation", "NAME", function(i) return i, 0, 0 end)
  game.on("tick", function(dt)
    body:step(mode, {}, dt)
    require("alula.flock").new { formation = "NAME" }
    game.state("s").roll = math.random()
  end)
  game.on("draw", function()
    graphics.camera { position = { SPEED, 0, 0 } }
    print(text.get "hello", (select(2, graphics.texture "only_NAME.png")))
  end)
  return { body = body }]]

local function start(name, speed, detached)
  local main = MAIN:gsub("%u%u%u+", { NAME = name, SPEED = speed })
  local pack = scratch.pack("p", {
    ["main.lua"] = main,
    ["text/en.lua"] = ("return { hello = %q }"):format(name),
    [("only_%s.png"):format(name)] = "not a picture",
  })
  return Game.start { pack, detached = detached }
end

local function flown(game)
  return -game:module("p/main.lua").body.position.z
end

describe("two simulations in one process", function()
  after_each(scratch.clean)

  it("tick in turn to the same result as each alone", function()
    local alone = start("a", 10):tick(60):hash()
    local a, b = start("a", 10), start("b", 20, true)
    for _ = 1, 60 do
      a:tick()
      b:tick()
    end
    assert.same({ alone, "", "" }, { a:hash(), a:errors(), b:errors() })
  end)

  it("each rewind their own bodies and leave the other's", function()
    local a, b = start("a", 10), start("b", 20, true)
    local saved = snapshot.take(a.sim)
    a:tick(120)
    b:tick(120)
    snapshot.restore(a.sim, saved)
    assert.near(0, flown(a), 1e-9)
    assert.near(20, flown(b), 1e-6)
  end)

  it("read their own text and assets, and only the live one draws into the window", function()
    local a, b = start("a", 10), start("b", 20, true)
    display.begin_frame(0)
    a.sim:draw(0, 0)
    b.sim:draw(0, 0)
    assert.equal(10, graphics.ray(0, 0).x)
    assert.matches("^a p:only_a.png", a:output())
    assert.matches("^b p:only_b.png", b:output())
    display.problems()
  end)

  it("are not stopped by each other's errors", function()
    local a, b = start("a", 10), start("b", 20, true)
    b:save("p/main.lua", 'require("alula.game").on("tick", function() error "oops" end)')
    b:tick()
    assert.same({ 0, 1 }, { a:tick():problem_count(), b:problem_count() })
  end)
end)
