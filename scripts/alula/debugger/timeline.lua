-- The ticks that the debugger can go back through: their input, and now and then a snapshot.
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"

---@class alula.Checkpoint
---@field tick integer
---@field snapshot alula.Snapshot
---@field restore_problems fun()

---@class alula.Timeline
---@field present integer the latest tick that has run; the simulation may be behind it
---@field frames table<integer, alula.InputFrame> by tick
---@field private sim alula.Simulation
---@field private checkpoints alula.Checkpoint[]
---@field private nearby? alula.Checkpoint where the latest search began, for the next one
---@field private next_at number the processor time before which no snapshot is taken
local Timeline = {}
Timeline.__index = Timeline

local TICKS_KEPT, TICKS_BETWEEN_SNAPSHOTS = 10 * 60 * 120, 600

-- Snapshots are spaced so that they take at most this share of the processor's time.
local SHARE_OF_TIME = 0.015

---History begins at the simulation's present.
---@param sim alula.Simulation
---@return alula.Timeline
function Timeline.new(sim)
  local timeline = { sim = sim, present = sim.state.ticks, frames = {}, checkpoints = {} }
  setmetatable(timeline, Timeline):add_checkpoint()
  return timeline
end

---@return alula.Checkpoint
---@private
function Timeline:take()
  local sim = self.sim
  return {
    tick = sim.state.ticks,
    snapshot = snapshot.take(sim),
    restore_problems = sim.code.problems:save(),
  }
end

---Call this after any change that no input made.
function Timeline:add_checkpoint()
  local began, checkpoints = system.processor_time(), self.checkpoints
  self:forget_after(self.sim.state.ticks - 1)
  table.insert(checkpoints, self:take())
  self.next_at = began + (system.processor_time() - began) / SHARE_OF_TIME
  while checkpoints[2] and checkpoints[2].tick <= self.present - TICKS_KEPT do
    for tick = table.remove(checkpoints, 1).tick, checkpoints[1].tick do
      self.frames[tick] = nil
    end
  end
end

---Drops the later snapshots, since the ticks after this one are about to run again and may differ.
---@param tick integer
function Timeline:forget_after(tick)
  local checkpoints = self.checkpoints
  while checkpoints[1] and checkpoints[#checkpoints].tick > tick do
    table.remove(checkpoints)
  end
  if self.nearby and self.nearby.tick > tick then self.nearby = nil end
end

---@param frame alula.InputFrame of the tick that has just run for the first time
function Timeline:add(frame)
  self.present = self.sim.state.ticks
  self.frames[self.present] = frame
end

---@return boolean whether it is time for a snapshot
function Timeline:is_checkpoint_due()
  return self.sim.state.ticks % TICKS_BETWEEN_SNAPSHOTS == 0
    and system.processor_time() >= self.next_at
end

---@return integer tick the earliest that can be run again
function Timeline:first()
  return self.checkpoints[1].tick + 1
end

---@param tick integer
---@return alula.Checkpoint latest before that tick
function Timeline:checkpoint_before(tick)
  local found = self.checkpoints[1]
  for _, checkpoint in ipairs(self.checkpoints) do
    if checkpoint.tick < tick then found = checkpoint end
  end
  return found
end

---Puts the simulation just before that tick.
---@param tick integer
function Timeline:go_before(tick)
  local sim, from, nearby = self.sim, self:checkpoint_before(tick), self.nearby
  if nearby and nearby.tick < tick and nearby.tick > from.tick then from = nearby end
  snapshot.restore(sim, from.snapshot)
  from.restore_problems()
  for next_tick = from.tick + 1, tick - 1 do
    sim:tick(self.frames[next_tick])
  end
  if from.tick < tick - 1 then self.nearby = self:take() end
end

return Timeline
