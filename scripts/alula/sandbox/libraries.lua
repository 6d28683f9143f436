-- Lua's standard libraries, made anew for each pack. Whatever needs the system is left out.
local basics = require "alula.sandbox.basics"
local check = require "alula.base.check"
local new_os = require "alula.sandbox.os"
local table_clear = require "table.clear"
local traversal = require "alula.sandbox.traversal"
local utf8 = require "alula.native.utf8"
local view = require "alula.base.view"
local watchdog = require "alula.native.watchdog"

local libraries = {}

local LONGEST_LINE, FRAMES_SHOWN, TICKS_PER_SECOND = 10000, 20, 120

---@param fn function
---@return function
function libraries.checking_stack(fn)
  return function(...)
    watchdog.check_stack()
    return fn(...)
  end
end

---@param finished boolean
---@param ... any
---@return any ...
local function results_of(finished, ...)
  if not finished then error(..., 0) end
  return ...
end

---@param t table
---@param visit function
---@return any first result that is not nil
local function foreach(t, visit)
  for key, value in basics.pairs(t) do
    local result = visit(key, value)
    if result ~= nil then return result end
  end
end

---@param list table
---@param visit function
---@return any first result that is not nil
local function foreachi(list, visit)
  for i = 1, #list do
    local result = visit(i, list[i])
    if result ~= nil then return result end
  end
end

---A level counts from the caller of a function here, as it does from the caller of Lua's own.
---@param level any
---@return integer
local function own_level(level)
  return math.min(math.max(tonumber(level) or 1, 0), 1000) + 1
end

local function do_nothing() end

---Names and places only: no functions, locals, upvalues or hooks.
local DEBUG = { gethook = do_nothing, sethook = do_nothing, getmetatable = basics.getmetatable }

---@param value any only a table's can be changed
---@param metatable? table
---@return any
function DEBUG.setmetatable(value, metatable)
  return type(value) == "table" and basics.setmetatable(value, metatable) or value
end

---Libraries ask which Lua this is. The answer is the same on every machine.
local JIT = { version = "LuaJIT 2.1.0", version_num = 20100, os = "Other", arch = "x64" }
JIT.on, JIT.off, JIT.flush = do_nothing, do_nothing, do_nothing

---@return boolean
function JIT.status()
  return false
end

---@param where function|integer
---@return table?
function DEBUG.getinfo(where)
  local is_function = type(where) == "function"
  return (debug.getinfo(is_function and where or own_level(where), is_function and "Su" or "Slnu"))
end

---@param message any
---@param level? integer
---@return any
function DEBUG.traceback(message, level)
  if type(message) == "thread" then return DEBUG.traceback(level) end
  if message ~= nil and type(message) ~= "string" then return message end
  local lines = { (message and message .. "\n" or "") .. "stack traceback:" }
  for at = own_level(level), own_level(level) + FRAMES_SHOWN do
    local frame = debug.getinfo(at, "Sln")
    if frame and frame.currentline > 0 and not frame.source:find("^@alula/") then
      local name = frame.name and (" in function '%s'"):format(frame.name) or ""
      table.insert(lines, ("\t%s:%d:%s"):format(frame.short_src, frame.currentline, name))
    end
  end
  return table.concat(lines, "\n")
end

---What differs from Lua's own, by library.
local CHANGES = {
  bit = {},
  coroutine = {},
  math = { mod = math.fmod },
  string = { gfind = string.gmatch },
  table = {
    clear = table_clear,
    concat = function(list, ...)
      return table.concat(view.as_list(list), ...)
    end,
    foreach = foreach,
    foreachi = foreachi,
    insert = function(list, ...)
      if traversal.is_watched[list] then
        traversal.note_key(list, #list + 1)
        if select("#", ...) > 1 then traversal.note_key(list, (...)) end
      end
      return table.insert(list, ...)
    end,
    move = function(from, first, last, at, to)
      traversal.release(to or from)
      return table.move(from, first, last, at, to)
    end,
    pack = function(...)
      return { n = select("#", ...), ... }
    end,
    unpack = basics.unpack,
  },
}

---@param ... table
---@return table
local function merged(...)
  local all = {}
  for _, library in ipairs { ... } do
    for name, value in pairs(library) do
      all[name] = value
    end
  end
  return all
end

---Only writing, which goes where `print` does, a line at a time.
---@param print fun(line: string)
---@return table
local function new_io(print)
  local file, pending = {}, ""
  function file.flush()
    if pending ~= "" then print(pending) end
    pending = ""
    return true
  end
  function file.write(_, ...)
    for i = 1, select("#", ...) do
      local text = select(i, ...)
      pending = pending
        .. (type(text) == "number" and text or check.value(text, "string", "io.write: the text"))
    end
    if #pending > LONGEST_LINE then file.flush() end
    local lines, rest = pending:match("^(.*)\n(.*)$")
    if lines then
      pending = rest
      print(lines)
    end
    return file
  end
  ---@param ... any
  ---@return table file
  local function write(...)
    return file:write(...)
  end
  return { stdout = file, stderr = file, write = write, flush = file.flush }
end

---@param library table the pack's copy of `coroutine`
---@param own alula.OwnServices
local function guard_coroutines(library, own)
  local births = setmetatable({}, { __mode = "k" })
  function library.create(fn)
    local thread = coroutine.create(fn)
    births[thread] = own.now()
    return thread
  end
  local create = library.create
  -- Each coroutine has a Lua stack of its own, so only the C stack bounds their nesting.
  local resume = libraries.checking_stack(function(thread, ...)
    if births[thread] then own.before_resume(births[thread]) end
    return coroutine.resume(thread, ...)
  end)
  library.resume = resume
  -- The real one adds a place to an error at every level, which takes seconds in deep recursion.
  function library.wrap(fn)
    local thread = create(fn)
    return function(...)
      return results_of(resume(thread, ...))
    end
  end
end

---@param own alula.OwnServices
---@return table<string, table>
function libraries.new(own)
  local made = {
    debug = merged(DEBUG),
    jit = merged(JIT),
    io = new_io(own.print),
    os = new_os(function()
      return own.now() / TICKS_PER_SECOND
    end),
    utf8 = merged(utf8),
  }
  for name, changes in pairs(CHANGES) do
    made[name] = merged(_G[name], changes)
  end
  guard_coroutines(made.coroutine, own)
  made.string.note_locals = nil -- see script/top_level.lua
  made.math.random, made.math.randomseed = own.random, own.randomseed
  return made
end

return libraries
