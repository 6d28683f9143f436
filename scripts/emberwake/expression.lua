-- The dragon's character: what it looks at, and when it blinks, calls, breathes fire and celebrates.
-- It is drawn from the state and the time, and changes neither.
local course = require "course"
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local kindling = require "kindling"
local level = require "alula.level"
local quat = require "alula.quat"

local expression = { CALLS = { "found", "woke", "felled", "finished" } }

local CALL_SECONDS, BLINKS_APART, BLINK_SECONDS = 1.1, 3.7, 0.2
local CHEER_BEGINS, CHEER_SECONDS, IDLE_SPEED = 1.5, 2.4, 0.5
local MOST_YAW, MOST_PITCH = 1.1, 0.5

-- Only a cache.
local shown = { called = -math.huge, yaw = 0, pitch = 0 }

for _, event in ipairs(expression.CALLS) do
  game.on(event, function()
    shown.called = game.time
  end)
end

---@param age number
---@param seconds number
---@return number from 0 up to 1 and back, while the age is within the seconds
local function swell(age, seconds)
  return age > 0 and age < seconds and math.min(1, 1.6 * math.sin(math.pi * age / seconds)) or 0
end

---@return boolean whether it calls in this tick, for a beacon that it has lit
function expression.begins_cheer()
  local _, since = kindling.latest()
  return math.abs(since - CHEER_BEGINS) < 1 / 240
end

---@param alpha number
---@return number from 0 to 1: how far it is into its leap of joy at a beacon
function expression.cheer(alpha)
  local _, since = kindling.latest()
  if not dragon.on_foot or dragon.body.speed > IDLE_SPEED then return 0 end
  local share = (since + alpha / 120 - CHEER_BEGINS) / CHEER_SECONDS
  return share > 0 and share < 1 and share or 0
end

---@param time number
---@param since number seconds since a beacon was lit
---@param beacon? alula.Object that one
---@return alula.Vec3?
local function interest(time, since, beacon)
  if beacon and since < CHEER_BEGINS then return kindling.hearth(beacon) end
  if dragon.target then return dragon.target.position end
  local is_idle = dragon.body.speed < IDLE_SPEED
  if course.state.outcome or is_idle and time % 9 > 6 then return dragon.rig.position end
  local goal = course.next()
  return goal and goal.position
end

---@param flight emberwake.Flight
---@param time number
---@param seconds number since the last frame
---@return emberwake.Face
function expression.face(flight, time, seconds)
  local beacon, since = kindling.latest()
  local point, yaw, pitch = interest(time, since, beacon), 0, 0
  if point and point ~= flight.position then
    yaw, pitch = flight.rotation:inverse():rotate(point - flight.position):angles()
  end
  local breath = swell(since, kindling.BREATH_SECONDS + 0.2)
  local call =
    math.max(swell(time - shown.called, CALL_SECONDS), swell(since - CHEER_BEGINS, CALL_SECONDS))
  local share = (flight.state == "glide" and 0.6 or 1) * (1 - call)
  yaw = math.max(-MOST_YAW, math.min(MOST_YAW, yaw)) * share
  pitch = math.max(-MOST_PITCH, math.min(MOST_PITCH, pitch)) * share + 0.7 * call
  local kept = math.exp(-8 * seconds)
  shown.yaw, shown.pitch = yaw + (shown.yaw - yaw) * kept, pitch + (shown.pitch - pitch) * kept
  -- Now and then it blinks twice.
  local blink = swell(time % BLINKS_APART, BLINK_SECONDS)
    + swell(time % (3 * BLINKS_APART) - 0.3, BLINK_SECONDS)
  local is_dazed = level.time < (dragon.tumbles_until or 0)
  return {
    turn = quat.angles(shown.yaw, shown.pitch),
    gape = math.max(call, breath),
    blink = is_dazed and 1 or blink,
  }
end

---@param figure emberwake.Figure
function expression.draw_breath(figure)
  local beacon, since = kindling.latest()
  local strength = swell(since, kindling.BREATH_SECONDS)
  if beacon and strength > 0 then
    effects.breath(figure:mouth(), kindling.hearth(beacon), strength)
  end
end

return expression
