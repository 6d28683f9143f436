-- The kinds `birds`, `cloud`, `waterfall` and `weather`. They are only drawn, as functions of time.
local graphics = require "alula.graphics"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local sin, cos = math.sin, math.cos

-- Its wings are raised, so that squashing it upward and downward beats them.
local BIRD = graphics.mesh {
  -- stylua: ignore
  vertices = {
    0, 0, -0.5,  0, 0, 0.45,  0.5, 0.22, 0.1,  0.5, 0.22, -0.25,  1.15, 0.3, 0.25,
    -0.5, 0.22, 0.1,  -0.5, 0.22, -0.25,  -1.15, 0.3, 0.25,
  },
  indices = { 1, 2, 3, 1, 3, 4, 4, 3, 5, 1, 6, 2, 1, 7, 6, 7, 8, 6 },
}
local FLAKE = graphics.mesh {
  vertices = { 0, 0, -0.6, -0.3, 0.1, 0, 0, 0, 0.6, 0.3, 0.1, 0 },
  indices = { 1, 2, 3, 1, 3, 4 },
}

local FEATHERS = graphics.material { two_sided = true, translucency = 0.6, casts_shadow = false }
local VAPOUR = graphics.material { blend = "alpha" }
local CLOUD = graphics.material { blend = "alpha", shader = "cloud.frag" }

local WEATHER = {
  rain = {
    count = 500,
    life = 1.2,
    velocity = { 4, -26, 0 },
    size = 0.06,
    stretch = { 0.3, -1.9, 0 },
  },
  snow = { count = 700, life = 7, velocity = { 2, -3, 0 }, scatter = 1, size = 0.22 },
  sparks = { count = 260, life = 5, velocity = { 1, 2.5, 0 }, scatter = 1.5, size = 0.2, glow = 4 },
  leaves = {
    count = 130,
    life = 8,
    velocity = { 3, -1.6, 1 },
    scatter = 1.2,
    size = 0.45,
    mesh = FLAKE,
  },
}

local SEEN_WITHIN, GRAVITY, PUFFS = 900, 14, 5

---@param position alula.Vec3
---@param radius number
---@param range? number
---@return boolean
local function may_be_seen(position, radius, range)
  local _, _, ahead = graphics.project(position)
  return ahead > -radius and ahead < radius + (range or SEEN_WITHIN)
end

local nature = { FLAKE = FLAKE, FEATHERS = FEATHERS, VAPOUR = VAPOUR, CLOUD = CLOUD }

local bird = { material = FEATHERS, position = vec3(), scale = vec3() }

---Birds that wheel round a point. A `spread` under 1 draws them in toward it.
---@param centre alula.Vec3
---@param options {count: integer, radius: number, size: number, color: alula.Color, spread: number?}
---@param time number
function nature.birds(centre, options, time)
  if not may_be_seen(centre, options.radius, 300 * options.size) then return end
  local at, size = bird.position, options.size
  bird.color = options.color
  for i = 1, options.count do
    local radius = options.radius * (0.45 + 0.55 * (i * 0.618 % 1))
    local angle = i * 2.4 + time * (9 + i % 4) / radius
    radius = radius * (options.spread or 1)
    at.x, at.z = centre.x + radius * cos(angle), centre.z - radius * sin(angle)
    at.y = centre.y + 0.3 * radius * sin(i * 1.7 + time * 0.13)
    -- Each one glides for a while, and then beats its wings.
    local beat = sin(time * 0.7 + i) > 0.2 and 2.2 * sin(time * 9 + i) or 0.5
    bird.scale.x, bird.scale.y, bird.scale.z = size, size * beat, size
    bird.rotation = quat.angles(angle, 0, 0.35)
    graphics.draw(BIRD, bird)
  end
end

---@param game alula.game
function nature.define(game)
  game.define("kind", "birds", {
    options = { count = 14, radius = 40, size = 1.4 },
    optional = { color = "any", radius = "positive", size = "positive" },
    ranges = { count = { 0, 500 }, size = { 0, 1000 }, radius = { 0, 10000 } },
    draw = function(birds, alpha)
      nature.birds(birds.position, birds.options, game.time + alpha / 120)
    end,
  })

  game.define("kind", "cloud", {
    options = { radius = 60, flatness = 0.3, color = "#ffffffe0" },
    optional = { color = "any", radius = "positive" },
    ranges = { radius = { 0, 5000 }, flatness = { 0, 1 } },
    draw = function(cloud)
      local radius = cloud.options.radius
      if not may_be_seen(cloud.position, 2 * radius, 30 * radius) then return end
      local puff = { color = cloud.options.color, material = CLOUD }
      for i = 1, PUFFS do
        local out = radius * (i - 1) / PUFFS
        local lift = cloud.options.flatness * (radius - 1.6 * out)
        puff.position = cloud.position
          + vec3.heading(i * 2.4 + cloud.position.x) * out
          + { 0, lift, 0 }
        puff.size = 2 * radius - out
        graphics.sprite(puff)
      end
    end,
  })

  -- It pours toward its own −Z.
  game.define("kind", "waterfall", {
    options = { height = 80, width = 12 },
    ranges = { height = { 1, 2000 }, width = { 0.1, 500 } },
    draw = function(fall)
      local height, width, top = fall.options.height, fall.options.width, fall.position
      if not may_be_seen(top, height, 2 * SEEN_WITHIN) then return end
      local seconds, out = math.sqrt(2 * height / GRAVITY), fall.rotation:rotate { 0, 0, -7 }
      local sheet = {}
      for i = 0, 6 do
        local t = seconds * i / 6
        sheet[i + 1] = top + out * t - { 0, GRAVITY * t * t / 2, 0 }
      end
      graphics.ribbon(
        sheet,
        { width = width, end_width = 1.7 * width, color = "#cfe6f4e0", end_color = "#e8f4ff60" }
      )
      local spray =
        { position = top, velocity = out, acceleration = { 0, -GRAVITY, 0 }, life = seconds }
      spray.spread, spray.stretch = { width / 3, 0, width / 3 }, { 0, height / 7, 0 }
      spray.count, spray.size, spray.end_size = 50, width / 9, width / 3
      spray.color, spray.material = "#ffffffc0", VAPOUR
      graphics.particles(spray)
      local mist =
        { position = sheet[7], count = 8, life = 4, scatter = width / 3, size = 2 * width }
      mist.end_size, mist.color, mist.material = 4 * width, "#f0f8ff60", VAPOUR
      graphics.particles(mist)
    end,
  })

  game.define("kind", "weather", {
    options = { falls = "rain", color = "#dce8f4a0", amount = 1 },
    optional = { color = "any" },
    choices = { falls = { "leaves", "rain", "snow", "sparks" } },
    ranges = { amount = { 0, 10 } },
    draw = function(weather)
      local look = { position = (graphics.ray(0, 0)), endless = true, spread = { 34, 24, 34 } }
      for key, value in pairs(WEATHER[weather.options.falls]) do
        look[key] = value
      end
      look.count, look.color = math.ceil(look.count * weather.options.amount), weather.options.color
      look.material = look.mesh and FEATHERS or not look.glow and VAPOUR or nil
      graphics.particles(look)
    end,
  })
end

return nature
