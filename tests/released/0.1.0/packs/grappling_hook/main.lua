-- A new way of flying, with no C: a custom mode, an action, and a wrap that chooses the mode.
local flight = require "alula.flight"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"
local player = require "emberwake:player"
local vec3 = require "alula.vec3"

game.define("action", "grapple", { keys = "h", pad = "dpdown" })

local reach = game.tunable("reach", 120, { min = 10, max = 500, unit = "m" })
local reel_speed = game.tunable("reel_speed", 6, { min = 0, max = 40, unit = "m/s" })
local gravity = game.tunable("gravity", 14, { min = 0, max = 40, unit = "m/s²" })

local SWING, SHORTEST = "grappling_hook:swing", 6

---@type {anchor: alula.Vec3?, length: number}
local line = game.state("line", { length = 0 })

-- A custom mode gives a velocity. Collision, swerving and triggers come with it.
local swing = flight.custom {
  bank = 0.5,
  step = function(body, _, dt)
    local velocity = body.velocity + { 0, -gravity.value * dt, 0 }
    line.length = math.max(SHORTEST, line.length - reel_speed.value * dt)
    local from_anchor = body.position + velocity * dt - line.anchor
    if from_anchor:length() <= line.length then return velocity end
    -- The line is taut, so go instead to the nearest point that it can reach.
    return (line.anchor + from_anchor:normalized() * line.length - body.position) / dt
  end,
}

game.define("mode", "swing", {
  title = "Swing",
  fly = function(body, dt)
    return level.move(body, swing, nil, dt)
  end,
})

---Throws the line ahead, then ever higher, until it catches.
local function throw()
  local body = player.body
  for pitch = body.pitch, math.pi / 2, 0.1 do
    local hit = level.world:sweep(
      body.position,
      body.position + vec3.heading(body.yaw, pitch) * reach.value,
      0.5
    )
    if hit then
      line.anchor, line.length = hit.point, hit.point:distance(body.position)
      game.emit("caught", { anchor = hit.point })
      return
    end
  end
end

game.wrap("emberwake:choose_mode", function(inner, current)
  if input.pressed "grapple" then throw() end
  if not input.down "grapple" then line.anchor = nil end
  if line.anchor then return SWING end
  return inner(current == SWING and "emberwake:glide" or current)
end)

game.on("emberwake:returned", function()
  line.anchor = nil
end)

game.on("draw", function(alpha)
  if line.anchor and player.body then
    graphics.line({ player.body:pose(alpha), line.anchor }, { color = "#ffe2a8" })
  end
end)
