-- Repeatable randomness, so that one seed always gives one shape.

---@param seed? number
---@return fun(low: number, high: number): number
return function(seed)
  local MODULUS = 2147483647
  -- Squaring keeps neighbouring seeds from giving related streams.
  local start = math.floor((seed or 1) * 7919 + 104729) % 67108859
  local state = start * start % (MODULUS - 1) + 1
  return function(low, high)
    state = state * 48271 % MODULUS
    return low + (high - low) * state / MODULUS
  end
end
