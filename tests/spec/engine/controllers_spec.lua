local Game = require "support.game"
local Hands = require "support.hands"
local devices = require "alula.native.devices"
local expect = require "support.expect"
local scratch = require "support.scratch"

local MAIN = [[
local game, input = require "alula.game", require "alula.input"
game.define("action", "power", { joystick = "-lever3 on Quadrant" })
game.define("action", "roll", { keys = { "a", "-d" }, joystick = "axis1" })
game.define("action", "fire", { pad = "x", joystick = { "button1", "Hat 1 Up" } })
local seen = { shots = 0 }
game.on("tick", function()
  seen.power, seen.roll = input.value "power", input.value "roll"
  if input.pressed "fire" then seen.shots = seen.shots + 1 end
  if seen.rumble then input.rumble(1, seen.rumble) end
end)
game.on("draw", function() seen.label = input.label "fire" end)
return seen]]

describe("controllers", function()
  local game, hands, seen, dir, pack, plugged

  local function settle()
    game.session.loop:receive_all(devices.poll())
    hands:frames(2)
  end

  local function plug(model)
    table.insert(plugged, devices.plug_virtual(model))
    settle()
    return plugged[#plugged]
  end

  local function move(id, control, ...)
    for _, value in ipairs { ... } do
      devices.set_virtual(id, control, value)
      settle()
    end
  end

  local function play()
    assert(devices.open(true))
    game, plugged = Game.play { pack, user_dir = dir }, {}
    hands, seen = Hands.on(game.session.loop), game:module("p/main.lua")
  end

  local function leave()
    for _, id in ipairs(plugged) do
      devices.unplug_virtual(id)
    end
    devices.close()
    game:leave()
  end

  before_each(function()
    dir, pack = scratch.folder(), scratch.pack("p", { ["main.lua"] = MAIN })
    play()
  end)
  after_each(function()
    leave()
    scratch.clean()
  end)

  it("are named in prompts as they are marked", function()
    for model, label in pairs { xbox = "X", playstation = "Square", nintendo = "X" } do
      move(plug(model), "x", 1, 0)
      assert.equal(label, seen.label)
    end
    assert.equal(3, seen.shots)
    move(plug("Stick"), "button1", 1, 0)
    assert.same({ "Button 1", 4 }, { seen.label, seen.shots })
  end)

  it("rumble only in the player's hands, and stop for a time of 0", function()
    local idle, used = plug("xbox"), plug("xbox")
    seen.rumble = 2
    move(used, "x", 1)
    assert.same({ 0, 1 }, { devices.virtual_rumble(idle), devices.virtual_rumble(used) })
    seen.rumble = 0
    settle()
    assert.equal(0, devices.virtual_rumble(used))
  end)

  it("keep a stick and a throttle apart, and read a lever from 0 to 1", function()
    local stick, throttle = plug("Stick"), plug("Quadrant")
    move(stick, "axis1", 0.52)
    move(throttle, "axis1", -1)
    move(throttle, "axis3", 1)
    move(stick, "axis3", -1)
    assert.near(0.5, seen.roll, 1e-3)
    assert.equal(0, seen.power)
    for position, power in pairs { [1] = 0, [-0.04] = 0.5, [-1] = 1 } do
      move(throttle, "axis3", position)
      assert.near(power, seen.power, 1e-3)
    end
    move(stick, "hat1up", 1, 0)
    assert.equal(1, seen.shots)
  end)

  it("leave a throttle where it was put during a pause or a restart", function()
    plug("Stick")
    local throttle = plug("Quadrant")
    move(throttle, "axis3", 1)
    game.session.loop:receive { type = "focus_lost" }
    hands:frames(2)
    move(throttle, "axis3", -1)
    hands:keys("Escape"):frames(2)
    assert.near(1, seen.power, 1e-3)
    game.session:restart()
    game.session:apply_changes()
    Hands.on(game.session.loop)
    assert.near(1, game:module("p/main.lua").power, 1e-3)
  end)

  it("are bound, inverted and given a dead zone in Settings, and that is kept", function()
    local stick, pedals = plug("Stick"), plug("Pedals")
    move(pedals, "axis2", 0.5, 1)
    move(stick, "button1", 1, 0)
    game.session.menus:open("settings")
    hands:frames(2):keys("Tab Tab Down Down Return")
    move(pedals, "axis2", 0.8, 0.2, -1)
    assert.same({ "-lever2 on Pedals" }, game.session.user.settings.bindings["p:power"].joystick)
    hands:frames(2):keys("Down Return Down" .. (" Right"):rep(46) .. " Escape")
    leave()
    play()
    move(plug("Pedals"), "axis2", -1, 0.5)
    assert.near(0.5, seen.power, 1e-3)
  end)

  it("refuse a name that no joystick has", function()
    for _, name in ipairs { "axis", "axis0", "hat1", "button1up", "throttle", "axis99" } do
      local main = ('require("alula.game").define("action", "a", { joystick = %q })'):format(name)
      expect.holds(Game.of(main):errors(), "main.lua:1", "no joystick control '" .. name)
    end
  end)
end)
