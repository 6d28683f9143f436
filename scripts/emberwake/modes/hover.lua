-- Hovering, and circling a target while locked on.
local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local wingbeats = require "skill.wingbeats"
local wings = require "modes.wings"

local response = game.tunable("hover_response", 3.2, { min = 0.5, max = 20, unit = "/s" })
local facing = game.tunable("hover_facing", 2.5, {
  min = 0.2,
  max = 20,
  about = "How keenly the dragon turns to face where the camera looks",
})

local hover = game.tuned(flight.hover, {
  speed = game.tunable("hover_speed", 13, { min = 1, max = 60, unit = "m/s" }),
  climb_speed = game.tunable("hover_climb", 8, { min = 0, max = 60, unit = "m/s" }),
  turn_rate = game.tunable("hover_turn_rate", 4.5, { min = 0.5, max = 12, unit = "rad/s" }),
  bank = game.tunable("hover_bank", 0.1, { min = 0, max = 1, unit = "s" }),
  response = response,
})

local orbit = game.tuned(flight.orbit, {
  speed = game.tunable("orbit_speed", 19, { min = 1, max = 60, unit = "m/s" }),
  min_distance = game.tunable("orbit_nearest", 8, { min = 1, max = 20, unit = "m" }),
  max_distance = game.tunable("orbit_furthest", 90, { min = 20, max = 200, unit = "m" }),
  max_elevation = game.tunable("orbit_elevation", 1.1, { min = 0.1, max = 1.4, unit = "rad" }),
  response = response,
})

game.define("mode", "hover", {
  title = "mode.hover",
  view = "shoulder",
  fly = function(body, dt)
    local forward, right, up = controls.move()
    if wingbeats.is_tired() and not dragon.stone then
      up = math.min(up, 0)
      body:push { 0, -wingbeats.sink.value * response.value * dt, 0 }
    end
    wings.drift(body, response.value, dt)
    local yaw = controls.turn_between(body.yaw, dragon.rig.yaw) * facing.value
    return level.move(
      body,
      hover.value,
      { forward = forward, right = right, up = up, yaw = yaw },
      dt
    )
  end,
})

game.define("mode", "orbit", {
  title = "mode.orbit",
  view = "shoulder",
  fly = function(body, dt)
    local forward, right, up = controls.move()
    wings.drift(body, response.value, dt)
    local target = dragon.target and dragon.target.position
    -- Any nearer, and the dragon would wedge between the plates of a warden's shield.
    local size = dragon.target and tonumber(dragon.target.options.radius) or 0
    if (body.held_distance or math.huge) < 2.4 * size + 1 then
      forward = math.min(forward, body.held_distance - 2.4 * size - 1)
    end
    return level.move(
      body,
      orbit.value,
      { forward = forward, right = right, up = up, target = target },
      dt
    )
  end,
})
