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
---@param pack? string an id; only that pack's lines count
---@return alula.Origin?
function check.caller(pack)
  for level = 2, 64 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then return end
    local file = frame.source:match("^@(.*)")
    local owner = file and file:match("^[^/]*")
    if owner and owner ~= "alula" and owner == (pack or owner) then
      return { file = file, line = frame.currentline }
    end
  end
end

---@return integer? line that the top level of the innermost loading file has reached
function check.top_line()
  for level = 2, 64 do
    local frame = debug.getinfo(level, "Sl")
    if not frame or frame.what == "main" then return frame and frame.currentline end
  end
end

---@param origin alula.Origin?
---@return string prefix such as "my_pack/main.lua:12: "; empty without an origin
function check.place_of(origin)
  return origin and ("%s:%d: "):format(origin.file, origin.line) or ""
end

---@param message any an error
---@return string message less the "file.lua:12: " that it begins with
function check.without_place(message)
  return (tostring(message):gsub("^[^\n]-%.lua:%d+: ", ""))
end

---@param origin alula.Origin?
---@param format string
---@param ... any
---@return any never
function check.fail_at(origin, format, ...)
  error(check.place_of(origin) .. format:format(...), 0)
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
  points = "a list of one or more points {x, y, z}",
  rotation = "a rotation {x, y, z, w}",
  strings = "a string or a list of strings",
  body = "a body",
  object = "an object of the level",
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
---@return alula.Vec3[]?
local function as_points(value)
  local points = {}
  for i, point in ipairs(type(value) == "table" and value or {}) do
    if not has_axes(view.target(point), XYZ) then return end
    points[i] = vec3(view.target(point))
  end
  return points[1] and points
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
  if wanted == "points" then return as_points(plain) end
  if wanted == "rotation" then return has_axes(plain, XYZW) and quat(plain) or nil end
  if wanted == "strings" then return as_strings(plain) end
  if wanted == "body" or wanted == "object" then
    return getmetatable(value) == wanted and value or nil
  end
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
function check.types_of(schema)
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

---@param value any of the right type
---@param schema alula.Schema
---@param key string
---@return string? complaint if the schema's choices or range rule it out
local function complaint_about(value, schema, key)
  local choices, range =
    schema.choices and schema.choices[key], schema.ranges and schema.ranges[key]
  if range and type(value) == "number" and (value < range[1] or value > range[2]) then
    return ("must be from %s to %s, not %s"):format(range[1], range[2], value)
  elseif range and getmetatable(value) == "vec3" then
    local least, most = math.min(value:unpack()), math.max(value:unpack())
    if least < range[1] or most > range[2] then
      return ("must have each part from %s to %s, not %s"):format(range[1], range[2], value)
    end
  end
  for _, choice in ipairs(choices or {}) do
    if value == choice then return end
  end
  return choices and ("must be one of %s; not '%s'"):format(table.concat(choices, ", "), value)
end

---@param given table
---@param schema alula.Schema
---@param key string
---@return any value as given, or else the default
---@return boolean is_needed whether it must be checked
local function option_of(given, schema, key)
  local value = given[key]
  if value == nil and schema.options then value = schema.options[key] end
  return value, value ~= nil or (schema.required ~= nil and schema.required[key] ~= nil)
end

---The fast path. It does not sort the keys, which only an error message needs.
---@param given table
---@param schema alula.Schema
---@param types table<string, alula.TypeName>
---@return table? options nil if anything is wrong
local function read_valid_options(given, schema, types)
  for key in next, view.target(given) do
    if not types[key] then return end
  end
  local options = {}
  for key, wanted in next, types do
    local value, is_needed = option_of(given, schema, key)
    if is_needed then
      options[key] = convert(value, wanted)
      if options[key] == nil or complaint_about(options[key], schema, key) then return end
    end
  end
  return options
end

---Gives a new table: the options that were given, checked, and the defaults of the rest.
---@param given any
---@param schema alula.Schema
---@param what string
---@param origin? alula.Origin
---@return table
function check.options(given, schema, what, origin)
  given = given == nil and {} or given
  if type(given) ~= "table" then check.value(given, "table", what .. "'s options", origin) end
  local types = check.types_of(schema)
  local options = read_valid_options(given, schema, types)
  if options then return options end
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
    local value, is_needed = option_of(given, schema, key)
    local complaint = is_needed
      and complaint_about(check.value(value, types[key], what .. ": " .. key, origin), schema, key)
    if complaint then check.fail_at(origin or check.caller(), "%s: %s %s", what, key, complaint) end
  end
  return check.fail_at(origin or check.caller(), "%s's options change as they are read", what)
end

---@param value any
---@param least integer
---@param most integer
---@param what string
---@return integer
function check.whole(value, least, most, what)
  if check.value(value, "number", what) % 1 ~= 0 or value < least or value > most then
    check.fail("%s must be a whole number from %d to %d, not %s", what, least, most, value)
  end
  return value
end

return check
