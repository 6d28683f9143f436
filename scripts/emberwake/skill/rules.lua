-- The kind `rules`, with which a level asks that height and speed be earned. Without it the dragon
-- flaps without limit, and no hit can tumble it.
local game = require "alula.game"
local level = require "alula.level"

local rules = {}

rules.earned = game.tunable("earned", false, { about = "The kind `rules` sets this" })

---@type {adjustment: alula.Adjustment?}
local state = game.level_state "rules"

game.define("kind", "rules", {})

game.on("surveyed", function()
  local is_asked = level.all("rules")[1] ~= nil
  if is_asked == (state.adjustment ~= nil) then return end
  if state.adjustment then state.adjustment:remove() end
  state.adjustment = is_asked and game.adjust("earned", { set = true }) or nil
end)

---A checker for the hooks that give an amount.
---@param value any
function rules.check_amount(value)
  if type(value) ~= "number" or value ~= value or math.abs(value) > 1e6 then
    error(("a wrap must give a number within a million of 0, not %s"):format(value))
  end
end

return rules
