-- Steering for scripted flights, by a player's actions alone.
local controls = require "controls"
local player = require "player"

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

return pilot
