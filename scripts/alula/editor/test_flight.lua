-- A flight that is made from the editor. It is kept, and flown again with the same input as the level
-- changes.
local BackgroundRun = require "alula.editor.background_run"
local ghost = require "alula.ghost"
local snapshot = require "alula.sim.snapshot"

---@class alula.TestFlight
---@field points alula.Vec3[] as flown
---@field retraced? alula.Vec3[] with the level as it is now
---@field samples string[] a ghost's
---@field seconds? number that the course took, if it was flown from the start to the finish
---@field ticks integer
---@field private sim alula.Simulation
---@field private frames alula.InputFrame[]
---@field private pose? alula.BodyOptions where it began, unless that was the level's start
---@field private before alula.Snapshot
---@field private run? alula.BackgroundRun
---@field private overhead number
---@field private revision? integer of the level that `run` is flying
local TestFlight = {}
TestFlight.__index = TestFlight

local TICKS_A_POINT, TICKS_A_SAMPLE, MOST_TICKS = 12, 24, 10 * 60 * 120

-- The time that a retrace may take in each frame. If its snapshots alone would take longer than a
-- drag allows, it waits until the drag ends.
local SECONDS_IN_A_DRAG, SECONDS_AT_REST = 0.005, 0.02

---@param sim alula.Simulation
---@param pose? alula.BodyOptions
local function put_body(sim, pose)
  local body = sim:watched_body()
  if not (body and pose) then return end
  body:set {
    position = pose.position,
    yaw = pose.yaw,
    pitch = pose.pitch,
    roll = 0,
    speed = body.speed,
  }
end

---@param sim alula.Simulation with its level as it starts
---@param pose? alula.BodyOptions
---@return alula.TestFlight
function TestFlight.begin(sim, pose)
  local self = { sim = sim, pose = pose, before = snapshot.take(sim), overhead = 0, ticks = 0 }
  self.frames, self.points, self.samples = {}, {}, {}
  put_body(sim, pose)
  return setmetatable(self, TestFlight)
end

---@param frame alula.InputFrame
function TestFlight:after_tick(frame)
  local body = self.sim:watched_body()
  local ticks = self.sim.state.ticks - self.before.tables[self.sim.state].ticks
  -- The designer's tools can rewind, and what was flown after that moment then no longer counts.
  for _, kept in ipairs {
    { self.frames, 1 },
    { self.points, TICKS_A_POINT },
    { self.samples, TICKS_A_SAMPLE },
  } do
    for i = #kept[1], math.max(0, math.ceil((ticks - 1) / kept[2])) + 1, -1 do
      kept[1][i] = nil
    end
  end
  self.ticks = ticks
  if ticks < 1 or ticks > MOST_TICKS then return end
  self.frames[#self.frames + 1] = frame
  if body and ticks % TICKS_A_POINT == 1 then table.insert(self.points, body.position) end
  if body and ticks % TICKS_A_SAMPLE == 1 and not self.seconds then
    table.insert(self.samples, ghost.sample(body))
  end
end

---@param event string
function TestFlight:hear(event)
  local finishes = event:find(":would_end$") or event:find(":finished$")
  if finishes and not self.pose then self.seconds = self.seconds or (self.ticks + 1) / 120 end
end

---Puts the level back as it was before the flight.
function TestFlight:finish()
  snapshot.restore(self.sim, self.before)
  self.before = nil
end

---@param revision integer of the level
---@return boolean whether a new retrace is about to begin
function TestFlight:is_stale(revision)
  return not self.run and self.revision ~= revision
end

---@param revision integer of the level; a retrace that has begun is finished first
---@param is_dragging boolean
---@return boolean is_busy
function TestFlight:retrace(revision, is_dragging)
  if not (self.run or self:is_stale(revision)) then return false end
  if is_dragging and self.overhead > SECONDS_IN_A_DRAG then return true end
  if not self.run then
    local sim, points, ticks, level = self.sim, {}, 0, self.sim.state.level
    self.revision = revision
    self.run = BackgroundRun.new(sim, function(is_first)
      if is_first then put_body(sim, self.pose) end
      ticks = ticks + 1
      sim:tick(self.frames[ticks])
      local body = sim:watched_body()
      if body and ticks % TICKS_A_POINT == 1 then
        table.insert(points, body.position)
        -- The new line replaces the old one point by point.
        self.retraced = self.retraced or {}
        self.retraced[#points] = body.position
      end
      if ticks < #self.frames and sim.state.level == level then return false end
      self.retraced = points
      return true
    end)
  end
  self.run:work(is_dragging and SECONDS_IN_A_DRAG or SECONDS_AT_REST)
  self.overhead, self.run = self.run.overhead, not self.run.is_done and self.run or nil
  return true
end

---@param spacing number metres
---@return {position: alula.Vec3, direction: alula.Vec3}[] places along the line that was flown
function TestFlight:places(spacing)
  local places, gone = {}, 0
  for i = 2, #self.points do
    local from, to = self.points[i - 1], self.points[i]
    local length = from:distance(to)
    while length < 40 and gone + length >= (#places + 1) * spacing do
      local position = from:lerp(to, ((#places + 1) * spacing - gone) / length)
      table.insert(places, { position = position, direction = (to - from) / length })
    end
    gone = gone + (length < 40 and length or 0)
  end
  return places
end

return TestFlight
