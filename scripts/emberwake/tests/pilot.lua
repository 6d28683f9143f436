-- Steering for scripted flights, by a player's actions alone.
local controls = require "controls"
local dragon = require "dragon"
local foes = require "kinds.foes"
local level = require "alula.level"
local player = require "player"
local rules = require "skill.rules"
local vec3 = require "alula.vec3"
local wingbeats = require "skill.wingbeats"

local pilot = {}

---@param point alula.Vector
---@return table<string, number|boolean> actions that fly toward it
function pilot.toward(point)
  local body = player.body
  local yaw, pitch = (point - body.position):angles()
  return {
    turn = 4 * controls.turn_between(body.yaw, yaw),
    pitch = 4 * (pitch - body.pitch),
    flap = player.mode == "emberwake:glide" and body.speed < 18,
  }
end

---@param point alula.Vector
---@return table<string, number|boolean> actions that turn the camera to it
function pilot.looking_at(point)
  local yaw, pitch = (point - player.rig.position):angles()
  return {
    aim_left = 4 * controls.turn_between(player.rig.yaw, yaw),
    aim_up = 4 * (pitch - player.rig.pitch),
  }
end

---Like `toward`, but in a hurry, and side-on too. It slows for a point that it could only circle.
---@param point alula.Vec3
---@return table<string, number|boolean>
function pilot.fly(point)
  local body = player.body
  local way = (point - body.position):normalized()
  local tight = way:dot(body.forward) < 0.6 and point:distance(body.position) < 70
  if dragon.side_on then return { turn = -way.x, pitch = -way.y, flap = body.speed < 25 } end
  local actions = pilot.toward(point)
  actions.flap, actions.brake = not tight or body.speed < 12, tight and body.speed > 16
  if rules.earned.value and player.mode == "emberwake:glide" then
    -- It allows for the sink, never climbs into a stall, and keeps a wingbeat in hand.
    local wanted = math.min(math.asin(way.y) + 2 / math.max(body.speed, 10), (body.speed - 15) / 25)
    actions.pitch = 4 * (wanted - body.pitch) + 0.45 * body.pitch
    actions.flap = actions.flap and (body.speed < 24 or wingbeats.state.left > 2)
  end
  return actions
end

---@param mode string
---@return table<string, boolean>? actions that lead to that mode; nil once it is in it
function pilot.change_to(mode)
  if dragon.on_foot then return { land = true } end
  if player.mode == mode or dragon.side_on then return end
  local hover = mode == "emberwake:hover"
    or player.mode ~= "emberwake:cruise" and mode ~= "emberwake:cruise"
  return { hover = hover, cruise = not hover }
end

---@return table<string, boolean>? actions that let go of a wall; nil if it is on none
function pilot.leave_wall()
  return player.body.riding and pilot.change_to "emberwake:glide" or nil
end

---A point above or below the first hazard on the way to a point, or else that point.
---@param point alula.Vec3
---@param height? number to keep to, in place of the point's own
---@return alula.Vec3
function pilot.round_thorns(point, height)
  local at = player.body.position
  point = vec3(point.x, height or point.y, point.z)
  local way = (point - at):normalized()
  for _, hazard in ipairs(level.all "hazard") do
    local seconds = hazard.options.position:distance(at) / math.max(player.body.speed, 10)
    local centre = foes.swing(hazard, level.time + seconds)
    local along, room = (centre - at):dot(way), hazard.options.radius + 3
    local miss = at + way * along - centre
    if
      along > -5
      and along < math.min(60, point:distance(at))
      and miss:length() < room + (height and 6 or 0)
    then
      if math.abs(point.y - centre.y) < room or not height then
        return centre + { 0, miss.y < -1 and -room - 2 or room + 2, 0 }
      end
    end
  end
  return point
end

local TICKS_TO_THINK = 6

---A pilot that makes up its mind twenty times a second, and lets go of buttons in between.
---@param decide fun(seconds: number): table|false
---@return alula.TestPilot
function pilot.paced(decide)
  local tick, actions = -1, {} ---@type integer, table|false
  return function(seconds)
    tick = (tick + 1) % TICKS_TO_THINK
    if tick == 0 then actions = decide(seconds) end
    if tick < TICKS_TO_THINK - 1 or not actions then return actions end
    local sticks = { use = actions.use }
    for name, value in pairs(actions) do
      if type(value) == "number" then sticks[name] = value end
    end
    return sticks
  end
end

return pilot
