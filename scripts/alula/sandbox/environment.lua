-- The environment of a pack's files: an allow-list, with copies of the safe libraries.
local bytecode = require "alula.sandbox.bytecode"
local check = require "alula.base.check"
local portable = require "alula.base.portable"
local printable = require "alula.base.printable"
local traversal = require "alula.sandbox.traversal"
local view = require "alula.base.view"
local watchdog = require "alula.native.watchdog"

local sandbox = {}

---@param fn function
---@return function
local function checking_stack(fn)
  return function(...)
    watchdog.check_stack()
    return fn(...)
  end
end

local prepared = false

---Closes the doors that all Lua in the process shares. Call it before running any pack's code.
function sandbox.prepare()
  if prepared then return end
  prepared = true
  watchdog.start()
  -- Any string's methods lead to the real library. gsub holds 8 KB of C stack round its callback.
  local strings = getmetatable("")
  strings.__metatable = "string"
  strings.__index.dump = nil
  strings.__index.gsub = checking_stack(string.gsub)
end

---A copy of a module for one pack to keep, so that it cannot alter another's.
---@param library table
---@return table
function sandbox.copy(library)
  local copy = {}
  for name, value in pairs(library) do
    copy[name] = type(value) == "table" and view.of(value) or value
  end
  local metatable = getmetatable(library)
  return metatable and setmetatable(copy, { __call = metatable.__call }) or copy
end

---@param value any
---@param what string
---@return table
local function table_behind(value, what)
  local target = view.target(value)
  if type(target) ~= "table" then check.value(value, "table", what) end
  return target
end

---@param proxy userdata
---@param i integer
---@return integer?, any
local function next_in_view(proxy, i)
  local value = proxy[i + 1]
  if value ~= nil then return i + 1, value end
end

---@param list any
---@return table
local function as_list(list)
  if not view.is(list) then return list end
  local copy = {}
  for i = 1, #list do
    copy[i] = list[i]
  end
  return copy
end

local BASICS = {
  _VERSION = _VERSION,
  assert = assert,
  error = error,
  pcall = pcall,
  rawequal = rawequal,
  rawget = rawget,
  select = select,
  tonumber = tonumber,
  tostring = tostring,
}

---@param value any
---@return string
function BASICS.type(value)
  return type(view.target(value))
end

---@param t table
---@param key any
---@return any key
---@return any value
function BASICS.next(t, key)
  local following, value = traversal.next(table_behind(t, "the argument of next"), view.target(key))
  if following == nil then return nil end
  if view.is(t) then return view.of(following), view.of(value) end
  return following, value
end

---@param t table
---@return function, table
function BASICS.pairs(t)
  if view.is(t) then return BASICS.next, t end
  return traversal.pairs(table_behind(t, "the argument of pairs"))
end

---@param t table
---@return function, table, integer
function BASICS.ipairs(t)
  if type(t) == "table" then return ipairs(t) end
  table_behind(t, "the argument of ipairs")
  return next_in_view, t, 0
end

---@param list table
---@param ... integer
---@return any ...
function BASICS.unpack(list, ...)
  return unpack(as_list(list), ...)
end

---@param t table
---@param key any
---@param value any
---@return table
function BASICS.rawset(t, key, value)
  traversal.note_key(t, key)
  return rawset(t, key, value)
end

---@param value any
---@return any
function BASICS.getmetatable(value)
  traversal.release(value)
  return getmetatable(value)
end

---@param t table
---@param metatable? table
---@return table
function BASICS.setmetatable(t, metatable)
  traversal.release(t)
  if type(metatable) == "table" and rawget(metatable, "__mode") then
    check.fail("weak tables are not allowed: the collector must not change the simulation")
  end
  return setmetatable(t, metatable)
end

---@param handler function
---@param finished boolean
---@param ... any
---@return boolean finished
---@return any ...
local function handle_afterwards(handler, finished, ...)
  if finished then return true, ... end
  return false, (select(2, pcall(handler, ...)))
end

---Runs the handler after unwinding, where the watchdog can reach it.
---@param fn function
---@param handler function
---@param ... any
---@return any ...
function BASICS.xpcall(fn, handler, ...)
  return handle_afterwards(handler, pcall(fn, ...))
end

---@param finished boolean
---@param ... any
---@return any ...
local function results_of(finished, ...)
  if not finished then error(..., 0) end
  return ...
end

local LIBRARIES = { bit = bit, coroutine = coroutine, math = math, string = string, table = table }

---@return table<string, any>
local function libraries()
  local copies = {}
  for name, library in pairs(LIBRARIES) do
    copies[name] = sandbox.copy(library)
  end
  -- These two visit keys in LuaJIT's own order.
  copies.table.foreach, copies.table.foreachi = nil, nil
  copies.table.concat = function(list, ...)
    return table.concat(as_list(list), ...)
  end
  copies.table.insert = function(list, ...)
    if traversal.is_watched[list] then
      traversal.note_key(list, #list + 1)
      if select("#", ...) > 1 then traversal.note_key(list, (...)) end
    end
    return table.insert(list, ...)
  end
  copies.table.move = function(from, first, last, at, to)
    traversal.release(to or from)
    return table.move(from, first, last, at, to)
  end
  return copies
end

---@param library table the pack's copy of `coroutine`
---@param own alula.OwnFunctions
local function guard_coroutines(library, own)
  local births = setmetatable({}, { __mode = "k" })
  function library.create(fn)
    local thread = coroutine.create(fn)
    births[thread] = own.now()
    return thread
  end
  local create = library.create
  -- Each coroutine has a Lua stack of its own, so only the C stack bounds their nesting.
  local resume = checking_stack(function(thread, ...)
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

local WITHHELD = {}
local withheld_names = [[io os debug ffi jit package load loadstring loadfile dofile getfenv setfenv
  collectgarbage newproxy module _G]]
for name in withheld_names:gmatch("%S+") do
  WITHHELD[name] = true
end

local MODULES = " audio camera ease flight flock game ghost graphics input level model noise path physics pilot quat"
  .. " sequence shots spline test text ui vec3 "
local NO_SETTING = "cannot set the global '%s'; declare it with `local`"

---@param name any
---@return string
local function explain_missing(name)
  if WITHHELD[name] then return ("'%s' is not available to packs"):format(name) end
  if MODULES:find(" " .. tostring(name) .. " ", 1, true) then
    return ("'%s' is not declared; add local %s = require \"alula.%s\""):format(name, name, name)
  end
  return ("'%s' is not declared; is it misspelt, or is its `local` missing?"):format(name)
end

---@param name string
---@param is_set boolean rather than read
---@return string? error that a pack would get from this use of a global
function sandbox.complaint_about(name, is_set)
  if is_set then return NO_SETTING:format(name) end
  local is_allowed = BASICS[name] or LIBRARIES[name] or name == "require" or name == "print"
  return not is_allowed and explain_missing(name) or nil
end

---@param allowed table
---@return table environment
local function strict(allowed)
  setmetatable(allowed, {
    __index = function(_, name)
      check.fail("%s", explain_missing(name))
    end,
  })
  return setmetatable({}, {
    __index = allowed,
    __newindex = function(_, name)
      check.fail(NO_SETTING, name)
    end,
  })
end

---What differs from one pack to the next.
---@class alula.OwnFunctions
---@field require function
---@field print function
---@field random function
---@field randomseed function
---@field now fun(): integer the tick
---@field before_resume fun(born: integer)

---@param own alula.OwnFunctions
---@return table environment
function sandbox.environment(own)
  local allowed = libraries()
  for name, value in pairs(BASICS) do
    allowed[name] = value
  end
  allowed.require = own.require
  guard_coroutines(allowed.coroutine, own)
  ---@param ... any
  function allowed.print(...)
    local words = { ... }
    for i = 1, select("#", ...) do
      words[i] = printable.text(tostring(words[i]))
    end
    own.print(table.concat(words, "\t"))
  end
  allowed.math.random, allowed.math.randomseed = own.random, own.randomseed
  return strict(allowed)
end

-- With these alone, a chunk runs each instruction once and builds nothing larger than its own text.
local DATA_OPERATIONS = {}
for name in ("KSTR KSHORT KNUM KPRI KNIL CAT TNEW TDUP TSETS TSETB TSETV RET0 RET1"):gmatch("%S+") do
  DATA_OPERATIONS[name] = true
end

---@param chunk function
---@param name string
local function check_data(chunk, name)
  bytecode.each(chunk, function(operation, line, global)
    if DATA_OPERATIONS[operation] then return end
    local hint = operation == "GGET" and ("is '%s' missing its quotes?"):format(global)
    local at = { file = name, line = line }
    check.fail_at(at, "it must be plain data; %s", hint or "return one table, and run no code")
  end)
end

---Compiles text, never bytecode.
---@param text string
---@param name string as messages will show it
---@param environment? table without one, it must be data alone
---@return function
function sandbox.compile(text, name, environment)
  if text:find("^\255\254") or text:find("^\254\255") then
    check.fail_at({ file = name, line = 1 }, "this file is saved as UTF-16; save it as UTF-8")
  end
  local chunk, problem = portable.load(text, "@" .. name, environment or {})
  if chunk and not environment then check_data(chunk, name) end
  if chunk then return chunk end
  -- LuaJIT shortens a long name in its messages.
  local line, message = tostring(problem):match("^.-:(%d+): (.*)$")
  line = tonumber(line) or 1
  error(("%s:%d: %s"):format(name, line, message or "this is compiled code, not Lua text"), 0)
end

return sandbox
