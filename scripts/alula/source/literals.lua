-- Plain values as a person would write them in Lua, and back.
local order = require "alula.base.order"
local parse = require "alula.source.parser"
local writer = require "alula.base.plain_text.writer"

local literals = {}

---Stands for a piece of code that is to be written as it is.
---@class alula.Verbatim
---@field code string
local VERBATIM = {}

---@param code string
---@return alula.Verbatim
function literals.verbatim(code)
  return setmetatable({ code = code }, VERBATIM)
end

-- These read best at the front of a table. The rest follow in the order of the alphabet.
local FIRST_KEYS = { id = 1, position = 2, yaw = 3, pitch = 4, roll = 5, gold = 6, silver = 7 }

---@param t table
---@return any[]
function literals.keys(t)
  local keys = order.keys(t)
  table.sort(keys, function(a, b)
    local a_rank = type(a) == "number" and 0 or FIRST_KEYS[a] or math.huge
    local b_rank = type(b) == "number" and 0 or FIRST_KEYS[b] or math.huge
    if a_rank ~= b_rank then return a_rank < b_rank end
    return order.before(a, b)
  end)
  return keys
end

---@param value any
---@return any value with each vector and rotation in it as a list of numbers
function literals.normalize(value)
  local class = getmetatable(value)
  if type(value) ~= "table" or class and class ~= "vec3" and class ~= "quat" then return value end
  local copy, count = {}, 0
  for key, item in next, value do
    copy[key], count = literals.normalize(item), count + 1
  end
  if copy.x and copy.y and copy.z and count == (copy.w and 4 or 3) then
    return { copy.x, copy.y, copy.z, copy.w }
  end
  return copy
end

---@param key any
---@param value any
---@return string
function literals.field(key, value)
  local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$") and load("local " .. key)
  return (is_name and key or "[" .. literals.write(key) .. "]") .. " = " .. literals.write(value)
end

---Raises for a function, or anything else that has no literal.
---@param value any normalized
---@return string
function literals.write(value)
  local kind = type(value)
  if kind == "number" and value - value == 0 then
    return writer.number(value + 0 == 0 and 0 or value)
  end
  if kind == "string" then return writer.quote(value) end
  if kind == "boolean" then return tostring(value) end
  if getmetatable(value) == VERBATIM then return value.code end
  if kind ~= "table" or getmetatable(value) then
    error(
      ("it holds %s, which cannot be written"):format(kind == "number" and value or "a " .. kind),
      0
    )
  end
  local parts = {}
  for i, key in ipairs(literals.keys(value)) do
    parts[i] = key == i and literals.write(value[key]) or literals.field(key, value[key])
  end
  return parts[1] and "{ " .. table.concat(parts, ", ") .. " }" or "{}"
end

---@param node alula.SyntaxNode
---@return any value nil unless it is made of constants alone
function literals.value_of(node)
  if node.type ~= "table" then return node.value end
  local t = {}
  for _, field in ipairs(node.fields) do
    local value = literals.value_of(field.value)
    if field.key == nil or value == nil then return end
    t[field.key] = value
  end
  return t
end

---Runs no code.
---@param text string
---@return any value nil unless the text is one literal
function literals.read(text)
  local tree = parse("local _ = " .. text)
  local declared = tree and #tree.statements == 1 and tree.statements[1].locals[1]
  if declared and declared.value then return literals.value_of(declared.value) end
end

return literals
