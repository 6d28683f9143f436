---@meta alula.native.tracer

---Tells the debugger of the lines that packs run, and of their errors.
local tracer = {}

---Is given `thread, main_thread, file, line, count, depth, call, is_resumed`. `count` is how often the line has been
---reported since `reset_counts`. `depth` counts the packs' functions on the stack, and `call` tells
---one call from another. `is_resumed` means that a call has returned to the middle of the line.
---@alias alula.LineHandler function

---Both handlers run on a thread of their own, and nothing is reported while they do.
---@param on_line alula.LineHandler
---@param on_error fun(thread: thread, main: thread, error: any) for an error that a guard will catch
function tracer.attach(on_line, on_error) end

---Lines are counted unless this is "nothing", which costs nothing.
---@param what "nothing"|"marked"|"all"
function tracer.trace(what) end

---@param file string
---@param line integer
---@param is_marked boolean
function tracer.mark(file, line, is_marked) end

function tracer.reset_counts() end

---Makes the guards wait, or go on. Either gives the calls in progress their whole time again.
---@param is_held boolean
function tracer.hold_clock(is_held) end

return tracer
