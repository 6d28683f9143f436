-- Schemas that packs write, and checking values against what a pack says that it wants.
local check = require "alula.base.check"
local guard = require "alula.script.guard"
local order = require "alula.base.order"
local plain = require "alula.base.plain"

local schemas = {}

---The parts that every schema may have.
schemas.PARTS = { "options", "required", "optional", "choices", "ranges" }

local SCHEMA = { optional = {} }
for _, part in ipairs(schemas.PARTS) do
  SCHEMA.optional[part] = "table"
end

---@param name any
---@param what string
local function check_type_name(name, what)
  if check.TYPES[name] then return end
  check.fail("%s must name a type: %s", what, table.concat(order.keys(check.TYPES), ", "))
end

---Raises unless each part is well formed.
---@param schema alula.Schema the engine's own copy; a lone choice becomes a list
---@param what string
function schemas.verify(schema, what)
  for _, field in ipairs { "required", "optional" } do
    for key, name in order.pairs(schema[field] or {}) do
      check_type_name(name, ("%s: %s.%s"):format(what, field, key))
    end
  end
  for key, choices in order.pairs(schema.choices or {}) do
    schema.choices[key] = check.value(choices, "strings", ("%s: choices.%s"):format(what, key))
  end
  for key, range in order.pairs(schema.ranges or {}) do
    local low, high = unpack(type(range) == "table" and range or {})
    if not (type(low) == "number" and type(high) == "number" and low <= high) then
      check.fail("%s: ranges.%s must be { least, most }", what, key)
    end
  end
end

---@param given any
---@param what string
---@return alula.Schema copy
function schemas.read(given, what)
  local schema = plain.copy(check.options(given, SCHEMA, what))
  schemas.verify(schema, what)
  return schema
end

---@param wanted alula.Wanted
---@param what string names the value in messages
---@return fun(value: any): any checker gives the value in its standard form, or raises
function schemas.checker(wanted, what)
  if type(wanted) == "function" then
    return function(value)
      local converted = wanted(value)
      if converted == nil then return value end
      return converted
    end
  end
  if type(wanted) == "string" then
    check_type_name(wanted, "what is wanted of " .. what)
    return function(value)
      return (check.value(value, wanted, what))
    end
  end
  local schema = schemas.read(wanted, "the schema of " .. what)
  return function(value)
    return check.options(value, schema, what)
  end
end

---Checks a value that another pack supplied. If it does not fit, the error is reported at `origin`.
---@param code alula.Code
---@param checker fun(value: any): any
---@param value any
---@param origin alula.Origin?
---@param culprit? function to suspend
---@return boolean fits
---@return any value in its standard form
function schemas.accept(code, checker, value, origin, culprit)
  local fits, result = guard.try(checker, value)
  if fits then return true, result end
  local message = result.error
  message = type(message) == "string" and check.without_place(message) or "it is refused"
  code.problems:add(code.problems:describe { error = check.place_of(origin) .. message }, culprit)
  return false
end

return schemas
