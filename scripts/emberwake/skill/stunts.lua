-- The roll that dodges, the tumble after a hard hit, and the warning before a stall.
local dragon = require "dragon"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local rules = require "skill.rules"

local stunts = {}

local roll_time = game.tunable("roll_time", 0.5, { min = 0.1, max = 2, unit = "s" })
local roll_rest = game.tunable("roll_rest", 0.35, { min = 0, max = 5, unit = "s" })
local roll_push = game.tunable("roll_push", 24, { min = 0, max = 80, unit = "m/s" })
local hard_hit = game.tunable("tumble_impact", 22, { min = 0, max = 200, unit = "m/s" })
local tumble_time = game.tunable("tumble_time", 0.8, { min = 0.1, max = 4, unit = "s" })
local tumble_keeps = game.tunable("tumble_speed_kept", 0.45, { min = 0, max = 1 })
local warning_speed = game.tunable("stall_warning", 11, { min = 0, max = 40, unit = "m/s" })

local tumble_rest = game.tunable("tumble_rest", 1.5, { min = 0, max = 10, unit = "s" })

local state = game.level_state("stunts", { safe_until = 0 })

local GLIDE = "emberwake:glide"

-- The impact is the speed into a wall, or nil for a knock that no ember was there to take.
local tumbles = game.hook("tumbles", function(impact)
  return not impact or impact > hard_hit.value
end, "boolean")

---@param impact? number
local function hit(impact)
  local body = dragon.body
  local can_tumble = rules.earned.value and dragon.mode == GLIDE and level.time >= state.safe_until
  if not (can_tumble and tumbles(impact)) then return end
  body:set { speed = math.max(14, body.speed * tumble_keeps.value) }
  dragon.tumbles_until = level.time + tumble_time.value
  state.safe_until = dragon.tumbles_until + tumble_rest.value
  dragon.spin = { began = level.time, seconds = tumble_time.value, roll = 1, pitch = -1 }
  game.emit("tumbled", { position = body.position, impact = impact })
end

---@param report alula.FlightReport of a glide
---@param velocity alula.Vec3 before that step
function stunts.note(report, velocity)
  if report.hit and report.normal then hit(-velocity:dot(report.normal)) end
end

game.on("knocked", function(knock)
  if not knock.shielded then hit(nil) end
end)

-- A dragon that has just left a wall or the ground is still beside it.
game.on("mode_changed", function()
  state.safe_until = math.max(state.safe_until, level.time + tumble_rest.value)
end)

game.on("placed", function()
  dragon.tumbles_until, dragon.spin = nil, nil
end)

---@param body alula.Body
local function roll(body)
  local spin = dragon.spin
  if spin and level.time < spin.began + spin.seconds + roll_rest.value then return end
  local turn = input.value "turn" + input.value "aim_left"
  local side = math.abs(turn) > 0.2 and turn or body.turning
  side = math.abs(side) < 0.1 and 0 or side > 0 and 1 or -1
  body:push(body.forward:cross({ 0, 1, 0 }):normalized() * (-side * roll_push.value))
  dragon.dodges_until = level.time + roll_time.value
  dragon.spin =
    { began = level.time, seconds = roll_time.value, roll = side < 0 and -1 or 1, pitch = 0 }
  game.emit("rolled", { position = body.position })
end

game.on("tick", function()
  local body = dragon.body
  if not body then return end
  if dragon.tumbles_until and level.time >= dragon.tumbles_until then dragon.tumbles_until = nil end
  local is_gliding = dragon.mode == GLIDE
  local is_stalling = is_gliding
    and body.speed < warning_speed.value
    and (body.pitch > 0.1 or body.stalled)
  if is_stalling and not dragon.is_stalling then game.emit "stalling" end
  dragon.is_stalling = is_stalling or nil
  if is_gliding and rules.earned.value and input.pressed "use" and not dragon.target then
    roll(body)
  end
end)

return stunts
