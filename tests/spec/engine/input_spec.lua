local Game = require "support.game"
local Loop = require "alula.app.loop"
local devices = require "alula.native.devices"
local expect = require "support.expect"
local scratch = require "support.scratch"

local MAIN = [[
local game, input = require "alula.game", require "alula.input"
game.define("action", "flap", { keys = %q, pad = "a", mouse = "left" })
game.define("action", "turn", { keys = { "a", "left", "-d" }, pad = "-leftx", mouse = "-x" })
game.define("action", "pitch", { pad = "lefty" })
local s = game.state("s", { presses = 0, downs = 0, travel = 0 })
game.on("tick", function()
  s.presses = s.presses + (input.pressed "flap" and 1 or 0)
  s.downs = s.downs + (input.down "flap" and 1 or 0)
  s.turn, s.pitch, s.travel = input.value "turn", input.value "pitch", s.travel + input.travel "turn"
end)
game.on("draw", function() s.labels = input.label "flap" .. "," .. input.label("turn", -1) end)]]

local TICK = 1 / 120

local function start(key)
  local game = Game.of(MAIN:format(key or "space"))
  return Loop.new(game.sim), game:state("p", "s"), game
end

local function key(loop, name, value)
  loop:receive { type = "control", device = "keys", control = name, value = value }
end

local function tap(loop, name)
  key(loop, name, 1)
  key(loop, name, 0)
end

local function move_mouse(loop, counts)
  loop:receive { type = "motion", device = "mouse", control = "x", value = counts }
end

describe("the loop", function()
  after_each(scratch.clean)

  it("ticks 120 times a second at any frame rate, and says how far it is between ticks", function()
    for _, rate in ipairs { 30, 60, 144, 240 } do
      local loop = start()
      for _ = 1, rate do
        loop:advance(1 / rate)
      end
      loop:advance(TICK / 4)
      assert.equal(120, loop.sim.state.ticks)
      assert.near(0.25, loop.alpha, 1e-6)
    end
  end)

  it("does not try to catch up after a long frame", function()
    local loop = start()
    loop:advance(5)
    loop:advance(TICK)
    assert.equal(13, loop.sim.state.ticks)
  end)
end)

describe("input", function()
  after_each(scratch.clean)

  it("gives exactly one press for a tap shorter than a tick, or in a frame of several", function()
    local loop, s = start()
    tap(loop, "Space")
    loop:advance(TICK / 3)
    loop:advance(TICK * 5)
    assert.same({ 1, 1 }, { s.presses, s.downs })
    key(loop, "Space", 1)
    loop:advance(TICK * 4)
    loop:advance(TICK * 4)
    assert.same({ 2, 9 }, { s.presses, s.downs })
  end)

  it("adds opposite keys, and counts two for one direction once", function()
    local loop, s = start()
    key(loop, "A", 1)
    key(loop, "Left", 1)
    loop:advance(TICK)
    assert.equal(1, s.turn)
    key(loop, "D", 1)
    loop:advance(TICK)
    assert.equal(0, s.turn)
  end)

  it("releases an action when focus is lost", function()
    local loop, s = start()
    key(loop, "D", 1)
    loop:advance(TICK)
    assert.equal(-1, s.turn)
    loop:receive { type = "focus_lost" }
    loop:advance(TICK)
    assert.equal(0, s.turn)
  end)

  it("gives the same mouse travel at 30 and 240 frames a second", function()
    for _, rate in ipairs { 30, 240 } do
      local loop, s = start()
      for _ = 1, rate do
        move_mouse(loop, 720 / rate)
        loop:advance(1 / rate)
      end
      assert.near(-720, s.travel, 1e-9)
    end
  end)

  it("ignores the mouse and taps while paused", function()
    local loop, s = start()
    tap(loop, "Escape")
    move_mouse(loop, 500)
    tap(loop, "Space")
    loop:advance(1)
    assert.equal(0, loop.sim.state.ticks)
    tap(loop, "Escape")
    loop:advance(TICK)
    assert.same({ 0, 0, false }, { s.travel, s.presses, loop:is_over() })
  end)

  it("reads a key's name in any case, and suggests one for a slip", function()
    for _, name in ipairs { "space", "Space", "SPACE" } do
      local loop, s = start(name)
      tap(loop, "Space")
      loop:advance(TICK)
      assert.equal(1, s.presses)
    end
    expect.holds(
      select(3, start("spcae")):errors(),
      "p/main.lua:2: the action 'flap': there is no key 'spcae' (did you mean 'space'?)"
    )
  end)

  it("follows a rebinding at once", function()
    local loop, s, game = start()
    game:save("p/main.lua", MAIN:format("left_shift"))
    tap(loop, "Space")
    tap(loop, "Left Shift")
    loop:advance(TICK * 3)
    assert.equal(1, s.presses)
  end)
end)

describe("a pad", function()
  local loop, s

  local pad

  local function settle()
    loop:receive_all(devices.poll())
    loop:advance(TICK)
  end

  local function plug_with_stick_held()
    pad = devices.plug_virtual("xbox")
    settle()
    devices.set_virtual(pad, "leftx", -0.1)
    devices.set_virtual(pad, "lefty", 0.9)
    settle()
  end

  before_each(function()
    assert(devices.open(true))
    loop, s = start()
    plug_with_stick_held()
  end)

  after_each(function()
    devices.unplug_virtual(pad)
    devices.close()
    scratch.clean()
  end)

  it("keeps the stick's direction outside a round dead zone", function()
    assert.near(0.1 / 0.9, s.turn / s.pitch, 1e-3)
    assert.near(0.877, s.pitch, 1e-3)
    devices.set_virtual(pad, "lefty", 0.15)
    settle()
    assert.same({ 0, 0 }, { s.turn, s.pitch })
  end)

  it("is neutral while unplugged, and works when it returns", function()
    devices.unplug_virtual(pad)
    settle()
    assert.same({ 0, 0 }, { s.turn, s.pitch })
    plug_with_stick_held()
    assert.near(0.877, s.pitch, 1e-3)
  end)

  it("presses buttons, and takes over the prompts", function()
    devices.set_virtual(pad, "a", 1)
    settle()
    loop.sim:draw(0, 0)
    assert.same({ 1, "A,Left stick" }, { s.presses, s.labels })
    tap(loop, "A")
    loop.sim:draw(0, 0)
    assert.equal("Space,D", s.labels)
  end)
end)
