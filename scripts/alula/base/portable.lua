-- Builds of LuaJIT disagree on a few results. Each probe here finds one, and has it corrected.
-- The VM loads this module before any other. See docs/determinism.md.
local portable = {}

-- The probes take arguments, so that the parser cannot fold them.
---@param zero integer
---@param tenth number
---@return boolean
local function operators_agree(zero, tenth)
  return 1 / -zero < 0 and 1 / (zero * -1) < 0 and 1 % tenth == 0
end

---Compiles text, never bytecode. The engine's modules and the packs' files all pass through here.
---@param text string
---@param name string
---@param environment? table
---@return function? chunk
---@return string? problem
function portable.load(text, name, environment)
  return load(text, name, "t", environment)
end

if not operators_agree(0, 0.1) then portable.load = require "alula.base.portable.operators" end

-- Older builds for x86-64 lose the sign of this zero.
local ceil = math.ceil
if 1 / ceil(-0.75) > 0 then
  rawset(math, "ceil", function(x)
    if type(x) == "number" and x > -1 and x < 0 then return x * 0 end
    return ceil(x)
  end)
end

-- MinGW's C library loses the sign of the fraction of a negative whole number.
local modf = math.modf
if 1 / select(2, modf(-1 / math.huge)) > 0 then
  rawset(math, "modf", function(x)
    local whole, fraction = modf(x)
    if fraction ~= 0 then return whole, fraction end
    return whole, (whole < 0 or 1 / whole < 0) and -1 / math.huge or 0
  end)
end

-- Builds for Windows make a logarithm to another base from natural ones.
local log, log2 = math.log, require("alula.native.system").log2
if log(3, 0.5) ~= -log2(3) then
  rawset(math, "log", function(x, base)
    if base == nil then return log(x) end
    return log2(x) * (1 / log2(base))
  end)
end

if bit.tobit(1.5) ~= 2 then
  for name, fn in pairs(bit) do
    rawset(bit, name, require("alula.base.portable.conversions").bit(fn))
  end
end

if ("%d"):format(math.huge) ~= "-9223372036854775808" then
  rawset(string, "format", require("alula.base.portable.conversions").format(string.format))
end

return portable
