-- Flight in a fixed plane, seen from the side. The dragon turns to fly where the stick points.
local chosen_speed = require "modes.cruise"
local controls = require "controls"
local dragon = require "dragon"
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local wingbeats = require "skill.wingbeats"
local wings = require "modes.wings"

local turn_rate = game.tunable("side_turn_rate", 2.8, { min = 0.5, max = 10, unit = "rad/s" })

local SPEED_RESPONSE, KEENNESS, HEADROOM = 1.8, 8, 15

local side_on = game.tuned(flight.custom, {
  walls = "ride",
  turn_rate = turn_rate,
  clearance = wings.clearance,
  fillet = wings.fillet,
  recovery = wings.recovery,
  blend_time = 0.2,
  leave_input = 0.45,
  margin = 0.8,
  step = function(body, wish, dt)
    local right, heading = dragon.side_on.parts.right, body.forward
    if body.speed > 5 then heading = body.velocity end
    local angle = math.atan2(heading.y, heading:dot(right))
    local turn = wish.angle and KEENNESS * controls.turn_between(angle, wish.angle) or 0
    angle = angle + controls.clamp(turn, turn_rate.value) * dt
    local speed = body.speed + (wish.speed - body.speed) * SPEED_RESPONSE * dt
    return (right * math.cos(angle) + { 0, math.sin(angle), 0 }) * speed
  end,
})

game.define("mode", "side_on", {
  title = "mode.side_on",
  view = "side",
  fly = function(body, dt)
    local slab, right, up = assert(dragon.side_on), controls.point()
    if body.position.y > slab.position.y + slab.options.height / 2 - HEADROOM then up = -1 end
    if wingbeats.is_tired() and not body.riding then
      local onward = body.velocity:dot(slab.parts.right) < 0 and -1 or 1
      right, up = right ~= 0 and right or onward, math.min(up, -0.15)
    end
    local angle = right * right + up * up > 0.1 and math.atan2(up, right) or nil
    side_on.value:set { plane = slab.parts.normal }
    wings.drift(body, wings.recovery.value, dt)
    return level.move(body, side_on.value, { angle = angle, speed = chosen_speed() }, dt)
  end,
})
