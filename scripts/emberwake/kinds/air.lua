-- Moving air: a tube from `position` `to` another point.
local course = require "course"
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local new_current = require "kit_scenery:current"
local player = require "player"
local quat = require "alula.quat"

local DRAWN_WITHIN, HOOPS_APART = 400, 70

-- How keenly a jetstream draws the dragon to its middle, per second.
local CENTRING = 1.2

---@param options table
---@return table parts
local function build_tube(options)
  local along = options.to - options.position
  assert(
    along:length() > 0,
    "`to` must be another point than `position`, since the air blows from one to the other"
  )
  local yaw, pitch = along:angles()
  local unturn = options.rotation:inverse()
  local tube =
    { shape = "cylinder", radius = options.radius, height = along:length(), trigger = true }
  tube.position, tube.rotation =
    unturn:rotate(along / 2), unturn * quat.angles(yaw, pitch - math.pi / 2)
  return { direction = along:normalized(), length = along:length(), colliders = { tube } }
end

---Hoops of light that run down a jetstream, to show its width and its way.
---@param air alula.Object
local function draw_hoops(air)
  local length, facing = air.parts.length, quat.angles(air.parts.direction:angles())
  local _, _, ahead = graphics.project(air.position:lerp(air.options.to, 0.5))
  if ahead < -length or ahead > length + DRAWN_WITHIN then return end
  local options = air.options
  local ribbons = { from = air.position, to = options.to, radius = options.radius, count = 8 }
  ribbons.speed = 5 * options.speed
  effects.wind(ribbons, game.time)
  for along = game.time * 3 * air.options.speed % HOOPS_APART, length, HOOPS_APART do
    local opacity = 0.7 * math.min(1, along / 15, (length - along) / 15)
    local look = { width = 0.5, color = { 0.7, 0.95, 1, opacity }, glow = 1 }
    effects.halo(air.position + air.parts.direction * along, facing, air.options.radius, look)
  end
end

---@param name string
---@param defaults table
---@param blow fun(options: table, direction: alula.Vec3)
local function define_air(name, defaults, blow)
  game.define("kind", name, {
    options = defaults,
    required = { to = "vector" },
    optional = { after = "id", before = "id" },
    ranges = { to = { -8192, 8192 }, speed = { -10000, 10000 }, thrust = { -10000, 10000 } },
    state = { holds_dragon = false },
    build = function(options)
      local parts = build_tube(options)
      parts.current = new_current {
        from = options.position,
        to = options.to,
        radius = options.radius,
        speed = options.speed,
        fast = name == "jetstream",
      }
      return parts
    end,
    enter = function(air, body)
      if body == dragon.body then air.state.holds_dragon = true end
    end,
    leave = function(air, body)
      if body == dragon.body then air.state.holds_dragon = false end
    end,
    tick = function(air)
      if air.state.holds_dragon and course.allows(air.options) then
        blow(air.options, air.parts.direction)
      end
    end,
    draw = function(air)
      if not course.allows(air.options) then return end
      air.parts.current:draw()
      if name == "jetstream" then draw_hoops(air) end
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
  local inward = options.position - dragon.body.position
  inward = (inward - direction * inward:dot(direction)) * (CENTRING * along)
  player.blow { wind = inward, jetstream = options.speed, thrust = options.thrust * along }
end)
