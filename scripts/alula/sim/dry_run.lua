-- Simulating again, for the designer's tools, without the player noticing.
local context = require "alula.base.context"
local snapshot = require "alula.sim.snapshot"

local dry_run = {}

---Nothing in `work` prints, sounds, rumbles or saves.
---@param sim alula.Simulation
---@param work function
function dry_run.silently(sim, work)
  local was_quiet = sim.host.quiet
  sim.host.quiet = true
  context.set_silent(sim.code.context, true)
  work()
  sim.host.quiet = was_quiet
  context.set_silent(sim.code.context, not sim.host:is_heard())
end

---The same, and afterwards the simulation is as it was.
---@param sim alula.Simulation
---@param work function
function dry_run.and_undo(sim, work)
  local present, input, mode = snapshot.take(sim), sim.input, sim.tracked_mode
  dry_run.silently(sim, work)
  snapshot.restore(sim, present)
  sim.input, sim.tracked_mode = input, mode
end

return dry_run
