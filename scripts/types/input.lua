---@meta alula.input

---The player's actions in this tick. `game.define("action", ...)` declares and binds them.
---@class alula.input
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

---The functions above, for one of several players. Without this they are the first player's, and in
---draw those of the player whose view it is.
---@param number integer from 1 to 4
---@return alula.input
function input.player(number) end

---In draw only. While it is called in each frame, a device joins as the next player by pressing its main
---button. Until two have joined, every device is the first player's.
---@param most? integer default 4
---@return ("keys"|"pad"|"joystick")[] devices of the players so far
function input.lobby(most) end

---In draw only. Gives every device back to the first player.
function input.disband() end

return input
