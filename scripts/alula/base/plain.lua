-- Plain data, which is all that the simulation's state may hold: numbers, strings, booleans, tables
-- of these, vectors, rotations and handles.
local order = require "alula.base.order"
local state = require "alula.native.state"
local view = require "alula.base.view"

local plain = {}

local SIMPLE = { number = true, string = true, boolean = true }
local HANDLE_CLASSES = { object = true, adjustment = true }

-- The whole state is searched twice a second.
local MOST_VALUES, QUICK_VALUES = 500000, 100

plain.is_container = state.is_container

---@param value any
---@return string? description nil if it may be in the state
local function describe_foreign(value)
  local kind = type(value)
  if kind == "number" or kind == "string" or kind == "boolean" or kind == "nil" then return end
  if kind == "table" then
    if plain.is_container(value) or HANDLE_CLASSES[getmetatable(value)] then return end
    return "a table with a metatable"
  end
  if view.is(value) then return "another pack's table" end
  if not state.serial(value) then return kind == "thread" and "a coroutine" or "a " .. kind end
end

---@param path string
---@param key any
---@return string
function plain.path_to(path, key)
  if type(key) ~= "string" then
    return ("%s[%s]"):format(path, type(key) == "table" and getmetatable(key) or tostring(key))
  end
  return key:find("^[%a_][%w_]*$") and path .. "." .. key or ("%s[%q]"):format(path, key)
end

---@class alula.Foreign
---@field holder? table nil where the fault is the size of the whole
---@field key any
---@field message string

---A proof that makes no garbage, for the small and harmless tables that most are.
---@param t table
---@param budget integer values to look at; a cycle uses them up
---@return integer budget that is left; negative if this proves nothing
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
---@return alula.Foreign[] found sorted by path
function plain.find_foreign(root, name)
  if search_quickly(root, QUICK_VALUES) >= 0 then return {} end
  local queue, parents, keys, found = { root }, { [root] = false }, {}, {}
  local count = 0
  for _, holder in ipairs(queue) do
    for key, value in next, holder do
      count = count + 1
      if count > MOST_VALUES then
        return { { message = ("%s holds over %d values"):format(name, MOST_VALUES) } }
      end
      local as_key = plain.is_container(key) and "a table" or describe_foreign(key)
      local foreign = as_key and "keyed by " .. as_key or describe_foreign(value)
      if foreign then
        local path, link = plain.path_to("", as_key and "?" or key), holder
        while parents[link] do
          path, link = plain.path_to("", keys[link]) .. path, parents[link]
        end
        local message = "%s%s is %s; only plain data and handles can be kept here"
        table.insert(
          found,
          { holder = holder, key = key, message = message:format(name, path, foreign) }
        )
      elseif plain.is_container(value) and parents[value] == nil then
        parents[value], keys[value] = holder, key
        queue[#queue + 1] = value
      end
    end
  end
  table.sort(found, function(a, b)
    return a.message < b.message
  end)
  return found
end

---Copies tables, another pack's too, however deep. Handles and anything foreign are shared.
---@generic T
---@param value T
---@param copies? table
---@return T
function plain.copy(value, copies)
  value = view.target(value)
  if not plain.is_container(value) then return value end
  copies = copies or {}
  if copies[value] then return copies[value] end
  local copy = {}
  copies[value] = copy
  for key, item in next, value do
    copy[key] = plain.copy(item, copies)
  end
  if getmetatable(value) == "state" then return copy end
  return setmetatable(copy, debug.getmetatable(value))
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
  return type(value) == "table" and getmetatable(value) == nil and #value == 0
end

---Fills in the defaults that are new since `earlier`, or have changed type. One that was there
---before is left alone, even if the script has since set it to nil.
---@param target table
---@param defaults table
---@param earlier? table the defaults that `target` was last filled from
function plain.fill(target, defaults, earlier)
  for key, default in order.pairs(defaults) do
    local current, before = rawget(target, key), earlier and earlier[key]
    local retyped = before ~= nil and type(before) ~= type(default)
    if (before == nil and current == nil) or (retyped and type(current) ~= type(default)) then
      rawset(target, key, plain.copy(default))
    elseif is_record(default) and is_record(current) then
      plain.fill(current, default, is_record(before) and before or nil)
    end
  end
end

return plain
