-- The designer's tools and ghosts, with a craft that loops and rolls.
local Game = require "support.game"
local History = require "alula.replay.history"
local Retrace = require "alula.replay.retrace"
local expect = require "support.expect"
local feel = require "alula.dev.feel"
local flight = require "alula.flight"
local ghost = require "alula.ghost"
local scratch = require "support.scratch"
local vec3 = require "alula.vec3"

describe("free orientation", function()
  after_each(scratch.clean)

  it("is kept by a ghost, through the vertical and upside down", function()
    for _, input in ipairs { { pitch = 1 }, { pitch = -1, roll = 0.7 }, { pitch = 1, yaw = 0.01 } } do
      local body, mode = flight.body {}, flight.aerobatic { pitch_rate = math.pi / 2 }
      local samples, poses = {}, {}
      for tick = 0, 600 do
        poses[tick] = { forward = body.forward, up = body.up }
        if tick % 24 == 0 then table.insert(samples, ghost.sample(body)) end
        body:step(mode, input, 1 / 120)
      end
      local read = ghost.read(samples, 0.2)
      for tick = 0, 599 do
        local pose = read:at(tick / 120)
        local from_angles = flight.body { yaw = pose.yaw, pitch = pose.pitch, roll = pose.roll }
        for _, rotation in ipairs { pose.rotation, from_angles.rotation } do
          expect.near_vector(poses[tick].forward, rotation:rotate { 0, 0, -1 }, 0.02)
          expect.near_vector(poses[tick].up, rotation:rotate { 0, 1, 0 }, 0.02)
        end
      end
    end
  end)

  it("is retraced exactly, and a tighter loop shows as one", function()
    local sim = Game.of([[
      local flight, game, level = require "alula.flight", require "alula.game", require "alula.level"
      local s = game.state("s")
      local mode = game.tuned(flight.aerobatic, { speed = 50, pitch_rate = game.tunable("rate", 1) })
      s.body = s.body or flight.body {}
      game.set_player(s.body)
      game.on("tick", function(dt) level.move(s.body, mode.value, { pitch = 1 }, dt) end)]]).sim
    local history = History.new(sim)
    for _ = 1, 900 do
      sim:tick()
      history:after_tick(sim.input)
    end
    local retrace = Retrace.pin(history)
    retrace:work({}, math.huge)
    assert.equal(0, vec3(retrace.flown[900]):distance(retrace.retraced[900]))
    retrace:work({ ["p:rate"] = 2 }, math.huge)
    assert.near(100, retrace.flown[377].y, 0.1)
    assert.near(50, retrace.retraced[188].y, 0.1)
  end)

  it("has its own figures in Feel", function()
    local figures = feel(flight.aerobatic {
      speed = 40,
      min_speed = 20,
      max_speed = 60,
      response = 2,
      pitch_rate = 1.5,
      roll_rate = math.pi,
    })
    assert.near(60, figures.top_speed, 0.01)
    assert.near(20, figures.least_speed, 0.01)
    assert.near(40, figures.loop_radius, 0.2)
    assert.near(2, figures.seconds_to_roll, 0.02)
  end)
end)
