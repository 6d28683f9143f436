-- Simulating again, for the designer's tools, without the player noticing.
local context = require "alula.base.context"
local snapshot = require "alula.sim.snapshot"

local dry_run = {}

---@param sim alula.Simulation
---@param is_quiet boolean nothing prints, sounds, rumbles or saves
function dry_run.set_quiet(sim, is_quiet)
  sim.host.quiet = is_quiet
  context.set_silent(sim.code.context, not sim.host:is_heard())
end

---@param sim alula.Simulation
---@param work function
function dry_run.silently(sim, work)
  local was_quiet = sim.host.quiet
  dry_run.set_quiet(sim, true)
  work()
  dry_run.set_quiet(sim, was_quiet)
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
