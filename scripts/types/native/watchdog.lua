---@meta alula.native.watchdog

---@class alula.Frame
---@field file string
---@field line integer
---@field name? string

---An error, and the stack where it was raised, innermost first.
---@class alula.Failure
---@field error any
---@field [integer] alula.Frame

---Calls a pack's function, and stops it if it runs for too long.
local watchdog = {}

---Turns the JIT off and starts the timer.
function watchdog.start() end

---Like pcall, but the error is an alula.Failure and nothing can yield across it.
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function watchdog.call(fn, ...) end

---Gives the calls in progress their whole time again.
function watchdog.renew() end

---Raises if recursion through C functions has used too much of the C stack.
function watchdog.check_stack() end

return watchdog
