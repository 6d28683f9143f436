local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local rules = require "skill.rules"
local stunts = require "skill.stunts"
local wingbeats = require "skill.wingbeats"
local wings = require "modes.wings"

local course_goals = require "kit_courses:pilot"(require "course")

local flap_limit = game.tunable("flap_limit", 36, {
  min = 0,
  max = 300,
  unit = "m/s",
  about = "Flapping does nothing above this speed; only a dive goes faster",
})

local max_speed = game.tunable("max_speed", 58, { min = 10, max = 300, unit = "m/s" })

-- What a level with `rules` flies by. The three parts of the curve are multiplied by the mass.
local EARNED = {
  dive = game.tunable("earned_dive", 0.56, { min = 0, max = 3 }),
  climb = game.tunable("earned_climb", 0.4, { min = 0, max = 3 }),
  trim = game.tunable(
    "earned_trim",
    0.017,
    { min = 0, max = 0.2, about = "Keeps a level glide going" }
  ),
  sink = game.tunable("earned_sink", 2, { min = 0, max = 20, unit = "m/s" }),
  flap = game.tunable(
    "earned_flap",
    1.5,
    { min = 0, max = 5, about = "Multiplies a flap's speed and lift" }
  ),
  level_response = game.tunable("earned_levelling", 0.55, { min = 0, max = 5, unit = "/s" }),
  look_ahead = game.tunable("earned_swerve_time", 0.08, { min = 0.02, max = 1, unit = "s" }),
}

-- Without rules, a dive gains far more speed than a climb loses.
local curve = game.hook("glide_curve", function(pitch)
  if rules.earned.value then
    return EARNED.trim.value - math.sin(pitch) * (pitch < 0 and EARNED.dive or EARNED.climb).value
  end
  return (math.exp(-math.sin(pitch)) - 1) ^ 3
end, function(value)
  if type(value) ~= "number" or value ~= value or math.abs(value) > 1e6 then
    error(("a wrap of glide_curve must give a number within a million of 0, not %s"):format(value))
  end
end)

---@param options alula.GlideOptions
---@return alula.Mode
local function new_glide(options)
  options.curve = curve
  if rules.earned.value then
    options.sink, options.look_ahead = EARNED.sink.value, EARNED.look_ahead.value
    options.level_response = EARNED.level_response.value
    options.flap_speed = options.flap_speed * EARNED.flap.value
    options.flap_lift = options.flap_lift * EARNED.flap.value
  end
  return flight.glide(options)
end

local glide = wings.tuned(new_glide, {
  max_speed = max_speed,
  mass = game.tunable("mass", 30, { min = 1, max = 200 }),
  drag = game.tunable("drag", 0.0009, { min = 0, max = 0.05, unit = "/m" }),
  max_acceleration = game.tunable("max_acceleration", 24, { min = 1, max = 200, unit = "m/s²" }),
  overspeed_response = game.tunable(
    "overspeed_response",
    0.8,
    { min = 0.1, max = 10, unit = "/s" }
  ),
  flap_speed = game.tunable("flap_speed", 4.5, { min = 0, max = 30, unit = "m/s" }),
  flap_time = game.tunable("flap_time", 0.3, { min = 0, max = 1, unit = "s" }),
  flap_lift = game.tunable("flap_lift", 2.5, { min = 0, max = 20, unit = "m/s" }),
  flap_cooldown = game.tunable("flap_cooldown", 0.5, { min = 0.1, max = 3, unit = "s" }),
  brake = game.tunable("brake", 22, { min = 0, max = 100, unit = "m/s²" }),
  brake_speed = game.tunable("brake_speed", 9, { min = 0, max = 30, unit = "m/s" }),
  stall_speed = game.tunable("stall_speed", 4, { min = 0, max = 20, unit = "m/s" }),
  stall_pitch = game.tunable("stall_pitch", -0.8, { min = -1.3, max = -0.2, unit = "rad" }),
  walls = game.tunable("glide_walls", "deflect", { choices = { "deflect", "stop", "ride" } }),
})

---@param body alula.Body
---@param dt number
---@return alula.FlightReport
local function fly(body, dt)
  local yaw, pitch = controls.steer(dragon, wings.turn_rate.value, dt)
  local flaps = input.down "flap"
  if dragon.pilot then
    local wish = dragon.pilot:steer(body, glide.value, course_goals(dragon), dt, level.world)
    yaw, pitch, flaps = wish.yaw or 0, wish.pitch or 0, true
  end
  if dragon.tumbles_until then
    yaw, pitch, flaps = 0, 0, false
  end
  local velocity = body.velocity
  local report = level.move(body, glide.value, {
    yaw = yaw,
    pitch = pitch,
    flap = flaps and body.speed < flap_limit.value and wingbeats.can_flap(),
    brake = input.value "brake",
    wind = dragon.air.wind,
    jetstream = dragon.air.jetstream + (dragon.air.slipstream or 0),
    thrust = dragon.air.thrust,
  }, dt)
  stunts.note(report, velocity)
  return report
end

return { max_speed = max_speed, fly = fly }
