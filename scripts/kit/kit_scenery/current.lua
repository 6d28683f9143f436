-- A current of air, drawn as a tube of mist that carries leaves. Make one in a kind's `build`.
local graphics = require "alula.graphics"
local nature = require "nature"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local sin, cos, TURN = math.sin, math.cos, 2 * math.pi

---@param pace number
---@param lanes integer
---@param edge number
---@return alula.Material
local function streaked(pace, lanes, edge)
  local uniforms = { pace = pace, lanes = lanes, edge = edge }
  return graphics.material {
    shader = "current.frag",
    blend = "alpha",
    two_sided = true,
    uniforms = uniforms,
  }
end

local STYLES = {
  rising = {
    material = streaked(0.3, 7, 0),
    pace = 0.3,
    twist = 0.22,
    flare = 0.3,
    color = "#fff8ec",
  },
  level = {
    material = streaked(0.7, 11, 0.1),
    pace = 0.7,
    twist = 0.04,
    flare = 0,
    color = "#fff8ecb0",
  },
  fast = {
    material = streaked(2.2, 15, 0.5),
    pace = 2.2,
    twist = 0.02,
    flare = 0,
    color = "#a8f0ff",
  },
}
local RINGS, SIDES, LEAVES_WITHIN = 10, 16, 450

-- Mist round anything wider would be a wall across the view, so it has only what it carries.
local WIDEST = 150

---@class kit.CurrentOptions
---@field from alula.Vector
---@field to alula.Vector
---@field radius number
---@field speed number m/s
---@field fast? boolean it is a bright, straight stream, which carries no leaves
---@field leaves? alula.Color

---@class kit.Current
---@field private tube? alula.Mesh
---@field private look alula.DrawOptions
---@field private carried alula.ParticleOptions[]
---@field private middle alula.Vec3
---@field private extent number
local Current = {}
Current.__index = Current

---@param length number along −Z
---@param options kit.CurrentOptions
---@param style table
---@return alula.Mesh
local function make_tube(length, options, style)
  local tube = { vertices = {}, normals = {}, uvs = {}, colors = {}, indices = {} }
  local function append(list, ...)
    table.move({ ... }, 1, select("#", ...), #list + 1, list)
  end
  local streak = math.max(8, 1.6 * math.abs(options.speed) / style.pace)
  for ring = 0, RINGS do
    local share = ring / RINGS
    local radius = options.radius * (1 + style.flare * (1.6 * share * share - 1.2))
    for side = 0, SIDES do
      local x, y = cos(side / SIDES * TURN), sin(side / SIDES * TURN)
      append(tube.vertices, x * radius, y * radius, -share * length)
      append(tube.normals, x, y, 0)
      append(
        tube.uvs,
        side / SIDES + style.twist * share * length / streak,
        share * length / streak
      )
      append(tube.colors, 1, 1, 1, math.min(1, ring, (RINGS - ring) / (2 + 7 * style.flare)))
      local last = #tube.vertices / 3
      if ring > 0 and side > 0 then
        append(
          tube.indices,
          last,
          last - SIDES - 1,
          last - 1,
          last - 1,
          last - SIDES - 1,
          last - SIDES - 2
        )
      end
    end
  end
  return graphics.mesh(tube)
end

function Current:draw()
  local _, _, ahead = graphics.project(self.middle)
  if ahead < -self.extent then return end
  if self.tube then graphics.draw(self.tube, self.look) end
  local range = self.extent + LEAVES_WITHIN
  if ahead > range or graphics.ray(0, 0):distance(self.middle) > range then return end
  for _, particles in ipairs(self.carried) do
    graphics.particles(particles)
  end
end

---@param options kit.CurrentOptions
---@return kit.Current
return function(options)
  local from, to = vec3(options.from), vec3(options.to)
  if options.speed < 0 then
    from, to = to, from
  end
  local length, way, radius = from:distance(to), (to - from):normalized(), options.radius
  local style = STYLES[options.fast and "fast" or way.y > 0.7 and "rising" or "level"]
  local current = {
    tube = radius <= WIDEST and make_tube(length, options, style) or nil,
    middle = from:lerp(to, 0.5),
  }
  current.look = { position = from, rotation = quat.angles(way:angles()) }
  current.look.material, current.look.color = style.material, style.color
  current.extent = length / 2 + radius

  local speed = math.max(4, math.abs(options.speed)) * (options.fast and 4 or 1.3)
  ---@param look alula.ParticleOptions
  ---@return alula.ParticleOptions
  local function carry(look)
    look.position, look.velocity, look.life =
      from, way * speed, math.max(0.05, math.min(length / speed, 100))
    look.spread = vec3(1 - math.abs(way.x), 1 - math.abs(way.y), 1 - math.abs(way.z))
      * (0.65 * radius)
    look.count = math.ceil(math.min(look.count * length * radius / 8000 + 8, 2 * look.count))
    return look
  end
  if options.fast then
    current.carried =
      { carry { count = 160, size = 0.35, stretch = way * 16, color = "#d0f8ff", glow = 2 } }
  else
    local leaves = { count = 110, mesh = nature.FLAKE, material = nature.FEATHERS, scatter = 2 }
    leaves.size, leaves.color = 0.9 + math.min(radius, 100) / 28, options.leaves or "#f0b050"
    local wisps =
      { count = 40, size = 0.4, stretch = way * 12, color = "#ffffffa0", material = nature.VAPOUR }
    current.carried = { carry(leaves), carry(wisps) }
  end
  return setmetatable(current, Current)
end
