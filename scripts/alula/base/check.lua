-- Checks what packs pass to the engine's Lua, in the same words as the C modules.
local order = require "alula.base.order"
local quat = require "alula.quat"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"
local view = require "alula.base.view"

local check = {}

---@class alula.Origin
---@field file string
---@field line integer

---The innermost line that is not the engine's.
---@return alula.Origin?
function check.caller()
  for level = 2, 64 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then return end
    local file = frame.source:match("^@(.*)")
    if file and not file:find("^alula/") then return { file = file, line = frame.currentline } end
  end
end

---@param origin alula.Origin?
---@param format string
---@param ... any
---@return any never
function check.fail_at(origin, format, ...)
  local place = origin and ("%s:%d: "):format(origin.file, origin.line) or ""
  error(place .. format:format(...), 0)
end

---Raises at the calling script's line.
---@param format string
---@param ... any
---@return any never
function check.fail(format, ...)
  return check.fail_at(check.caller(), format, ...)
end

---@param word string
---@param names string[]
---@param only_if_close? boolean
---@return string hint such as " (did you mean 'space'?)"; empty if there are no names
function check.suggest(word, names, only_if_close)
  local nearest, least = nil, only_if_close and #word / 2 or math.huge
  for _, name in ipairs(names) do
    local distance = system.spelling_distance(word, name)
    if distance < least then
      nearest, least = name, distance
    end
  end
  return nearest and (" (did you mean '%s'?)"):format(nearest) or ""
end

---@param value any
---@return boolean
local function finite(value)
  return type(value) == "number" and value - value == 0
end

---@param value any
---@param axes string[]
---@return boolean
local function has_axes(value, axes)
  if type(value) ~= "table" or (#value ~= 0 and #value ~= #axes) then return false end
  for i, axis in ipairs(axes) do
    if not finite(rawget(value, #value > 0 and i or axis)) then return false end
  end
  return true
end

local XYZ, XYZW = { "x", "y", "z" }, { "x", "y", "z", "w" }

---@type table<alula.TypeName, string>
check.TYPES = {
  number = "a finite number",
  positive = "a number above 0",
  string = "a string",
  id = "the id of an object",
  boolean = "true or false",
  ["function"] = "a function",
  table = "a table",
  vector = "a vector {x, y, z}",
  rotation = "a rotation {x, y, z, w}",
  strings = "a string or a list of strings",
  any = "a value",
}

---@param value any
---@return string[]?
local function as_strings(value)
  if type(value) == "string" then return { value } end
  if type(value) ~= "table" then return end
  local list = {}
  for i, key in ipairs(order.keys(value)) do
    if key ~= i or type(value[i]) ~= "string" then return end
    list[i] = value[i]
  end
  return list
end

---@param value any
---@param wanted alula.TypeName
---@return any converted nil if it does not fit
local function convert(value, wanted)
  local plain = view.target(value)
  if wanted == "number" then return finite(value) and value or nil end
  if wanted == "positive" then return finite(value) and value > 0 and value or nil end
  if wanted == "id" then return type(value) == "string" and value or nil end
  if wanted == "vector" then return has_axes(plain, XYZ) and vec3(plain) or nil end
  if wanted == "rotation" then return has_axes(plain, XYZW) and quat(plain) or nil end
  if wanted == "strings" then return as_strings(plain) end
  if wanted == "any" or type(plain) == wanted then return value end
end

---Gives the value in its standard form: a list as a vector, a lone string as a list of one.
---@param value any
---@param wanted alula.TypeName
---@param what string
---@param origin? alula.Origin where to raise, if not at the caller
---@return any
function check.value(value, wanted, what, origin)
  local converted = convert(value, wanted)
  if converted ~= nil then return converted end
  origin = origin or check.caller()
  local description = check.TYPES[wanted]
  if value == nil then check.fail_at(origin, "%s is missing: it must be %s", what, description) end
  local found = type(value) == "number"
      and (wanted == "positive" or not finite(value))
      and tostring(value)
    or (type(value) == "table" and "this " or "a ") .. type(value)
  check.fail_at(origin, "%s must be %s, not %s", what, description, found)
end

---@param default any
---@return alula.TypeName
local function type_of_default(default)
  if has_axes(default, XYZ) then return "vector" end
  return check.TYPES[type(default)] and type(default) --[[@as alula.TypeName]] or "any"
end

---@param schema alula.Schema
---@return table<string, alula.TypeName>
local function types_of(schema)
  local types = {}
  for key, default in pairs(schema.options or {}) do
    types[key] = type_of_default(default)
  end
  for _, listed in ipairs { schema.required or {}, schema.optional or {} } do
    for key, name in pairs(listed) do
      types[key] = name
    end
  end
  return types
end

---@param value any
---@param choices? string[]
---@param what string
---@param origin? alula.Origin
local function check_choice(value, choices, what, origin)
  if not choices then return end
  for _, choice in ipairs(choices) do
    if value == choice then return end
  end
  local listed = table.concat(choices, ", ")
  check.fail_at(origin or check.caller(), "%s must be one of %s; not '%s'", what, listed, value)
end

---Gives a new table: the options that were given, checked, and the defaults of the rest.
---@param given any
---@param schema alula.Schema
---@param what string
---@param origin? alula.Origin
---@return table
function check.options(given, schema, what, origin)
  given = check.value(given == nil and {} or given, "table", what .. "'s options", origin)
  local types, options = types_of(schema), {}
  for _, key in ipairs(order.keys(view.target(given))) do
    if type(key) ~= "string" then
      check.fail_at(
        origin or check.caller(),
        "%s takes named options, as in { name = value }",
        what
      )
    elseif not types[key] then
      local hint = check.suggest(key, order.keys(types))
      check.fail_at(origin or check.caller(), "%s has no option '%s'%s", what, key, hint)
    end
  end
  for _, key in ipairs(order.keys(types)) do
    local value = given[key]
    if value == nil and schema.options then value = schema.options[key] end
    if value ~= nil or (schema.required and schema.required[key]) then
      options[key] = check.value(value, types[key], what .. ": " .. key, origin)
      check_choice(value, schema.choices and schema.choices[key], what .. ": " .. key, origin)
    end
  end
  return options
end

return check
