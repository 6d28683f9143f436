-- Draws a gale, as a function of the time.
local graphics = require "alula.graphics"
local nature = require "kit_scenery:nature"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local sin, cos, TURN = math.sin, math.cos, 2 * math.pi

local BALL = graphics.primitive { shape = "sphere", radius = 1, segments = 32 }
local SHARD = graphics.primitive { shape = "box", size = { 1, 0.35, 2.4 } }
-- From outside, its far wall would only double the cost of a shader that can fill the view.
local WITHOUT = graphics.material { shader = "art/gale.frag", blend = "alpha" }
local WITHIN = graphics.material { shader = "art/gale.frag", blend = "alpha", two_sided = true }
local WRECKAGE = graphics.material { casts_shadow = false }
local DEBRIS, ANVIL, STRIKES_APART, STRIKE_SECONDS = 44, 9, 2.3, 0.45

---@param number number
---@return number from 0 to 1
local function chance(number)
  return sin(number * 12.9898) * 43758.5453 % 1
end

---@class art.Storm
---@field position alula.Vec3
---@field radius number
---@field opacity? number 1
---@field lightning? boolean true. Switch it off for a player who asks for reduced motion

---@param storm art.Storm
---@param time number
---@return number flash from 0 to 1
local function draw_lightning(storm, time)
  local clock = time / STRIKES_APART + chance(storm.position.x)
  local strike = math.floor(clock) % 1000
  local age = (clock % 1 - 0.6 * chance(strike)) * STRIKES_APART / STRIKE_SECONDS
  if age < 0 or age > 1 then return 0 end
  local yaw = (graphics.ray(0, 0) - storm.position):angles() + 1.8 * chance(strike + 0.5) - 0.9
  local bolt = {}
  for i = 0, 11 do
    yaw = yaw + 0.16 * (chance(strike + i / 13) - 0.5)
    bolt[i + 1] = storm.position + vec3.heading(yaw, 0.95 - 0.1 * i) * storm.radius
  end
  local look =
    { width = storm.radius / 55, end_width = storm.radius / 160, glow = 6, blend = "add" }
  look.color = { 0.8, 0.85, 1, 1 - age }
  graphics.ribbon(bolt, look)
  return (1 - age) ^ 2
end

local shard = { color = "#40343c", material = WRECKAGE, position = vec3() }

---@param storm art.Storm
---@param time number
local function draw_debris(storm, time)
  local centre, at = storm.position, shard.position
  for i = 1, DEBRIS do
    local rise, angle = i * 0.618 % 1 * 1.1 - 0.35, i * 2.4 + time * (45 + i % 7 * 6) / storm.radius
    local out = storm.radius * (0.8 + i % 5 * 0.06) * cos(rise)
    at.x, at.z = centre.x + out * cos(angle), centre.z - out * sin(angle)
    at.y = centre.y + storm.radius * sin(rise)
    shard.rotation, shard.scale =
      quat.angles(i + time * 2, time * 3), (1 + i % 3) * (storm.opacity or 1)
    graphics.draw(SHARD, shard)
  end
end

---A ball of dark, turning cloud under an anvil, with debris and lightning.
---@param storm art.Storm
---@param time number
return function(storm, time)
  local centre, radius, opacity = storm.position, storm.radius, storm.opacity or 1
  local _, _, ahead = graphics.project(centre)
  if ahead < -1.5 * radius or radius <= 0 then return end
  local distance = graphics.ray(0, 0):distance(centre)
  local flash = storm.lightning ~= false and opacity == 1 and draw_lightning(storm, time) or 0
  graphics.draw(BALL, {
    position = centre,
    rotation = quat.angles(time * 0.22 % TURN),
    scale = radius * 1.04,
    color = { 0.2, 0.19, 0.28, opacity },
    glow = flash,
    material = distance > radius * 1.04 + 30 and WITHOUT or WITHIN,
  })
  if distance < radius + 600 then draw_debris(storm, time) end
  if distance < radius then return end
  local puff = { material = nature.CLOUD, glow = flash }
  puff.color = { 0.36, 0.37, 0.48, opacity * math.min(1, distance / radius - 1) }
  for i = 1, ANVIL do
    local out = radius * (0.45 + 0.085 * i)
    puff.position = centre
      + vec3.heading(i * 2.4 + time * 0.12) * out
      + { 0, radius * (0.74 + 0.015 * i), 0 }
    puff.size = radius * (1.5 - 0.04 * i)
    graphics.sprite(puff)
  end
end
