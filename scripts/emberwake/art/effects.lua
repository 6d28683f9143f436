-- Light and motion. Call these from a draw handler; none of them touches the simulation.
local graphics = require "alula.graphics"
local materials = require "art.materials"
local new_random = require "art.random"
local vec3 = require "alula.vec3"

local effects = {}

local sin, cos = math.sin, math.cos

local TRAIL_SECONDS, TRAIL_STEP, TRAIL_FROM = 0.7, 1 / 60, 0.75
local FOUNTAIN_SECONDS = 4

-- Filled afresh at each use, since there are hundreds in a frame.
local ember_glow, ember_core = { color = "#ff6a24", glow = 0.3 }, { color = "#ffb450", glow = 9 }
ember_glow.material, ember_core.material = materials.spark, materials.spark
local wind_look = { width = 0.15, end_width = 0.7, fade = 0.4, color = { 1, 0.96, 0.92, 0 } }
local halo_points, wind_points = {}, {}

local CIRCLE = {}
for i = 0, 40 do
  CIRCLE[i + 1] = { cos(i * math.pi / 20), sin(i * math.pi / 20) }
end

---Specks that hang in the air round the camera, and streak past with speed.
---@param camera alula.Vector its position
---@param velocity alula.Vector
function effects.motes(camera, velocity)
  graphics.particles {
    position = camera,
    endless = true,
    spread = { 26, 16, 26 },
    count = 220,
    life = 9,
    scatter = 0.4,
    size = 0.13,
    stretch = vec3(velocity) * 0.025,
    color = "#ffdcb0",
    glow = 0.6,
  }
end

---Spray that tears past a point in a strong wind.
---@param position alula.Vector
---@param wind alula.Vec3
function effects.gust(position, wind)
  graphics.particles {
    position = position - wind * 0.25,
    spread = { 24, 16, 24 },
    count = 160,
    life = 0.5,
    velocity = wind,
    size = 0.2,
    stretch = wind * 0.08,
    color = { 1, 1, 1, math.min(0.7, wind:length() / 90) },
  }
end

---@param position alula.Vector
---@param time number seconds; add something different for each ember, so that they flicker apart
---@param size? number multiplies it; 1
function effects.ember(position, time, size)
  size = (size or 1) * (1 + 0.12 * sin(time * 7) * sin(time * 3.1))
  ember_glow.position, ember_glow.size = position, 3.2 * size
  ember_core.position, ember_core.size = position, 0.9 * size
  graphics.sprite(ember_glow)
  graphics.sprite(ember_core)
end

---The fire of a lit beacon, its sparks, its light, and a beam that shows from far away.
---@param hearth alula.Vector
---@param time number seconds
---@param size? number multiplies it; grow it from 0 to kindle the fire
function effects.beacon(hearth, time, size)
  size = size or 1
  if size < 0.01 then return end
  local at, flicker = vec3(hearth), 1 + 0.1 * sin(time * 11) * sin(time * 4.3)
  local above = at + { 0, 1.5 * size, 0 }
  graphics.light { position = above, radius = 30 * size, color = "#ff9040", strength = 2.6 * flicker }
  graphics.sprite { position = above, size = 20 * size * flicker, color = "#ff702890" }
  graphics.particles {
    position = at,
    count = 26,
    life = 0.9,
    spread = { 0.7 * size, 0.1, 0.7 * size },
    acceleration = { 0, 13 * size, 0 },
    size = 3 * size,
    end_size = 0.8 * size,
    stretch = { 0, 1.5 * size, 0 },
    color = "#ffa030",
    end_color = "#ff3810",
    glow = 2,
  }
  graphics.particles {
    position = at,
    count = 40,
    life = 4,
    velocity = { 0, 5 * size, 0 },
    scatter = 1.8 * size,
    size = 0.35,
    color = "#ffc060",
    end_color = "#ff5020",
    glow = 5,
    range = 250,
  }
  local beam = { at, at + { 0, 12 * size, 0 }, at + { 0, 160 * size, 0 } }
  graphics.ribbon(beam, {
    width = 2 * size,
    end_width = 7 * size,
    color = "#ffc060c0",
    end_color = "#ffa04000",
    glow = 0.8,
    blend = "add",
  })
end

---A jet of fire.
---@param from alula.Vec3
---@param to alula.Vec3
---@param strength number from 0 to 1
function effects.breath(from, to, strength)
  local way = to - from
  graphics.light { position = from, radius = 16, color = "#ff9040", strength = 2 * strength }
  graphics.particles {
    position = from,
    count = 50,
    life = 0.3,
    velocity = way * (4.5 * strength),
    acceleration = { 0, 14, 0 },
    scatter = 2.5,
    size = 0.5 * strength,
    end_size = 3 * strength,
    color = "#ffe090",
    end_color = "#ff4818",
    glow = 3,
  }
end

---Sparks that fly from a point once.
---@param position alula.Vector
---@param age number seconds since it happened
---@param color? alula.Color
---@param size? number multiplies it; 1
function effects.burst(position, age, color, size)
  size = size or 1
  graphics.particles {
    position = position,
    age = math.max(age, 0),
    life = 0.7,
    count = math.floor(24 * size),
    scatter = 9 * size,
    size = 0.5 * math.sqrt(size),
    end_size = 0.1,
    color = color or "#ffb450",
    material = materials.spark,
    glow = 5,
  }
end

---A great spray of embers that rises once.
---@param position alula.Vector
---@param age number seconds since it began
---@param count number
---@param size number multiplies how far it goes
function effects.fountain(position, age, count, size)
  if age > FOUNTAIN_SECONDS then return end
  graphics.particles {
    position = position,
    age = age,
    life = FOUNTAIN_SECONDS,
    count = math.floor(count),
    velocity = { 0, 4 * size, 0 },
    scatter = 9 * size,
    size = 0.7 * math.sqrt(size),
    end_size = 0.2,
    material = materials.spark,
    color = "#ffc060",
    end_color = "#ff5020",
    glow = 5,
  }
end

---Many embers that mill about a point.
---@param position alula.Vector
---@param count integer
function effects.swarm(position, count)
  local reach = 0.6 * math.sqrt(count)
  graphics.sprite { position = position, size = 6 * reach, color = "#ff702850" }
  graphics.particles {
    position = position,
    count = count,
    life = 2,
    spread = { reach / 2, reach / 2, reach / 2 },
    scatter = reach / 2,
    size = 0.8,
    material = materials.spark,
    color = "#ffa040",
    glow = 4,
  }
end

---A circle of light in the plane of a rotation's X and Y.
---@param centre alula.Vec3
---@param rotation alula.Quat
---@param radius number
---@param look? alula.RibbonOptions
function effects.halo(centre, rotation, radius, look)
  local x, y, z = centre.x, centre.y, centre.z
  local ax, ay, az = rotation:rotate({ radius, 0, 0 }):unpack()
  local bx, by, bz = rotation:rotate({ 0, radius, 0 }):unpack()
  for i = 1, #CIRCLE do
    local a, b = CIRCLE[i][1], CIRCLE[i][2]
    halo_points[3 * i - 2] = x + ax * a + bx * b
    halo_points[3 * i - 1] = y + ay * a + by * b
    halo_points[3 * i] = z + az * a + bz * b
  end
  graphics.ribbon(halo_points, look or { width = radius / 9, color = "#ffb450", glow = 3 })
end

---@class art.WindOptions
---@field from alula.Vector
---@field to alula.Vector
---@field radius number
---@field speed? number m/s; 20
---@field count? integer of ribbons; 10
---@field seed? number

---Ribbons that wind along a current of air.
---@param wind art.WindOptions
---@param time number seconds
function effects.wind(wind, time)
  local from, random = vec3(wind.from), new_random(wind.seed)
  local along = wind.to - from
  local length = along:length()
  if length == 0 then return end
  local right = along:cross(math.abs(along.y) > 0.9 * length and { 1, 0, 0 } or { 0, 1, 0 })
  right = right:normalized()
  local up = right:cross(along) / length
  local span, points = math.min(45 / length, 0.5), wind_points
  local rx, ry, rz, ux, uy, uz = right.x, right.y, right.z, up.x, up.y, up.z
  local x, y, z, dx, dy, dz = from.x, from.y, from.z, along.x, along.y, along.z
  for _ = 1, wind.count or 10 do
    local progress = (random(0, 1) + time * (wind.speed or 20) * random(0.8, 1.2) / length) % 1
    local out, phase = wind.radius * math.sqrt(random(0.1, 1)), random(0, 7)
    for i = 0, 7 do
      local t = progress * (1 - span) + span * i / 7
      local angle = phase + t * length * 0.025
      local a, b = cos(angle) * out, sin(angle) * out
      points[i * 3 + 1] = x + dx * t + rx * a + ux * b
      points[i * 3 + 2] = y + dy * t + ry * a + uy * b
      points[i * 3 + 3] = z + dz * t + rz * a + uz * b
    end
    wind_look.color[4] = math.min(progress, 1 - progress, 0.15) * 4.5
    graphics.ribbon(points, wind_look)
  end
end

---Streams from a wingtip, from three quarters of top speed upward.
---@param history table an empty table at first, one for each wingtip; only a cache
---@param tip alula.Vector where the wingtip is now
---@param speed number as a share of top speed
---@param time number seconds
function effects.trail(history, tip, speed, time)
  local newest = history[1]
  -- A rewind or a jump leaves nothing to join up with.
  local broken = newest and (time < newest.time or newest.position:distance(tip) > 30)
  while history[1] and (broken or time - history[#history].time > TRAIL_SECONDS) do
    history[#history] = nil
  end
  if speed >= TRAIL_FROM and (not history[1] or time - history[1].time >= TRAIL_STEP) then
    table.insert(history, 1, { position = vec3(tip), time = time })
  end
  if not history[1] then return end

  local points = { speed >= TRAIL_FROM and tip or nil }
  for _, sample in ipairs(history) do
    points[#points + 1] = sample.position
  end
  local opacity = math.max(0.15, math.min(0.4 + (speed - TRAIL_FROM) * 2, 0.9))
  graphics.ribbon(points, {
    width = 0.06,
    end_width = 0.3,
    color = { 1, 0.96, 0.9, opacity },
    end_color = { 1, 0.85, 0.8, 0 },
    glow = 0.3,
  })
end

return effects
