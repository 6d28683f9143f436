-- Flies the level unseen, a little in each frame. Between frames the level is as it was.
local dry_run = require "alula.sim.dry_run"
local snapshot = require "alula.sim.snapshot"
local system = require "alula.native.system"

---@class alula.BackgroundRun
---@field is_done? boolean
---@field overhead number seconds that saving and restoring took, in the last slice
---@field private sim alula.Simulation
---@field private step fun(is_first: boolean): boolean? runs one tick; true once there are no more
---@field private paused? alula.Snapshot
local BackgroundRun = {}
BackgroundRun.__index = BackgroundRun

local TICKS_BETWEEN_CLOCKS = 10

---@param sim alula.Simulation
---@param step fun(is_first: boolean): boolean?
---@return alula.BackgroundRun
function BackgroundRun.new(sim, step)
  return setmetatable({ sim = sim, step = step, overhead = 0 }, BackgroundRun)
end

---@param seconds number that its ticks may take now
function BackgroundRun:work(seconds)
  local sim, began, ticking = self.sim, system.processor_time(), 0
  local host = sim.host
  local is_editing, on_event, profile = host.is_editing, host.on_event, host.profile
  host.is_editing, host.profile = false, nil
  dry_run.and_undo(sim, function()
    if self.paused then snapshot.restore(sim, self.paused) end
    local start, ticks = system.processor_time(), 0
    repeat
      self.is_done, ticks = self.step(ticks == 0 and not self.paused), ticks + 1
    until self.is_done
      or ticks % TICKS_BETWEEN_CLOCKS == 0 and system.processor_time() > start + seconds
    ticking = system.processor_time() - start
    self.paused = not self.is_done and snapshot.take(sim) or nil
  end)
  host.is_editing, host.on_event, host.profile = is_editing, on_event, profile
  self.overhead = system.processor_time() - began - ticking
end

return BackgroundRun
