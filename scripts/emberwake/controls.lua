-- The kit's steering, and what the same actions mean while hovering, walking and side-on.
local game = require "alula.game"
local input = require "alula.input"
local new_steering = require "kit_piloting:steering"

---@class emberwake.Controls: kit.Steering
local controls = new_steering(game)

---@return number forward
---@return number right
---@return number up
function controls.move()
  return -input.value "pitch", -input.value "turn", input.value "flap" - input.value "brake"
end

---Where the keys or either stick point on the screen.
---@return number right
---@return number up
function controls.point()
  return -input.value "turn" - input.value "aim_left", input.value "aim_up" - input.value "pitch"
end

return controls
