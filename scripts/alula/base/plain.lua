-- What the simulation's state may hold: numbers, strings, booleans, vectors, rotations, handles,
-- tables and instances of these, and the classes and functions that files define.
local order = require "alula.base.order"
local state = require "alula.native.state"
local view = require "alula.base.view"

local plain = {}

local SIMPLE = { number = true, string = true, boolean = true }
local NONE = {}
local HANDLE_CLASSES = { object = true, adjustment = true }

-- The whole state is searched twice a second.
local MOST_VALUES, QUICK_VALUES = 500000, 100

plain.is_container = state.is_container

---Whether a walk through the state must look inside this value.
---@param value any
---@return boolean
function plain.holds_state(value)
  local kind = state.table_kind(value)
  return kind == "data" or kind == "instance"
end

---The functions and tables that a file's top level has made, and a number for that run of the file.
---@type table<any, number>
plain.defined_by = setmetatable({}, { __mode = "k" })

local ADVICE = {
  ["function"] = "a function with no name at the top level of a file, so a rewind or a reload would "
    .. "lose it; use a top-level function or a method, or game.after to wait",
  thread = "a coroutine, which cannot be rewound; use alula.sequence or game.after",
}

---@param value any
---@param any_function? boolean
---@return string? description nil if it may be in the state
local function describe_foreign(value, any_function)
  local kind = type(value)
  if SIMPLE[kind] or value == nil or state.serial(value) then return end
  if kind == "table" then
    if state.table_kind(value) ~= "handle" or HANDLE_CLASSES[getmetatable(value)] then return end
    return "one of Alula's own tables, which cannot be kept; keep its name or its value"
  end
  if view.is(value) then return "another pack's table; keep a copy of what you need from it" end
  if kind == "function" then
    local facts = debug.getinfo(value, "Su")
    if any_function or plain.defined_by[value] or facts.what == "C" and facts.nups == 0 then
      return
    end
  end
  return ADVICE[kind] or ("a %s, which cannot be kept; use plain data"):format(kind)
end

---@param path string
---@param key any
---@return string
function plain.path_to(path, key)
  if type(key) ~= "string" then
    local name = state.table_kind(key) == "handle" and getmetatable(key)
    return ("%s[%s]"):format(path, name or state.creation(key) and type(key) or tostring(key))
  end
  return key:find("^[%a_][%w_]*$") and path .. "." .. key or ("%s[%q]"):format(path, key)
end

---@class alula.Foreign
---@field holder? table nil where the fault is the size of the whole
---@field key any
---@field message string

---The fast path: shows that a small table holds only plain data, and makes no garbage.
---@param t table
---@param budget integer values to look at; a cycle uses them up
---@return integer budget that is left; negative if the full search is needed
local function search_quickly(t, budget)
  for key, value in next, t do
    if budget <= 0 or not SIMPLE[type(key)] then return -1 end
    budget = budget - 1
    if not SIMPLE[type(value)] then
      if not plain.is_container(value) then return -1 end
      budget = search_quickly(value, budget)
    end
  end
  return budget
end

---@param root table
---@param name string
---@param any_function? boolean while a file is loading, when what it defines is not known yet
---@return alula.Foreign[] found sorted by path
function plain.find_foreign(root, name, any_function)
  if search_quickly(root, QUICK_VALUES) >= 0 then return {} end
  local queue, keys, found = { root }, {}, {}
  local parents = { [root] = false } ---@type table<table, table|false>
  ---@param t table
  ---@param holder table
  ---@param key any
  local function enter(t, holder, key)
    if parents[t] ~= nil or not plain.holds_state(t) then return end
    parents[t], keys[t], queue[#queue + 1] = holder, key, t
  end
  local count = 0
  for _, holder in ipairs(queue) do
    for key, value in next, holder do
      count = count + 1
      if count > MOST_VALUES then
        return { { message = ("%s holds over %d values"):format(name, MOST_VALUES) } }
      end
      local as_key = describe_foreign(key, any_function)
      local foreign = as_key and "keyed by " .. as_key or describe_foreign(value, any_function)
      if foreign then
        local path, link = plain.path_to("", as_key and "?" or key), holder
        while parents[link] do
          path, link = plain.path_to("", keys[link]) .. path, parents[link]
        end
        local message = "%s%s is %s"
        table.insert(
          found,
          { holder = holder, key = key, message = message:format(name, path, foreign) }
        )
      else
        if type(value) == "table" then enter(value, holder, key) end
        if type(key) == "table" then enter(key, holder, key) end
      end
    end
  end
  table.sort(found, function(a, b)
    return a.message < b.message
  end)
  return found
end

---@param value any
---@param copies table
---@param is_copied fun(value: any): boolean
---@return any
local function copy_of(value, copies, is_copied)
  value = view.target(value)
  if not is_copied(value) then return value end
  if copies[value] then return copies[value] end
  local copy, nested = {}, nil
  copies[value] = copy
  for key, item in next, value do
    if SIMPLE[type(key)] and (SIMPLE[type(item)] or not is_copied(view.target(item))) then
      copy[key] = item
    else
      nested = nested or {}
      nested[key] = item
    end
  end
  -- Tables that are keys are ordered by their age, so copies must be made in a stable order.
  for _, key in ipairs(nested and order.keys(nested) or NONE) do
    copy[copy_of(key, copies, is_copied)] = copy_of(rawget(value, key), copies, is_copied)
  end
  if rawequal(getmetatable(value), "state") then return copy end
  return setmetatable(copy, debug.getmetatable(value))
end

---Copies tables, another pack's too, however deep. Instances, handles and functions are shared.
---@generic T
---@param value T
---@return T
function plain.copy(value)
  return SIMPLE[type(value)] and value or copy_of(value, {}, plain.is_container)
end

---Copies instances too.
---@generic T
---@param value T
---@return T
function plain.clone(value)
  return copy_of(value, {}, plain.holds_state)
end

---@param a any
---@param b any
---@return boolean
function plain.equal(a, b)
  if rawequal(a, b) then return true end
  if not plain.is_container(a) or not plain.is_container(b) then return false end
  for key, value in next, a do
    if not plain.equal(value, rawget(b, key)) then return false end
  end
  for key in next, b do
    if rawget(a, key) == nil then return false end
  end
  return true
end

---@param value any
---@return boolean
local function is_record(value)
  return plain.is_container(value) and getmetatable(value) == nil and #value == 0
end

---Fills in the defaults that are new since `earlier`, or have changed type. One that was there
---before is left alone, even if the script has since set it to nil.
---@param target table
---@param defaults table
---@param earlier? table the defaults that `target` was last filled from
---@param copy? fun(default: any): any plain.copy, unless given
function plain.fill(target, defaults, earlier, copy)
  for key, default in order.pairs(defaults) do
    local current, before = rawget(target, key), earlier and earlier[key]
    local retyped = before ~= nil and type(before) ~= type(default)
    if (before == nil and current == nil) or (retyped and type(current) ~= type(default)) then
      rawset(target, key, (copy or plain.copy)(default))
    elseif is_record(default) and is_record(current) then
      plain.fill(current, default, is_record(before) and before or nil, copy)
    end
  end
end

return plain
