-- Changes to the program that take effect whole or not at all.
local context = require "alula.base.context"
local definitions = require "alula.script.definitions"
local guard = require "alula.script.guard"
local objects = require "alula.sim.objects"
local program = require "alula.script.program"
local snapshot = require "alula.sim.snapshot"
local state_tables = require "alula.sim.state_tables"
local tuning = require "alula.sim.tuning"
local watchdog = require "alula.native.watchdog"

local transaction = {}

---Drops the files that no root leads to any more, and what lasts only as long as they do.
---@param sim alula.Simulation
function transaction.unload_unreached(sim)
  sim.code:forget_index()
  local reached = sim.code:index().reached
  for name in pairs(sim.code.files) do
    if not reached[name] then
      sim.code.files[name], sim.state.notes[name] = nil, nil
    end
  end
  tuning.drop(sim, function(adjustment)
    return not reached[adjustment.file]
  end)
  tuning.forget_withdrawn(sim)
end

---@param sim alula.Simulation
---@param root string
function transaction.load_root(sim, root)
  watchdog.restart_clock()
  program.load(sim.code, root)
end

---@param sim alula.Simulation
---@param roots string[]
---@param earlier table<string, alula.File> the files as they were
local function apply(sim, roots, earlier)
  for _, root in ipairs(roots) do
    transaction.load_root(sim, root)
  end
  transaction.unload_unreached(sim)
  state_tables.upgrade(sim, earlier)
  definitions.verify(sim.code)
  tuning.verify(sim)
  objects.reconcile(sim)
  local fault = state_tables.remove_foreign(sim)[1]
  if fault then error(fault, 0) end
end

---Calls `prepare`, loads the roots that it returns and brings the level into line with the result.
---@param sim alula.Simulation
---@param prepare fun(): string[]
---@return alula.Problem? problem if there is one, nothing has changed
function transaction.run(sim, prepare)
  -- So that only this change is blamed for what is found afterwards.
  state_tables.audit(sim)
  local before, outer = snapshot.take(sim), context.enter(sim.code.context)
  local finished, failure = watchdog.load(function()
    apply(sim, prepare(), before.tables[sim.code.files])
  end)
  context.enter(outer)
  sim.code.staged_texts = {}
  if finished then return end
  local problem = sim.code.problems:describe(guard.original(failure))
  problem.from_loading = true
  snapshot.restore(sim, before)
  return problem
end

return transaction
