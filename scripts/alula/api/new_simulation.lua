local Simulation = require "alula.sim.simulation"
local environment = require "alula.api.environment"

---Makes a simulation whose packs have the whole API.
---@param options alula.SimulationOptions
---@return alula.Simulation
return function(options)
  return Simulation.new(options, environment)
end
