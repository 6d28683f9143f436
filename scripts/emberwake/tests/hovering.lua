-- What the autopilot does while it hovers. Each gives nil while its goal is too far off.
local controls = require "controls"
local cradles = require "kinds.cradle"
local dragon = require "dragon"
local level = require "alula.level"
local pilot = require "tests.pilot"
local shaping = require "shaping"
local targeting = require "targeting"

local hovering = {}

local HOVER = "emberwake:hover"

function hovering.warden(warden, guidance)
  local distance = dragon.body.position:distance(warden.position)
  if dragon.target ~= warden then
    if dragon.target then return { next = true } end
    if distance > 75 then return end
    return targeting.best() and { lock = true }
      or pilot.change_to(HOVER)
      or pilot.looking_at(warden.position)
  end
  local state, height = warden.state, dragon.body.position.y - warden.position.y
  local off = controls.turn_between(state.yaw, (dragon.body.position - warden.position):angles())
  return {
    turn = math.abs(off) > 2.7 and 0 or off > 0 and -1 or 1,
    pitch = (2.4 * warden.options.radius + 10 - distance) / 5,
    use = guidance.wish == "hint.send",
    flap = state.attack ~= nil and (state.aim.centre or warden.position).y <= warden.position.y + 2,
    brake = state.attack == "wave" and state.aim.centre.y > warden.position.y + 2
      or not state.attack and height > 10,
  }
end

function hovering.stone(cradle)
  local stone = level.find(cradle.options.stone)
  if dragon.stone ~= stone then
    local near = dragon.mode == HOVER and shaping.reach.value - 20 or 95
    if dragon.body.position:distance(stone.position) > near then return end
    local looking = pilot.looking_at(stone.position)
    looking.pitch = dragon.body.position:distance(stone.position) < 45 and 1 or 0
    return pilot.change_to(HOVER) or shaping.aimed_at() == stone and { use = true } or looking
  end
  local wanted = cradles.fault(cradle) or "move"
  if shaping.tool() ~= wanted then return { next = true } end
  if wanted == "move" then return pilot.looking_at(cradle.position) end
  return { aim_left = -0.6 }
end

return hovering
