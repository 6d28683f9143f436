---@meta alula.input

---The player's actions in this tick. `game.define("action", ...)` declares and binds them.
local input = {}

---@param action string
---@return number value from −1 to 1
function input.value(action) end

---@param action string
---@return boolean down at least half way, in either direction
function input.down(action) end

---True for exactly one tick of each press, however short.
---@param action string
---@return boolean
function input.pressed(action) end

---How far the mouse or its wheel moved. Do not multiply it by `dt`.
---@param action string
---@return number counts
function input.travel(action) end

---In draw only. Names a bound control on the device that the player is using, for a prompt.
---@param action string
---@param sign? 1|-1 which direction of an axis; default 1
---@return string
function input.label(action, sign) end

---Shakes the pad, if the player is using one, by as much as their settings allow.
---@param strength number from 0 to 1
---@param seconds number at most 5
function input.rumble(strength, seconds) end

return input
