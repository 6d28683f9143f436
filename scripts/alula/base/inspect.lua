-- Any value as a person wants to see it: for print, the console, the state browser and the debugger.
local order = require "alula.base.order"
local state = require "alula.native.state"
local value_types = require "alula.base.value_types"
local view = require "alula.base.view"

local inspect = {}

local DEEPEST, MOST_VALUES, LONGEST_STRING = 3, 100, 200

-- The engine's own bookkeeping in a placed object.
local HIDDEN = { parts = true, last = true }

---@param handle userdata
---@param name string
---@return any
local function read(handle, name)
  return handle[name]
end

---@class alula.Content
---@field key any
---@field value any

---What a table or a handle holds, in a stable order. It runs no code of a pack's.
---@param value any
---@return alula.Content[]
function inspect.fields(value)
  value = view.target(value)
  local fields = {}
  if type(value) == "table" then
    local class = state.table_kind(value) ~= "instance" and getmetatable(value)
    local keys = rawequal(class, "quat") and { "x", "y", "z", "w" } or order.keys(value)
    if rawequal(class, "a tunable") then
      fields[1] = { key = "value", value = select(2, pcall(read, value, "value")) }
    end
    for _, key in ipairs(keys) do
      if not (rawequal(class, "object") and HIDDEN[key]) then
        fields[#fields + 1] = { key = key, value = rawget(value, key) }
      end
    end
  end
  for _, name in ipairs(state.properties(value)) do
    local is_readable, field = pcall(read, value, name)
    if is_readable and field ~= nil then fields[#fields + 1] = { key = name, value = field } end
  end
  return fields
end

---@param value any
---@param key any
---@return any field nil if there is none
function inspect.field(value, key)
  value = view.target(value)
  if type(value) == "table" then return rawget(value, key) end
  if not state.serial(value) then return nil end
  local is_readable, field = pcall(read, value, key)
  if is_readable then return field end
end

---@param value any
---@return boolean
function inspect.has_fields(value)
  value = view.target(value)
  return type(value) == "table" and next(value) ~= nil or state.properties(value)[1] ~= nil
end

---@param value any
---@return string kind such as "number", "vec3", "body" or "table"
function inspect.type(value)
  value = view.target(value)
  local kind = state.table_kind(value)
  if kind == "instance" or kind == "class" then return kind end
  local class = (kind or state.serial(value)) and getmetatable(value)
  return class ~= "state" and type(class) == "string" and class or type(value)
end

---@class alula.Description
---@field budget integer values that may still be shown
---@field open table<any, true> the tables being shown
---@field runs_code boolean a pack's __tostring may be called

local describe

---@param key any
---@return string
function inspect.key(key)
  if type(key) == "string" and key:find("^[%a_][%w_]*$") then return key end
  return "[" .. describe(key, 0, { budget = 0, open = {}, runs_code = false }) .. "]"
end

---@param value table|userdata
---@param depth integer
---@param description alula.Description
---@return string
local function describe_fields(value, depth, description)
  if description.open[value] or depth == 0 then
    return inspect.has_fields(value) and "{…}" or "{}"
  end
  description.open[value] = true
  local parts, listed = {}, 0
  for _, field in ipairs(inspect.fields(value)) do
    description.budget = description.budget - 1
    if description.budget < 0 then
      table.insert(parts, "…")
      break
    end
    listed = listed + (field.key == listed + 1 and 1 or 0)
    local label = field.key == listed and listed > 0 and "" or inspect.key(field.key) .. " = "
    table.insert(parts, label .. describe(field.value, depth - 1, description))
  end
  description.open[value] = nil
  return parts[1] and "{ " .. table.concat(parts, ", ") .. " }" or "{}"
end

---@param value any
---@param depth integer of tables that may still be opened
---@param description alula.Description
---@return string
function describe(value, depth, description)
  value = view.target(value)
  local kind = inspect.type(value)
  if type(value) == "string" then
    local text = #value > LONGEST_STRING and value:sub(1, LONGEST_STRING) .. "…" or value
    return (("%q"):format(text):gsub("\\\n", "\\n"))
  elseif type(value) == "function" then
    local source = debug.getinfo(value, "S")
    local file = not source.source:find("^@alula/") and source.source:match("^@(.*)")
    return file and ("function at %s:%d"):format(file, source.linedefined) or "function"
  elseif type(value) == "thread" then
    return "coroutine"
  elseif kind == "vec3" or kind == "quat" then
    return select(2, pcall(value_types[kind].__tostring, value))
  elseif kind == "instance" or kind == "class" then
    local metatable = description.runs_code and debug.getmetatable(value)
    if metatable and rawget(metatable, "__tostring") then return tostring(value) end
    return kind == "class" and kind or describe_fields(value, depth, description)
  elseif type(value) ~= "table" and not state.serial(value) then
    return tostring(value)
  end
  if kind == "table" then return describe_fields(value, depth, description) end
  -- A handle within something else is only named, or an object would list half of the level.
  local name = kind == "object" and "object " .. tostring(rawget(value, "id")) or kind
  if next(description.open) or depth == 0 or not inspect.has_fields(value) then return name end
  return name .. " " .. describe_fields(value, 1, description)
end

---One line, of a limited length. It runs no code of a pack's.
---@param value any
---@param most_values? integer
---@return string
function inspect.text(value, most_values)
  return describe(
    value,
    DEEPEST,
    { budget = most_values or MOST_VALUES, open = {}, runs_code = false }
  )
end

---The arguments of `print`, as it shows them.
---@param ... any
---@return string
function inspect.words(...)
  local words = { ... }
  for i = 1, select("#", ...) do
    local description = { budget = MOST_VALUES, open = {}, runs_code = true }
    words[i] = type(words[i]) == "string" and words[i] or describe(words[i], DEEPEST, description)
  end
  return table.concat(words, "\t")
end

return inspect
