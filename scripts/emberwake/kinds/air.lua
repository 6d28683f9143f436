-- Moving air: a tube from `position` `to` another point.
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local player = require "player"
local quat = require "alula.quat"

local DRAWN_WITHIN = 500

---@param options table
---@return table parts
local function build_tube(options)
  local along = options.to - options.position
  local yaw, pitch = along:angles()
  local unturn = options.rotation:inverse()
  local tube =
    { shape = "cylinder", radius = options.radius, height = along:length(), trigger = true }
  tube.position, tube.rotation =
    unturn:rotate(along / 2), unturn * quat.angles(yaw, pitch - math.pi / 2)
  return { direction = along:normalized(), length = along:length(), colliders = { tube } }
end

---@param name string
---@param defaults table
---@param blow fun(options: table, direction: alula.Vec3)
local function define_air(name, defaults, blow)
  game.define("kind", name, {
    options = defaults,
    required = { to = "vector" },
    state = { holds_dragon = false },
    build = build_tube,
    enter = function(air, body)
      if body == dragon.body then air.state.holds_dragon = true end
    end,
    leave = function(air, body)
      if body == dragon.body then air.state.holds_dragon = false end
    end,
    tick = function(air)
      if air.state.holds_dragon then blow(air.options, air.parts.direction) end
    end,
    draw = function(air)
      local options, length = air.options, air.parts.length
      if air.position:distance(dragon.rig.position) > length + DRAWN_WITHIN then return end
      local count = math.min(40, math.ceil(length / 14) + 6)
      effects.wind({
        from = air.position,
        to = options.to,
        radius = options.radius,
        speed = 2 * options.speed,
        count = count,
      }, game.time)
    end,
  })
end

-- Carries the dragon along: an updraft, a crosswind or a headwind.
define_air("wind", { radius = 14, speed = 12 }, function(options, direction)
  player.blow { wind = direction * options.speed }
end)

-- Speeds up a dragon that glides along it, and raises its top speed by `speed`.
define_air("jetstream", { radius = 11, speed = 30, thrust = 24 }, function(options, direction)
  local along = math.max(0, dragon.body.forward:dot(direction))
  player.blow { jetstream = options.speed, thrust = options.thrust * along }
end)
