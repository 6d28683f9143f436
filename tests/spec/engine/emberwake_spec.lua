-- Emberwake as a whole: random play, a pad, and other packs beside it.
local Game = require "support.game"
local Loop = require "alula.app.loop"
local Process = require "support.process"
local Simulation = require "alula.sim.simulation"
local devices = require "alula.native.devices"
local flights = require "alula.testing.flights"
local scratch = require "support.scratch"
local system = require "alula.native.system"

local function dragon_of(game)
  return game:state("emberwake", "dragon")
end

describe("the examples", function()
  after_each(Process.clean)

  for _, name in ipairs(system.list("scripts/examples")) do
    local folder = "scripts/examples/" .. name
    it("pass `alula check` and `alula test`: " .. folder, function()
      assert.same({ 0, "no problems\n", "" }, { Process.run { "check", folder } })
      local status, out, err = Process.run { "test", folder }
      assert.same({ 0, "" }, { status, err }, out)
    end)
  end
end)

describe("Emberwake", function()
  after_each(scratch.clean)

  it("has no NaN, camera cut or body in a solid in ten minutes of mashing every action", function()
    local game = Game.start { emberwake = true, seed = 11, "tests/packs/tour" }
    local sim, dragon, modes = game.sim, dragon_of(game), {}
    local pilot, world, jumped, last = flights.random_pilot(sim, 11), sim.state.level.world, 1, nil
    function sim.host.on_event(event)
      if event == "tour:moved" or event == "emberwake:returned" then jumped = 2 end
    end
    for tick = 1, (os.getenv("ALULA_SANITIZED") and 3 or 10) * 60 * 120 do
      sim:tick(flights.frame_of(sim, pilot(tick * Simulation.DT)))
      local body, rig = dragon.body, dragon.rig
      local forward = rig.forward
      assert(body.position:length() + body.velocity:length() + rig.position:length() < 1e5)
      -- A cut that is asked for after the camera has moved comes in the next tick.
      if jumped <= 0 then
        assert(forward:dot(last) > math.cos(math.rad(15)), "a cut at tick " .. tick)
      end
      -- A stone is dragged after the body has moved, and pushes it out in the next tick.
      if not dragon.stone then
        assert(not world:nearest(body.position, body.radius - 0.002), tick)
      end
      assert(not world:nearest(rig.position, 0.05), "the camera is at a solid at tick " .. tick)
      modes[dragon.mode], jumped, last = true, jumped - 1, forward
    end
    assert.equal("", game:errors())
    for _, mode in ipairs { "glide", "cruise", "hover", "orbit", "walk" } do
      assert.is_true(modes["emberwake:" .. mode], mode)
    end
  end)

  it("allocates nothing in C in a steady tick, and under 32 KB in Lua", function()
    local game = Game.start({ emberwake = true }):tick(400)
    local body = dragon_of(game).body
    local function allocations_in(ticks)
      collectgarbage("stop")
      local allocations, kilobytes = system.memory(), collectgarbage("count")
      game:tick(ticks)
      local garbage = (collectgarbage("count") - kilobytes) / ticks
      collectgarbage("restart")
      assert.is_true(garbage < 32, garbage)
      return system.memory() - allocations
    end
    body:set { position = { 0, 90, 330 } }
    game:tick(10)
    assert.equal(0, allocations_in(120))

    body:set { position = { -130, 24, 100 }, yaw = math.pi / 2, pitch = 0, speed = 24 }
    game:tick(1, flights.frame_of(game.sim, { ["emberwake:cruise"] = true })):tick(360)
    -- Over the first laps, the buffers of tracks grow to fit the heap of spires.
    while allocations_in(10 * 120) > 0 do
      assert.is_true(body.riding.laps < 12)
    end
    assert.is_true(body.riding.laps > 1)
  end)

  it("turns as far for the same mouse travel at 30 and 240 frames a second", function()
    for _, rate in ipairs { 30, 240 } do
      local game = Game.start { emberwake = true }
      local loop = Loop.new(game.sim)
      for frame = 1, 2.5 * rate do
        loop:receive {
          type = "motion",
          device = "mouse",
          control = "x",
          value = frame <= rate and 240 / rate or 0,
        }
        loop:advance(1 / rate)
      end
      assert.near(-240 * 0.0022, dragon_of(game).body.yaw, 1e-4)
    end
  end)

  it("can be flown in every mode with a pad", function()
    local game = Game.start { emberwake = true }
    local loop, dragon = Loop.new(game.sim), dragon_of(game)
    local pad
    local function hold(control, value, seconds)
      for _, step in ipairs { { value, seconds or 0.05 }, { 0, 0.05 } } do
        devices.set_virtual(pad, control, step[1])
        loop:receive_all(devices.poll())
        for _ = 1, step[2] * 20 do
          loop:advance(0.05)
        end
      end
      return dragon.mode:match(":(.*)")
    end
    assert(devices.open(true))
    pad = devices.plug_virtual("xbox")
    loop:receive_all(devices.poll())

    assert.equal("glide", hold("leftx", 1, 0.5))
    assert.is_true(dragon.body.yaw < -0.4)
    assert.equal("cruise", hold("leftshoulder", 1))
    dragon.body:set { position = { 160, 16, 112 }, yaw = 0, speed = 0 }
    dragon.rig:reset()
    assert.equal("hover", hold("x", 1))
    hold("a", 1, 1)
    assert.is_true(dragon.body.position.y > 20)
    assert.equal("orbit", hold("lefttrigger", 1))
    assert.equal("hover", hold("lefttrigger", 1))
    hold("b", 1, 0.8)
    assert.equal("walk", hold("y", 1))
    hold("lefty", -1, 2.5)
    assert.is_true(dragon.body.grounded)
    devices.unplug_virtual(pad)
    devices.close()
  end)
end)

describe("two unrelated packs that each change the dragon's speed and add an action", function()
  after_each(scratch.clean)

  local MOD = [[local game, input = require "alula.game", require "alula.input"
    game.adjust("emberwake:max_speed", { %s })
    game.define("action", "special", { keys = %q })
    game.on("tick", function() if input.pressed "special" then print(%q) end end)]]

  local function dive_with(...)
    local packs = { emberwake = true }
    for i, mod in ipairs { ... } do
      packs[i] = scratch.pack(
        mod[1],
        { ["main.lua"] = MOD:format(mod[2], mod[3], mod[1]) },
        'requires = { "emberwake" }'
      )
    end
    local game = Game.start(packs)
    local loop, body = Loop.new(game.sim), dragon_of(game).body
    body:set { position = { -400, 410, 300 }, pitch = -1.3 }
    for _, key in ipairs { "N", "M" } do
      loop:receive { type = "control", device = "keys", control = key, value = 1 }
      for _ = 1, 25 do
        loop:advance(0.1)
      end
    end
    return ("%g %s%s"):format(body.speed, game:output(), game:errors())
  end

  it("both work, and each alone has exactly its own effect", function()
    local gale, tailwind = { "gale", "times = 1.25", "n" }, { "tailwind", "add = 6", "m" }
    assert.equal("58 ", dive_with())
    assert.equal("72.5 gale", dive_with(gale))
    assert.equal("64 tailwind", dive_with(tailwind))
    assert.equal("80 gale tailwind", dive_with(tailwind, gale))
  end)
end)
