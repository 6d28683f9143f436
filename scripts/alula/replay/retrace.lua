-- A pinned stretch of flight, flown again with the same input whenever a number or a file changes.
local History = require "alula.replay.history"
local dry_run = require "alula.sim.dry_run"
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"

---@class alula.Retrace
---@field flown alula.Point[]
---@field retraced? alula.Point[] the latest that is whole
---@field level? alula.Level
---@field private history alula.History
---@field private frames alula.InputFrame[]
---@field private start alula.Snapshot
---@field private start_edits integer
---@field private overrides? alula.Overrides of the latest retrace
---@field private job? {points: alula.Point[], ticks: integer, paused: alula.Snapshot?}
local Retrace = {}
Retrace.__index = Retrace

Retrace.SECONDS = 10

---@param history alula.History
---@return alula.Retrace? retrace nil if nothing has flown
function Retrace.pin(history)
  local sim = history.sim
  local last = sim.state.ticks
  local first = math.max(history:level_start(), last - Retrace.SECONDS * 120)
  local pinned = { history = history, flown = {}, frames = {}, level = sim.state.level }
  for tick = first + 1, last do
    local frame = history.frames[tick]
    table.insert(pinned.frames, {
      values = frame.values,
      pressed = frame.pressed,
      travel = frame.travel,
      events = frame.events,
    })
    pinned.flown[#pinned.flown + 1] = history.points[tick]
  end
  if not pinned.flown[2] then return end
  dry_run.and_undo(sim, function()
    history:seek(first)
    pinned.start, pinned.start_edits = snapshot.take(sim), history.edits
  end)
  return setmetatable(pinned, Retrace)
end

---@param overrides alula.Overrides
---@private
function Retrace:begin(overrides)
  local history = self.history
  snapshot.restore(history.sim, self.start)
  if self.start_edits ~= history.edits then
    history:apply_edits_after(self.start_edits)
    self.start, self.start_edits = snapshot.take(history.sim), history.edits
  end
  self.frames[1].overrides, self.overrides = overrides, overrides
  self.job = { points = {}, ticks = 0 }
end

---Flies more of the retrace. One that has begun is finished before the next starts, so that the
---line still updates while a slider is dragged.
---@param overrides alula.Overrides
---@param seconds number that it may take now
---@return boolean busy
function Retrace:work(overrides, seconds)
  local is_current = overrides == self.overrides and self.start_edits == self.history.edits
  if is_current and not self.job then return false end
  local sim, deadline = self.history.sim, system.now() + seconds
  dry_run.and_undo(sim, function()
    if self.job then
      snapshot.restore(sim, self.job.paused)
    else
      self:begin(overrides)
    end
    local job = assert(self.job)
    repeat
      job.ticks = job.ticks + 1
      sim:tick(self.frames[job.ticks])
      job.points[#job.points + 1] = History.point_of(sim)
    until job.ticks == #self.frames or (job.ticks % 30 == 0 and system.now() > deadline)
    if job.ticks < #self.frames then
      job.paused = snapshot.take(sim)
    else
      self.retraced, self.job = job.points, nil
    end
  end)
  return true
end

return Retrace
