-- Chooses where a computer pilot flies, so that it goes round any course of gates.
local level = require "alula.level"

-- It lines up on a gate from this share of its distance, and from no further than this many seconds.
local LINE_UP_SHARE, LINE_UP_SECONDS = 0.35, 1.2

-- A pilot looks ahead as far as the speed that it wants, so "flat out" is only a little faster.
local FLAT_OUT = 1.15

---@param body alula.Body
---@param point alula.Vec3
---@return alula.Vec3 point the same, or the lowest place above it that is in sight
local function in_sight(body, point)
  local at = body.position
  for _, lift in ipairs { 0, 0.15, 0.4, 0.9 } do
    local raised = point + { 0, lift * at:distance(point), 0 }
    local hit = level.world:sweep(at, raised, 0, { layers = "default" })
    if not hit or hit.point:distance(raised) < 15 then return raised end
  end
  return point
end

---@param course kit.Course
---@param speed? fun(player: kit.Player): number? how fast to fly; by default, flat out
---@return fun(player: kit.Player): alula.PilotGoals goals
return function(course, speed)
  return function(player)
    local body, goal = player.body, course.next(player)
    if not goal then
      return { arrive = course.players.start() and course.players.start().position }
    end
    local toward = goal.position - body.position
    local distance, pace = toward:length(), math.max(body.speed, 10)
    local goals = { speed = math.min(speed and speed(player) or math.huge, FLAT_OUT * pace + 5) }
    local axis = goal.rotation:rotate { 0, 0, -1 }
    local back = math.min(LINE_UP_SHARE * distance, LINE_UP_SECONDS * pace)
    local is_gate = course.traits(goal).label == "goal.gate"
    local point = goal.position - axis * (is_gate and (axis:dot(toward) < 0 and -back or back) or 0)
    goals.seek = in_sight(body, point)
    return goals
  end
end
