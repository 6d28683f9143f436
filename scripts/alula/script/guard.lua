-- The two ways in which the engine calls a pack's code.
local context = require "alula.base.context"
local stopped_packs = require "alula.script.stopped_packs"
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

---Calls the engine's own code, which may call a pack's. A failure comes back with the stack at which
---it was first raised.
---@param fn function
---@param ... any
---@return boolean finished
---@return any result the function's first, or else the failure
function guard.try(fn, ...)
  local finished, result = watchdog.call(fn, ...)
  if finished then return true, result end
  return false, guard.original(result)
end

---Raises a failure onward, keeping its stack for whoever reports it.
---@param failure alula.Failure
function guard.pass_on(failure)
  passing = guard.original(failure)
  error(failure.error, 0)
end

---What is suspended when a kind's function fails for one object alone, by placement and function.
---@type table<alula.Entry, table<function, table>>
local object_calls = setmetatable({}, { __mode = "k" })

---@param code alula.Code
---@param placement alula.Entry?
---@param fn function
---@param failure alula.Failure
---@param stopped alula.Problem? why its pack has been stopped, if it has
local function report(code, placement, fn, failure, stopped)
  if stopped then
    code.problems:add(stopped, fn)
    return
  end
  failure.asked_at = placement and placement.origin
  failure[#failure + 1] = failure.asked_at --[[@as alula.Frame?]]
  local problem = code.problems:describe(failure, fn)
  local file = code.files[debug.getinfo(fn, "S").source:sub(2)]
  if not file or not problem.pack or problem.pack == file.pack.id then
    code.problems:add(problem, fn)
  elseif placement then
    object_calls[placement] = object_calls[placement] or {}
    object_calls[placement][fn] = {}
    code.problems:add(problem, object_calls[placement][fn])
  else
    -- The mistake is another pack's, so this one's handler runs on.
    code.problems:add(problem)
  end
end

---@param code alula.Code
---@param placement alula.Entry?
---@param fn function
---@param loading alula.File?
---@param outer alula.Context
---@param finished boolean
---@param ... any
---@return boolean finished
---@return any ...
local function conclude(code, placement, fn, loading, outer, finished, ...)
  context.enter(outer)
  code.loading = loading
  if finished and not watchdog.stops[1] then return true, ... end
  local failure = not finished and guard.original(...) or nil
  stopped_packs.settle(failure)
  if not failure then return true, ... end
  report(code, placement, fn, failure, code.stopped[(...).stopped])
  return false
end

---Calls a kind's function for one object. If the pack that placed the object is to blame for a
---failure, only that object loses the function.
---@param code alula.Code
---@param placement alula.Entry?
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function guard.call_for(code, placement, fn, ...)
  local suspended, calls = code.problems.suspended, object_calls[placement]
  if suspended[fn] or calls and suspended[calls[fn]] then return false end
  local loading = code.loading
  code.loading = nil
  local outer = context.enter(code.context)
  return conclude(code, placement, fn, loading, outer, watchdog.enter(fn, ...))
end

---Calls a handler. One that fails is reported, and is not called again until its file is saved or
---a level begins.
---@param code alula.Code
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function guard.call(code, fn, ...)
  return guard.call_for(code, nil, fn, ...)
end

---Calls code whose failure must undo the load in progress: a file, or a kind's `build`.
---@param code alula.Code
---@param scope {loading: alula.File?, stream: alula.Stream, origin: alula.Origin?}
---@param fn function
---@param ... any
---@return any result
function guard.stage(code, scope, fn, ...)
  local loading, stream = code.loading, code.stream
  if scope.loading then stopped_packs.admit(code, scope.loading) end
  code.loading, code.stream = scope.loading, scope.stream
  local outer = context.enter(code.context)
  local finished, result = watchdog.enter(fn, ...)
  context.enter(outer)
  code.loading, code.stream = loading, stream
  local failure = not finished and guard.original(result) or nil
  stopped_packs.settle(failure)
  if not failure then return result end
  failure[#failure + 1] = scope.origin --[[@as alula.Frame?]]
  failure.asked_at = failure.asked_at or scope.origin
  guard.pass_on(failure)
end

return guard
