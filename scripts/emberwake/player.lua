-- The dragon, as other packs may use it: `require "emberwake:player"`.
local controls = require "controls"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local vec3 = require "alula.vec3"

local knock_back = game.tunable("knock_back", 20, { min = 0, max = 80, unit = "m/s" })
local knock_rest = game.tunable("knock_rest", 0.2, { min = 0, max = 2, unit = "s" })

local knocks = game.state("knocks", { next_time = 0 })

---@class emberwake.player
---@field body? alula.Body while a level runs
---@field rig? alula.Rig its camera
---@field mode string such as "emberwake:glide"
---@field target? alula.Object what it is locked on to
---@field embers? alula.Flock
local player = {}

---Moves the air round the dragon for this tick. Several winds add up.
---@param air {wind: alula.Vector?, jetstream: number?, thrust: number?, gale: number?}
function player.blow(air)
  dragon.air.wind = dragon.air.wind + (air.wind or vec3())
  dragon.air.jetstream = math.max(dragon.air.jetstream, air.jetstream or 0)
  dragon.air.thrust = dragon.air.thrust + (air.thrust or 0)
  dragon.air.gale = math.max(dragon.air.gale, air.gale or 0)
end

---Throws the dragon back from a point, in any mode, and scatters some of its embers.
---@param from alula.Vector
function player.knock(from)
  local body = dragon.body
  if not body or game.time < knocks.next_time then return end
  knocks.next_time = game.time + knock_rest.value
  local away = (body.position - from + { 0, 0.01, 0 }):normalized()
  local closing = math.max(0, -body.velocity:dot(away))
  body:push(away * (closing + knock_back.value))
  game.emit("knocked", { position = body.position, scattered = embers.scatter() })
end

player.gather = embers.gather
player.steer = controls.steer

local READABLE = { body = true, rig = true, mode = true, target = true }

return setmetatable(player, {
  __index = function(_, key)
    if key == "embers" then return dragon.body and embers.state.flock end
    if READABLE[key] then return dragon[key] end
  end,
})
