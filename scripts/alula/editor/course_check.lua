-- Sends the game's computer pilot round the course, to find goals that it cannot reach and to propose
-- medal times. A game takes part by honouring `pilot` in level.data, and emitting `reached`.
local BackgroundRun = require "alula.editor.background_run"
local levels = require "alula.sim.levels"
local transform = require "alula.editor.transform"

---@class alula.CourseCheck
---@field goals string[] ids, in order
---@field missed table<string, true> by id: the pilot never got there
---@field misses integer
---@field visited table<string, true> it got there, but the goal asks for more than flying through
---@field visits integer
---@field passed integer how many goals have been reached or given up
---@field points alula.Vec3[]
---@field seconds? number that it took, once it has reached every goal
---@field problem? string
---@field run alula.BackgroundRun
---@field private sim alula.Simulation
---@field private next integer among `goals`
---@field private deadline? number
---@field private has_arrived? boolean at the next goal
---@field private is_finished? boolean
local CourseCheck = {}
CourseCheck.__index = CourseCheck

-- A goal is given up after this many seconds, and the time that it takes to get there at this speed.
local PATIENCE, SLOWEST = 30, 12

-- Any goal but a gate may need landing on, riding or fighting. Once the pilot is this near to one, it
-- has this long to reach it.
local GATE, NEAR, SECONDS_ON_ARRIVAL = "goal.gate", 25, 4

local LONGEST, TICKS_A_POINT = 30 * 60, 12

---Each medal's time, as a multiple of the pilot's.
local MEDALS = { gold = 1.15, silver = 1.4, bronze = 1.9 }

---@private
function CourseCheck:advance()
  self.passed, self.deadline, self.has_arrived = self.passed + 1, nil, false
  for _ = 1, #self.goals do
    self.next = self.next % #self.goals + 1
    local id = self.goals[self.next]
    if not (self.missed[id] or self.visited[id]) then return end
  end
end

---@param event string
---@param data any
---@private
function CourseCheck:hear(event, data)
  if type(data) ~= "table" or (data.player or 1) ~= 1 then return end
  if event:find(":reached$") and data.goal and data.goal.id == self.goals[self.next] then
    self:advance()
  end
  if event:find(":finished$") then self.is_finished = true end
  if event:find(":ran_out$") then self.problem = "the pilot ran out of time" end
end

---Takes the goal out of this run, so that the pilot goes on to the next from there.
---@param goal? alula.Object
---@param body alula.Body
---@private
function CourseCheck:give_up(goal, body)
  local id = self.goals[self.next]
  if self.has_arrived then
    self.visited[id], self.visits = true, self.visits + 1
  else
    self.missed[id], self.misses = true, self.misses + 1
  end
  self:advance()
  local following = self.sim.state.level.objects[self.goals[self.next]]
  if not goal then return end
  local from = goal.position
  goal:remove()
  if
    not following
    or following.removed
    or self.sim.state.level.world:nearest(from, 4 * body.radius)
  then
    return
  end
  body:set {
    position = from,
    yaw = (following.position - from):angles(),
    pitch = 0,
    speed = math.max(body.speed, 20),
  }
end

---@param body alula.Body
---@param goal alula.Object
---@return boolean
local function is_beside(body, goal)
  if type(goal.parts.goal) == "table" and goal.parts.goal.label == GATE then return false end
  local low, high = transform.bounds(goal)
  return body.position:distance(goal.position)
    < NEAR + (low and high and low:distance(high) / 2 or 0)
end

---@param name string of the level
---@param is_first boolean
---@return boolean is_done
---@private
function CourseCheck:step(name, is_first)
  local sim = self.sim
  if is_first and not levels.start(sim, name, { pilot = true, trial = true }) then
    self.problem = "the level does not start"
  end
  local level = sim.state.level
  function sim.host.on_event(event, data)
    self:hear(event, data)
  end
  sim:tick()
  local body, seconds = sim:watched_body(), level and level.ticks / 120
  if not body then
    self.problem = self.problem or "nothing flies in this level; does it have a start?"
  end
  if self.problem or not (body and level) or sim.state.level ~= level then return true end
  if level.ticks % TICKS_A_POINT == 1 then table.insert(self.points, body.position) end
  local goal = level.objects[self.goals[self.next]]
  self.deadline = self.deadline
    or seconds + (goal and PATIENCE + goal.position:distance(body.position) / SLOWEST or 0)
  if
    goal
    and not self.has_arrived
    and level.ticks % TICKS_A_POINT == 0
    and is_beside(body, goal)
  then
    self.has_arrived, self.deadline = true, seconds + SECONDS_ON_ARRIVAL
  end
  if seconds > self.deadline and not self.is_finished then self:give_up(goal, body) end
  if self.is_finished and self.misses + self.visits == 0 then self.seconds = seconds end
  if seconds > LONGEST then self.problem = "the pilot had not finished after half an hour" end
  return self.is_finished
    or self.problem ~= nil
    or self.misses + self.visits > 0 and self.passed >= #self.goals
end

---@param sim alula.Simulation
---@param name string of the level
---@param goals string[]
---@return alula.CourseCheck
function CourseCheck.begin(sim, name, goals)
  local self =
    { sim = sim, goals = goals, missed = {}, misses = 0, passed = 0, next = 1, points = {} }
  self.visited, self.visits = {}, 0
  self.run = BackgroundRun.new(sim, function(is_first)
    return self:step(name, is_first)
  end)
  return setmetatable(self, CourseCheck)
end

---@return table<string, number>? medals
function CourseCheck:medals()
  local medals = {}
  for medal, multiple in pairs(MEDALS) do
    medals[medal] = self.seconds and math.ceil(self.seconds * multiple)
  end
  return self.seconds and medals
end

---@return string
function CourseCheck:summary()
  if not self.run.is_done then
    return ("Checking goal %d of %d…"):format(self.next, #self.goals)
  end
  if self.problem then return "Check failed: " .. self.problem .. "." end
  if self.seconds then return ("The pilot reached every goal, in %.1f s."):format(self.seconds) end
  local missed = self.misses == 0 and "The pilot got to every goal."
    or ("The pilot could not reach %d of %d goals."):format(self.misses, #self.goals)
  local visited = " %d of the goals ask for more than flying through, so it cannot propose medals."
  return missed .. (self.visits > 0 and visited:format(self.visits) or "")
end

return CourseCheck
