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

---Raises a failure onward, keeping its stack for whoever reports it.
---@param failure alula.Failure
function guard.pass_on(failure)
  passing = guard.original(failure)
  error(failure.error, 0)
end

---@param code alula.Code
---@param fn function
---@param loading alula.File?
---@param outer alula.Context
---@param finished boolean
---@param ... any
---@return boolean finished
---@return any ...
local function conclude(code, fn, loading, outer, finished, ...)
  context.enter(outer)
  code.loading = loading
  if finished and not watchdog.stops[1] then return true, ... end
  local failure = not finished and guard.original(...) or nil
  stopped_packs.settle(failure)
  if not failure then return true, ... end
  code.problems:add(code.stopped[(...).stopped] or code.problems:describe(failure, fn), fn)
  return false
end

---Calls a handler. One that fails is reported, and is not called again until its file is saved.
---@param code alula.Code
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function guard.call(code, fn, ...)
  if code.problems.suspended[fn] then return false end
  local loading = code.loading
  code.loading = nil
  return conclude(code, fn, loading, context.enter(code.context), watchdog.enter(fn, ...))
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
