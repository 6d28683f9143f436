-- Choosing, switching and losing the target of a lock.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"

local targeting = {}

local range = game.tunable("lock_range", 110, { min = 10, max = 200, unit = "m" })
local cone = game.tunable("lock_cone", 0.55, { min = 0.05, max = 1.5, unit = "rad" })
local patience = game.tunable("lock_patience", 1.5, {
  min = 0,
  max = 10,
  unit = "s",
  about = "How long a lock outlasts losing sight of its target",
})
local lock = game.setting("lock", "toggle", { choices = { "toggle", "hold" }, tab = "controls" })

local state = game.level_state("targeting", { unseen = 0 })

---@param target alula.Object
---@return boolean
local function in_sight(target)
  local blocker = level.world:sweep(dragon.body.position, target.position)
  return not blocker or level.owner(blocker.collider) == target
end

---@param widest number radians from the crosshair
---@return {target: alula.Object, off: number, right: number}[] nearest the crosshair first
local function candidates(widest)
  local rig, found = dragon.rig, {}
  local targets = level.all "target"
  for _, warden in ipairs(level.all "warden") do
    if not course.since(warden.id) and warden.state.phase ~= "flee" then
      table.insert(targets, warden)
    end
  end
  for _, target in ipairs(targets) do
    if target.position:distance(dragon.body.position) <= range.value then
      local toward = (target.position - rig.position):normalized()
      local off = math.acos(math.min(1, toward:dot(rig.forward)))
      local right = math.atan2(toward:dot(rig.forward:cross(rig.up)), toward:dot(rig.forward))
      if off <= widest and in_sight(target) then
        table.insert(found, { target = target, off = off, right = right })
      end
    end
  end
  table.sort(found, function(a, b)
    return a.off < b.off
  end)
  return found
end

---What a lock would take now.
---@return alula.Object?
function targeting.best()
  local best = not dragon.stone and not dragon.side_on and candidates(cone.value)[1]
  return best and best.target or nil
end

---The next one to the right, all the way round.
---@return alula.Object?
local function next_target()
  local chosen, least = dragon.target, math.huge
  for _, candidate in ipairs(candidates(math.pi)) do
    local turn = candidate.right % (2 * math.pi)
    if candidate.target ~= dragon.target and turn < least then
      chosen, least = candidate.target, turn
    end
  end
  return chosen
end

---@param dt number
---@return boolean
local function is_lost(dt)
  local target = dragon.target
  if not target or target.removed or course.since(target.id) then return true end
  if target.state.phase == "flee" then return true end
  state.unseen = in_sight(target) and 0 or state.unseen + dt
  return state.unseen > patience.value
    or target.position:distance(dragon.body.position) > 1.5 * range.value
end

---@return boolean
local function is_let_go()
  if input.pressed "hover" or input.pressed "cruise" or input.pressed "land" then return true end
  if lock.value == "hold" then return not input.down "lock" end
  return input.pressed "lock"
end

game.on("tick", function(dt)
  if not dragon.body then return end
  if not dragon.target then
    if input.pressed "lock" or (lock.value == "hold" and input.down "lock") then
      dragon.target, state.unseen = targeting.best(), 0
    end
  elseif is_let_go() or is_lost(dt) then
    dragon.target = nil
  elseif input.pressed "next" then
    dragon.target = next_target()
    dragon.rig:recenter()
  end
end)

return targeting
