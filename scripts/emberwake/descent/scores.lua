-- The best score on each seed of the Descent.
local game = require "alula.game"

local scores = {}

---@return table<string, any>
local function saved()
  return type(game.storage.descents) == "table" and game.storage.descents or {}
end

---@param seed string
---@return number
function scores.of(seed)
  return tonumber(saved()[seed]) or 0
end

---@param seed string
---@param score number
function scores.set(seed, score)
  game.storage.descents = saved()
  game.storage.descents[seed] = score
end

return scores
