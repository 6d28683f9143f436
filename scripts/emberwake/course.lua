-- A level's goals, in the order of placing, and its clock: `require "emberwake:course"`.
-- An object is a goal if its kind's `build` returns a `goal`.
local game = require "alula.game"
local level = require "alula.level"

local course = {}

---@class emberwake.Goal
---@field label string the text under its marker
---@field advice? fun(goal: alula.Object): string?, table? a prompt, and the values that it names
---@field detour? fun(goal: alula.Object): alula.Vec3?, string? somewhere to go first, and its label
---@field share? fun(goal: alula.Object): number how much of it is done, from 0 to 1
---@field may_skip? fun(): boolean whether reaching a later goal will do instead

---@class emberwake.Outcome
---@field level string
---@field seconds number
---@field timed boolean
---@field failed? boolean the time ran out
---@field medal? "gold"|"silver"|"bronze"

---@class emberwake.Course
---@field goals alula.Object[]
---@field done table<string, number> when each goal was reached, by its id
---@field trial boolean
---@field earlier number seconds played before the level was resumed
---@field outcome? emberwake.Outcome
---@field deferred? {failed: boolean?} it would have ended, but a designer is building it
local state = game.state("course", { goals = {}, done = {}, trial = false, earlier = 0 })
course.state = state

course.MEDALS = { "gold", "silver", "bronze" }

-- Scripts can add and remove goals at any time.
local TICKS_BETWEEN_SURVEYS = 60

---Whether the clock shows, and every gate counts.
---@return boolean
function course.is_timed()
  return state.trial or level.all("timer")[1] ~= nil
end

---@return number
function course.seconds()
  return state.outcome and state.outcome.seconds or state.earlier + level.time
end

---@return alula.Object? goal nil once all have been reached
function course.next()
  for _, goal in ipairs(state.goals) do
    if not state.done[goal.id] and not goal.removed then return goal end
  end
end

---@param id string
---@return number? seconds since that goal was reached, if it has been
function course.since(id)
  return state.done[id] and level.time - state.done[id]
end

---Whether something that is there only `after` one goal, or only `before` another, is there now.
---@param options {after: string?, before: string?}
---@return boolean
function course.allows(options)
  return not state.done[options.before or ""]
    and (not options.after or state.done[options.after] ~= nil)
end

local read_traits = game.checker(function(goal)
  assert(type(goal) == "table", "the `goal` that `build` returns must be a table")
  assert(type(goal.label) == "string", "a goal's label must be a string")
  for _, key in ipairs { "advice", "detour", "share", "may_skip" } do
    assert(
      not goal[key] or type(goal[key]) == "function",
      "a goal's " .. key .. " must be a function"
    )
  end
end, "a goal")

local PLAIN_GOAL = { label = "goal.plain" }

---What a goal's kind says of it, or a plain label if that makes no sense.
---@param goal alula.Object
---@return emberwake.Goal
function course.traits(goal)
  return game.accept(read_traits, goal.parts.goal, goal) or PLAIN_GOAL
end

---Whether it is still to be reached, and no earlier goal stands in its way.
---@param object alula.Object
---@return boolean
function course.is_open(object)
  for _, goal in ipairs(state.goals) do
    if not state.done[goal.id] and not goal.removed then
      if goal == object then return not state.outcome end
      local may_skip = course.traits(goal).may_skip
      local finished, allowed = true, false
      if may_skip then
        finished, allowed = game.try(may_skip)
      end
      if not (finished and allowed) then return false end
    end
  end
  return false
end

---@param seconds number
---@return string?
local function medal_for(seconds)
  local medals = level.all("medals")[1]
  for _, medal in ipairs(course.MEDALS) do
    if medals and seconds <= medals.options[medal] then return medal end
  end
end

---@param failed? boolean
function course.finish(failed)
  if state.outcome or state.deferred and game.designing then return end
  failed = failed and true or nil
  if game.designing then
    state.deferred = { failed = failed }
    game.emit "would_end"
    return
  end
  local outcome = { level = level.name, seconds = course.seconds(), timed = course.is_timed() }
  if outcome.timed and not failed then outcome.medal = medal_for(outcome.seconds) end
  outcome.failed, state.outcome = failed, outcome
  game.emit(failed and "ran_out" or "finished", outcome)
end

local read_goal = game.checker("object", "course.reach: the goal")

---Marks a goal as reached. Reaching the last of them finishes the level.
---@param object alula.Object
function course.reach(object)
  if state.done[read_goal(object).id] then return end
  for _, goal in ipairs(course.is_open(object) and state.goals or {}) do
    if goal == object then break end
    state.done[goal.id] = state.done[goal.id] or level.time
  end
  state.done[object.id] = level.time
  game.emit("reached", { goal = object, position = object.position })
  if object.parts.goal and not course.next() then course.finish() end
end

local function survey()
  state.goals = {}
  for _, object in ipairs(level.all()) do
    if object.parts.goal then table.insert(state.goals, object) end
  end
  if state.deferred and not state.deferred.failed and course.next() then state.deferred = nil end
  game.emit "surveyed"
end

game.on("level_start", function()
  state.done, state.earlier, state.outcome, state.deferred = {}, 0, nil, nil
  survey()
end)

game.on("tick", function()
  if game.ticks % TICKS_BETWEEN_SURVEYS == 0 then survey() end
  if state.deferred then course.finish(state.deferred.failed) end
end)

game.on("alula:reloaded", survey)

return course
