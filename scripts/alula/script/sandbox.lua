-- The environment of a pack's files: an allow-list, with copies of the safe libraries.
local check = require "alula.check"
local order = require "alula.script.order"
local printable = require "alula.printable"
local view = require "alula.script.view"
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
  getmetatable = getmetatable,
  pcall = pcall,
  rawequal = rawequal,
  rawget = rawget,
  rawset = rawset,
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
  local following, value = order.next(table_behind(t, "the argument of next"), view.target(key))
  if following == nil then return nil end
  if view.is(t) then return view.of(following), view.of(value) end
  return following, value
end

---@param t table
---@return function, table
function BASICS.pairs(t)
  if view.is(t) then return BASICS.next, t end
  return order.pairs(table_behind(t, "the argument of pairs"))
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
---@param metatable? table
---@return table
function BASICS.setmetatable(t, metatable)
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

---@return table<string, any>
local function libraries()
  local copies = {}
  for _, name in ipairs { "bit", "coroutine", "math", "string", "table" } do
    copies[name] = sandbox.copy(_G[name])
  end
  -- These two visit keys in LuaJIT's own order.
  copies.table.foreach, copies.table.foreachi = nil, nil
  copies.table.concat = function(list, ...)
    return table.concat(as_list(list), ...)
  end
  -- Each coroutine has a Lua stack of its own, so only the C stack bounds their nesting.
  copies.coroutine.resume = checking_stack(coroutine.resume)
  -- The real one adds a place to an error at every level, which takes seconds in deep recursion.
  copies.coroutine.wrap = function(fn)
    local thread = coroutine.create(fn)
    return checking_stack(function(...)
      return results_of(coroutine.resume(thread, ...))
    end)
  end
  return copies
end

local WITHHELD = {}
local withheld_names = [[io os debug ffi jit package load loadstring loadfile dofile getfenv setfenv
  collectgarbage newproxy module _G]]
for name in withheld_names:gmatch("%S+") do
  WITHHELD[name] = true
end

---@param allowed table
---@return table environment
local function strict(allowed)
  setmetatable(allowed, {
    __index = function(_, name)
      if WITHHELD[name] then check.fail("'%s' is not available to packs", name) end
      check.fail("'%s' is not declared; is it misspelt, or is its `local` missing?", name)
    end,
  })
  return setmetatable({}, {
    __index = allowed,
    __newindex = function(_, name)
      check.fail("cannot set the global '%s'; declare it with `local`", name)
    end,
  })
end

---@param own {require: function, print: function, random: function, randomseed: function}
---@return table environment
function sandbox.environment(own)
  local allowed = libraries()
  for name, value in pairs(BASICS) do
    allowed[name] = value
  end
  allowed.require = own.require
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

---Compiles text, never bytecode.
---@param text string
---@param name string as messages will show it
---@param environment? table none leaves the chunk with no globals at all
---@return function
function sandbox.compile(text, name, environment)
  if text:find("^\255\254") or text:find("^\254\255") then
    check.fail_at({ file = name, line = 1 }, "this file is saved as UTF-16; save it as UTF-8")
  end
  local chunk, problem = load(text, "@" .. name, "t", environment or strict {})
  if chunk then return chunk end
  -- LuaJIT shortens a long name in its messages.
  local line, message = tostring(problem):match("^.-:(%d+): (.*)$")
  line = tonumber(line) or 1
  error(("%s:%d: %s"):format(name, line, message or "this is compiled code, not Lua text"), 0)
end

return sandbox
