-- math.random for packs. Each pack's stream is simulation state; loading and drawing have their own.
local check = require "alula.base.check"
local state = require "alula.native.state"

local random = {}

---@class alula.Stream
---@field position number

---@param ... number|string what names the stream
---@return alula.Stream
function random.stream(...)
  return { position = state.seed { ... } }
end

---@param current fun(): alula.Stream gives the stream to draw from
---@return fun(low?: integer, high?: integer): number random
---@return fun(seed: number) randomseed
function random.functions(current)
  return function(low, high)
    local stream = current()
    stream.position = stream.position + 1
    local unit = state.random_at(stream.position)
    if low == nil then return unit end
    if high == nil then
      low, high = 1, low
    end
    low = math.ceil(check.value(low, "number", "math.random's lower bound"))
    high = math.floor(check.value(high, "number", "math.random's upper bound"))
    if low > high then check.fail("math.random has no whole number from %s to %s", low, high) end
    return low + math.floor(unit * (high - low + 1))
  end, function(seed)
    current().position = state.seed { check.value(seed, "number", "math.randomseed's seed") }
  end
end

return random
