-- Which mode runs when. Other packs define modes of their own, and wrap the hook to choose them.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local glide = require "modes.glide"
local input = require "alula.input"
local level = require "alula.level"
local new_modes = require "kit_piloting:modes"
local player = require "player"
local players = require "players"

local landing_height = game.tunable("landing_height", 30, { min = 2, max = 100, unit = "m" })
local take_off_lift = game.tunable("take_off_lift", 15, { min = 0, max = 40, unit = "m/s" })
local take_off_speed = game.tunable("take_off_speed", 17, { min = 0, max = 60, unit = "m/s" })

local GLIDE, CRUISE, SIDE_ON = "emberwake:glide", "emberwake:cruise", "emberwake:side_on"
local HOVER, ORBIT, WALK = "emberwake:hover", "emberwake:orbit", "emberwake:walk"
local SIDE_WALK = "emberwake:side_walk"

-- Falling this fast with nothing to land on opens the wings. A jump over a gap is slower.
local FALLING = 13

local choice = {}

---@return boolean
function choice.can_land()
  local at = dragon.body.position
  local ground = level.world:sweep(at, at - { 0, landing_height.value, 0 }, 0.3)
  local owner = ground and level.owner(ground.collider)
  return ground ~= nil and ground.normal.y > 0.5 and not (owner and owner.kind == "emberwake:sea")
end

---@return boolean
local function wants_feet()
  if not dragon.on_foot then return input.pressed "land" and choice.can_land() end
  local falling = dragon.body.velocity.y < -FALLING and not choice.can_land()
  return not (input.pressed "land" or falling)
end

---@param current string
---@return string
local function choose(current)
  if dragon.side_on then return wants_feet() and SIDE_WALK or SIDE_ON end
  if current == SIDE_ON or current == SIDE_WALK then return GLIDE end
  if course.state.outcome then return dragon.on_foot and WALK or HOVER end
  if dragon.target then return ORBIT end
  if current == ORBIT then return HOVER end
  if input.pressed "hover" then return current == HOVER and GLIDE or HOVER end
  if input.pressed "cruise" then return current == CRUISE and GLIDE or CRUISE end
  if wants_feet() then return WALK end
  return current == WALK and GLIDE or current
end

choice.modes = new_modes(game, players, {
  first = "glide",
  fallback = glide.fly,
  views = { "chase", "shoulder", "walking", "side", "side_close" },
  choose = choose,
})

game.define("mode", "glide", { title = "mode.glide", fly = glide.fly })

local launch = game.level_state("launch", { until_time = 0 })

-- Wings need air over them: from a standstill a glide would begin with a stall.
game.on("mode_changed", function(change)
  dragon.on_foot = change.to == WALK or change.to == SIDE_WALK
  if change.to ~= GLIDE and change.to ~= CRUISE and change.to ~= SIDE_ON then return end
  if (change.from == WALK or change.from == SIDE_WALK) and dragon.body.grounded then
    dragon.body:push { 0, take_off_lift.value, 0 }
  end
  launch.until_time = game.time + 1
end)

---Speeds up a dragon that has just begun to glide.
function choice.help_launch()
  local wanting = game.time < launch.until_time and take_off_speed.value - dragon.body.speed or 0
  if wanting > 0 then player.blow { thrust = 4 * wanting } end
end

return choice
