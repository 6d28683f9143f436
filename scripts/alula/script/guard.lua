-- The two ways in which the engine calls a pack's code.
local halts = require "alula.script.halts"
local watchdog = require "alula.native.watchdog"

local guard = {}

---The latest failure that was raised onward as a plain error, whose stack is the one to show.
---@type alula.Failure?
local passing

---@param failure alula.Failure
---@return alula.Failure
function guard.original(failure)
  local original = passing
  passing = nil
  return original and rawequal(original.error, failure.error) and original or failure
end

---Raises a failure onward, keeping its stack for whoever reports it.
---@param failure alula.Failure
function guard.pass_on(failure)
  passing = guard.original(failure)
  error(failure.error, 0)
end

---@param sim alula.Simulation
---@param fn function
---@param loading alula.File?
---@param finished boolean
---@param ... any
---@return boolean finished
---@return any ...
local function conclude(sim, fn, loading, finished, ...)
  sim.loading = loading
  if finished and not watchdog.halts[1] then return true, ... end
  local failure = not finished and guard.original(...) or nil
  halts.settle(sim, failure)
  if not failure then return true, ... end
  sim.problems:add(halts.problem_of(sim, (...).halted) or sim.problems:describe(failure, fn), fn)
  return false
end

local last_tick

---Calls a handler. One that fails is reported, and is not called again until its file is saved.
---@param sim alula.Simulation
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function guard.call(sim, fn, ...)
  if sim.problems.suspended[fn] then return false end
  if sim.drawing or sim.state.ticks ~= last_tick then
    last_tick = sim.state.ticks
    watchdog.forgive()
  end
  local loading = sim.loading
  sim.loading = nil
  return conclude(sim, fn, loading, watchdog.enter(fn, ...))
end

---Calls code whose failure must undo the load in progress: a file, or a kind's `build`.
---@param sim alula.Simulation
---@param scope {loading: alula.File?, stream: alula.Stream, origin: alula.Origin?}
---@param fn function
---@param ... any
---@return any result
function guard.stage(sim, scope, fn, ...)
  local loading, stream = sim.loading, sim.stream
  if scope.loading then halts.admit(sim, scope.loading) end
  sim.loading, sim.stream = scope.loading, scope.stream
  local finished, result = watchdog.enter(fn, ...)
  sim.loading, sim.stream = loading, stream
  local failure = not finished and guard.original(result) or nil
  halts.settle(sim, failure)
  if not failure then return result end
  failure[#failure + 1] = scope.origin --[[@as alula.Frame?]]
  failure.asked_at = failure.asked_at or scope.origin
  guard.pass_on(failure)
end

return guard
