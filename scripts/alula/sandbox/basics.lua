-- Lua's basic functions, as every pack has them: they see through views, and repeat exactly.
local check = require "alula.base.check"
local state = require "alula.native.state"
local traversal = require "alula.sandbox.traversal"
local value_types = require "alula.base.value_types"
local view = require "alula.base.view"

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

local basics = {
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
function basics.type(value)
  return type(view.target(value))
end

---@param t table
---@param key any
---@return any key
---@return any value
function basics.next(t, key)
  local following, value = traversal.next(table_behind(t, "the argument of next"), view.target(key))
  if following == nil then return nil end
  if view.is(t) then return view.of(following), view.of(value) end
  return following, value
end

---@param t table
---@return function, table
function basics.pairs(t)
  if view.is(t) then return basics.next, t end
  return traversal.pairs(table_behind(t, "the argument of pairs"))
end

---@param t table
---@return function, table, integer
function basics.ipairs(t)
  if type(t) == "table" then return ipairs(t) end
  table_behind(t, "the argument of ipairs")
  return next_in_view, t, 0
end

---@param list table
---@param ... integer
---@return any ...
function basics.unpack(list, ...)
  return unpack(view.as_list(list), ...)
end

---@param t table
---@param key any
---@param value any
---@return table
function basics.rawset(t, key, value)
  traversal.note_key(t, key)
  return rawset(t, key, value)
end

---@param value any
---@return any
function basics.getmetatable(value)
  traversal.release(value)
  return getmetatable(value)
end

-- A library that copies a table passes on what getmetatable gave it, which for these is a name.
local BY_NAME = { vec3 = value_types.vec3, quat = value_types.quat, state = false }

---Weak tables hold their contents strongly, or the collector would change the simulation.
---@param t table
---@param metatable? table|string
---@return table
function basics.setmetatable(t, metatable)
  traversal.release(t)
  if type(metatable) == "table" then
    if rawget(metatable, "__mode") then rawset(metatable, "__mode", nil) end
    if rawget(metatable, "__metatable") then state.pack_metatables[metatable] = true end
  elseif BY_NAME[metatable] ~= nil then
    metatable = BY_NAME[metatable] or nil
  end
  return setmetatable(t, metatable --[[@as table?]])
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
function basics.xpcall(fn, handler, ...)
  return handle_afterwards(handler, pcall(fn, ...))
end

---What the collector does must not show in the simulation, so this does nothing and counts nothing.
---@return number
function basics.collectgarbage()
  return 0
end

return basics
