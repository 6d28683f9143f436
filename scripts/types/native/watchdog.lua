---@meta alula.native.watchdog

---@class alula.Frame
---@field file string
---@field line integer
---@field name? string

---An error, and the stack where it was raised, innermost first.
---@class alula.Failure
---@field error any
---@field stopped? string the pack whose call it was, if that has been stopped altogether
---@field replacement? alula.Entry the kind that failed, if it replaces the one that was placed
---@field asked_at? alula.Origin the placement of the object that it was called for
---@field [integer] alula.Frame

---A pack that may run no more.
---@class alula.Stop
---@field id string
---@field environment table the one that was admitted
---@field reason string
---@field leaked boolean

---Calls a pack's function, and stops it if it takes too much time or memory.
---@class alula.native.watchdog
---@field stops alula.Stop[] it adds to this list; remove each one that has been dealt with
local watchdog = {}

---Turns the JIT off and starts the timer.
function watchdog.start() end

---Like pcall, but the error is an alula.Failure and nothing can yield across it.
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function watchdog.call(fn, ...) end

---The same, for what a pack has handed over. If that is a function of the engine's, the first pack
---that it calls into answers for all of it.
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function watchdog.enter(fn, ...) end

---Like `call`, with the longer time limit of loading for all that it calls.
---@param fn function
---@param ... any
---@return boolean finished
---@return any ...
function watchdog.load(fn, ...) end

---Sets the function that is called five times a second during a long `load`. It interrupts other
---code at any instruction, so it must leave the simulation alone. Its time is not counted, and an
---error from it fails the load.
---@param callback? fun(seconds: number, pack_id: string?) the time so far, and whose code is running
function watchdog.on_progress(callback) end

---Makes the functions of an environment a pack's, and lets that pack run if it was stopped. Each
---environment has its own account of time and memory.
---@param environment table
---@param id string
function watchdog.admit(environment, id) end

---Makes the functions of a further environment those of the same pack.
---@param adopted table
---@param environment table that has been admitted
function watchdog.adopt(adopted, environment) end

---Takes one tick's share off the time that each pack has spent in slow calls.
function watchdog.next_tick() end

---Names the file that gets the id of a pack whose stall ends the run.
---@param path string
function watchdog.note_stalls(path) end

---For tests, once it has started: lowers the limit on what packs may hold together.
---@param megabytes integer
function watchdog.limit_memory(megabytes) end

---Gives the calls in progress their whole time again.
function watchdog.restart_clock() end

---Raises if recursion through C functions has used too much of the C stack.
function watchdog.check_stack() end

return watchdog
