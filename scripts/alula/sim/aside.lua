-- Simulating again, for the designer's tools, without the player noticing.
local audio = require "alula.native.audio"
local snapshot = require "alula.sim.snapshot"

local aside = {}

---Nothing in `work` prints, sounds, rumbles or saves.
---@param sim alula.Simulation
---@param work function
function aside.quietly(sim, work)
  local was_quiet = sim.quiet
  sim.quiet = true
  audio.mute(true)
  work()
  sim.quiet = was_quiet
  audio.mute(was_quiet == true)
end

---The same, and afterwards the simulation is as it was.
---@param sim alula.Simulation
---@param work function
function aside.undone(sim, work)
  local present, input, mode = snapshot.take(sim), sim.input, sim.tracked_mode
  aside.quietly(sim, work)
  snapshot.restore(sim, present)
  sim.input, sim.tracked_mode = input, mode
end

return aside
