-- Gives `bit` and string.format the conversions from doubles to integers that x86-64 has.
local conversions = {}

local abs, frexp, select, tobit = math.abs, math.frexp, select, bit.tobit

---x86-64 adds 1.5 × 2^52, which rounds a fraction to even, and takes the low 32 bits of the sum.
---@param value any
---@param ... any
---@return any value
---@return any ...
local function to_bits(value, ...)
  local number = type(value) ~= "cdata" and tonumber(value)
  if number and tobit(number) ~= number then
    local digits = abs((frexp(number + 1.5 * 2 ^ 52))) * 2 ^ 53
    value = digits < 2 ^ 53 and digits % 2 ^ 32 or 0
  end
  if select("#", ...) == 0 then return value end
  return value, to_bits(...)
end

---@param fn function of the `bit` library
---@return function
function conversions.bit(fn)
  return function(...)
    return fn(to_bits(...))
  end
end

---@param value any
---@param limit number
---@return boolean
local function overflows(value, limit)
  local number = type(value) ~= "cdata" and tonumber(value)
  return number and not (number >= -2 ^ 63 and number < limit) or false
end

local SIGNED, UNSIGNED = 2 ^ 63, 2 ^ 64 + 2 ^ 63 -- LuaJIT takes 2^64 off a large unsigned number
local LIMITS = { d = SIGNED, i = SIGNED, o = UNSIGNED, u = UNSIGNED, x = UNSIGNED, X = UNSIGNED }

---x86-64 turns NaN, and every number that 64 bits cannot hold, into −2^63.
---@param format function string.format
---@return function
function conversions.format(format)
  return function(pattern, ...)
    local count, values, at = select("#", ...), { ... }, 0
    for letter in tostring(pattern):gmatch("%%[-+ #%d.]*(.)") do
      at = letter == "%" and at or at + 1
      if LIMITS[letter] and overflows(values[at], LIMITS[letter]) then values[at] = -2 ^ 63 end
    end
    return format(pattern, unpack(values, 1, count))
  end
end

return conversions
