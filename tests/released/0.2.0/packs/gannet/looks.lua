-- Draws a plane, with its propeller, its spray, its smoke and the flash of its guns.
local graphics = require "alula.graphics"
local level = require "alula.level"
local model = require "alula.model"
local quat = require "alula.quat"

local LIVERIES = {}
for i, name in ipairs { "gannet", "puffin", "tern", "shag" } do
  LIVERIES[i] = assert(model.load("models/" .. name .. ".glb"))
end
local SKUA = assert(model.load "models/skua.glb")

local BLADE = graphics.primitive { shape = "box", size = { 2.3, 0.16, 0.04 } }
local SPRAY_BELOW, PUFFS, PUFF_SECONDS = 12, 26, 0.04

-- Only a cache: where each plane has just been, newest first.
local trails = {}

---@param plane gannet.Plane
---@param position alula.Vec3
---@param rotation alula.Quat
---@return table[]
local function trail_of(plane, position, rotation)
  local trail, now = trails[plane.number] or {}, level.time
  if trail[1] and (now < trail[1].time or trail[1].at:distance(position) > 60) then trail = {} end
  if not trail[1] or now - trail[1].time >= PUFF_SECONDS then
    table.insert(trail, 1, { at = position, turn = rotation, time = now })
    trail[PUFFS + 1] = nil
  end
  trails[plane.number] = trail
  return trail
end

---@param trail table[]
---@param position alula.Vec3
---@param rotation alula.Quat
local function draw_vapour(trail, position, rotation)
  for side = -5.3, 5.3, 10.6 do
    local tip, points = { side, 1, 0 }, {}
    points[1] = position + rotation:rotate(tip)
    for i = 2, math.min(#trail, 9) do
      points[i] = trail[i].at + trail[i].turn:rotate(tip)
    end
    if points[2] then
      graphics.ribbon(
        points,
        { width = 0.12, end_width = 0.4, color = "#ffffffc0", end_color = "#ffffff00" }
      )
    end
  end
end

---@param trail table[]
---@param body alula.Body
---@param position alula.Vec3
local function draw_spray(trail, body, position)
  local strength, wake = 1 - position.y / SPRAY_BELOW, { { position.x, 0.7, position.z } }
  for i = 2, #trail do
    wake[i] = { trail[i].at.x, 0.7, trail[i].at.z }
  end
  if wake[2] then
    graphics.ribbon(
      wake,
      { width = 1.5, end_width = 7, color = { 1, 1, 1, strength }, end_color = "#ffffff00" }
    )
  end
  local spray =
    { position = wake[1], velocity = body.velocity * -0.45 + { 0, 9 * strength, 0 }, scatter = 5 }
  spray.acceleration, spray.count, spray.life, spray.size =
    { 0, -14, 0 }, math.ceil(110 * strength), 0.6, 0.45
  spray.color = "#f0f8ffd0"
  graphics.particles(spray)
end

---@param plane gannet.Plane
---@param position alula.Vec3
---@param rotation alula.Quat
return function(plane, position, rotation)
  if not plane.collider then return end
  local look = plane.is_raider and SKUA or LIVERIES[(plane.number - 1) % #LIVERIES + 1]
  local flash = math.max(0, 1 - 8 * (level.time - plane.hurt_at))
  look:draw { position = position, rotation = rotation, glow = 2 * flash }
  local hub = position + rotation:rotate(plane.is_raider and { 0, 0, -3.1 } or { 0, 1.9, -1.7 })
  graphics.draw(BLADE, {
    position = hub,
    rotation = rotation * quat.angles(0, 0, 47 * level.time),
    color = "#30282070",
  })
  if level.time - plane.fired_at < 0.04 then
    graphics.sprite {
      position = position + rotation:rotate { 0, 0.4, -4.6 },
      size = 2.4,
      color = "#ffd060",
      glow = 5,
    }
  end
  local trail = trail_of(plane, position, rotation)
  if plane.is_boosting then draw_vapour(trail, position, rotation) end
  if position.y < SPRAY_BELOW and not plane.is_held then draw_spray(trail, plane.body, position) end
  for i = 2, plane.health < 0.55 and #trail or 0 do
    local color = { 0.14, 0.13, 0.14, 0.6 * (1 - i / PUFFS) }
    graphics.sprite { position = trail[i].at + { 0, 1.5, 0 }, size = 1.5 + 0.25 * i, color = color }
  end
end
