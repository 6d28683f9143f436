-- Which mode runs when. Other packs define modes of their own, and wrap the hook to choose them.
local dragon = require "dragon"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"

game.define("registry", "mode", {
  required = { title = "string", fly = "function" },
  options = { view = "chase" },
})

local landing_height = game.tunable("landing_height", 22, { min = 2, max = 100, unit = "m" })
local take_off_lift = game.tunable("take_off_lift", 15, { min = 0, max = 40, unit = "m/s" })
local take_off_speed = game.tunable("take_off_speed", 17, { min = 0, max = 60, unit = "m/s" })

local GLIDE, CRUISE, SIDE_ON = "emberwake:glide", "emberwake:cruise", "emberwake:side_on"
local HOVER, ORBIT, WALK = "emberwake:hover", "emberwake:orbit", "emberwake:walk"

local choice = {}

---@return boolean
function choice.can_land()
  local at = dragon.body.position
  local ground = level.world:sweep(at, at - { 0, landing_height.value, 0 }, 0.3)
  return ground ~= nil and ground.normal.y > 0.5
end

---@type fun(current: string): string
choice.choose = game.hook("choose_mode", function(current)
  if dragon.course then return SIDE_ON end
  if current == SIDE_ON then return GLIDE end
  if dragon.target then return ORBIT end
  if current == ORBIT then return HOVER end
  if input.pressed "hover" then return current == HOVER and GLIDE or HOVER end
  if input.pressed "cruise" then return current == CRUISE and GLIDE or CRUISE end
  if current == WALK then
    -- Walking off an edge opens the wings.
    local falling = not dragon.body.grounded and not choice.can_land()
    return (input.pressed "land" or falling) and GLIDE or WALK
  end
  return input.pressed "land" and choice.can_land() and WALK or current
end)

local launch = game.state("launch", { until_time = 0 })

-- Wings need air over them: from a standstill a glide would begin with a stall.
game.on("mode_changed", function(change)
  if change.to ~= GLIDE and change.to ~= CRUISE then return end
  if change.from == WALK and dragon.body.grounded then
    dragon.body:push { 0, take_off_lift.value, 0 }
  end
  launch.until_time = game.time + 1
end)

---Speeds up a dragon that has just begun to glide.
function choice.help_launch()
  local wanting = game.time < launch.until_time and take_off_speed.value - dragon.body.speed or 0
  if wanting > 0 then dragon.air.thrust = dragon.air.thrust + 4 * wanting end
end

return choice
