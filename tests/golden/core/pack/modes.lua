-- One body for each flight mode, each with a camera, among hills and solids.
local camera = require "alula.camera"
local coverage = require "coverage"
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local vec3 = require "alula.vec3"

local MODES = {
  flight.hover { bank = 0.3 },
  flight.orbit { speed = 14 },
  flight.cruise { speed = 30, turn_rate = 1.5, level_response = 0.5, ceiling = 30, margin = 0.5 },
  flight.cruise { walls = "stop", steer_response = 6, wind_response = 2 },
  flight.glide { drag = 0.002, stall_speed = 9, flap_time = 0.3, flap_lift = 2, turn_rate = 1 },
  flight.glide {
    sink = 1,
    curve = function(pitch)
      return -math.sin(pitch) ^ 3
    end,
  },
  flight.walk { speed = 7 },
  flight.custom {
    step = function(body, input)
      return vec3.heading(body.yaw + input.yaw / 9, input.pitch / 3) * 16
    end,
  },
}
local VIEWS = { "chase", "free", "side" }

local function input_for(i)
  local time = game.time + i
  return {
    yaw = math.sin(time * 0.9),
    pitch = math.cos(time * 0.6),
    forward = math.cos(time * 0.2),
    right = math.sin(time * 0.5),
    up = math.sin(time * 1.3),
    target = vec3(6 * math.sin(time), 14, 0),
    wind = vec3.heading(time) * 2,
    flap = time % 4 < 0.1,
    brake = time % 5 > 4,
    jump = time % 3 < 0.1,
  }
end

local function fly(flier, i, dt)
  -- For the last two seconds each body takes the next one's mode.
  local mode, input = MODES[(i - (game.time < 8 and 1 or 0)) % #MODES + 1], input_for(i)
  local body = flier.body
  if game.ticks == 500 then body:push { 9, 4, -i } end
  local report = level.move(body, mode, input, dt)
  for _, event in ipairs { "hit", "stalled", "landed", "flapped" } do
    coverage.note(event, report[event])
  end
  coverage.note(mode.kind, true)
  coverage.note("locked", body.held_distance)
  coverage.note("entered", report.entered[1])
  flier.report = { report.point, report.normal, report.impact }
  flier.rig:look(input.right * dt, input.up * dt)
  flier.rig:step({
    anchor = body.position,
    velocity = body.velocity,
    roll = body.roll,
    target = game.time % 4 > 2 and input.target or nil,
  }, dt, level.world)
end

game.define("kind", "modes", {
  start = function(scene)
    for i = 1, #MODES do
      scene.state[i] = {
        body = flight.body { position = vec3.heading(i) * 9 + { 0, 7, 0 }, yaw = i, speed = 12 },
        rig = camera.rig {
          view = VIEWS[i % #VIEWS + 1],
          aim = i % 2 == 0 and "exact" or "shortcut",
          fov_gain = 0.2,
          look_ahead = 0.1,
          roll_follow = 0.4,
        },
      }
    end
    game.set_player(scene.state[5].body)
  end,
  tick = function(scene, dt)
    for i, flier in ipairs(scene.state) do
      fly(flier, i, dt)
    end
    coverage.require_by(
      1200,
      "hover orbit cruise glide walk custom hit stalled landed flapped locked entered"
    )
  end,
})
