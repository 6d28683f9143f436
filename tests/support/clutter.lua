-- A seeded heap of every shape in a closed room, and a pilot that gives random input.
local quat = require "alula.quat"
local shapes = require "support.shapes"
local state = require "alula.native.state"
local vec3 = require "alula.vec3"

local clutter = { HALF = 40 }

-- How many seeds to try: ALULA_SEEDS for a long hunt, and one where the sanitizers slow everything.
function clutter.seeds(usual)
  return tonumber(os.getenv "ALULA_SEEDS") or os.getenv "ALULA_SANITIZED" and 1 or usual
end

-- The same numbers for the same names, so that a flight can be taken up again at any tick.
local function dice(...)
  local position = state.seed { ... }
  local function between(low, high)
    position = position + 1
    return low + (high - low) * state.random_at(position)
  end
  local function vector(half)
    return vec3(between(-half, half), between(-half, half), between(-half, half))
  end
  return between, vector
end

local function any_shape(kind, between, vector)
  local size = vector(6) + { 6.02, 6.02, 6.02 }
  if kind == 0 then return { shape = "sphere", radius = between(1, 6) } end
  if kind == 1 then return { shape = "box", size = size } end
  if kind == 2 then return { shape = "capsule", radius = between(0.2, 3), height = 14 } end
  if kind == 3 then return { shape = "cylinder", radius = between(0.5, 5), height = size.y } end
  if kind == 4 then
    return shapes.with(shapes.rock(5, 8, 0.3), { scale = size / 12 + { 1, 1, 1 } })
  end
  return { shape = "prism", outline = { 0, 0, 12, 0, 12, 9, 9, 9, 8, 2, 3, 2, 0, 9 }, depth = 8 }
end

-- Returns the colliders inside the room.
function clutter.fill(scene, seed, count)
  local between, vector = dice(seed)
  local outer, colliders = 2 * clutter.HALF + 40, {}
  for side = -1, 1, 2 do
    local middle = side * (clutter.HALF + 10)
    scene:box({ middle, 0, 0 }, { 20, outer, outer })
    scene:box({ 0, middle, 0 }, { outer, 20, outer })
    scene:box({ 0, 0, middle }, { outer, outer, 20 })
  end
  for i = 1, count do
    colliders[i] = scene:add(shapes.with(any_shape(i % 6, between, vector), {
      position = vector(clutter.HALF),
      rotation = quat.around(vector(1), between(0, 6)),
      trigger = i % 11 == 0,
    }))
  end
  return colliders
end

-- Upright boxes, towers and stars that overlap. Returns a function that finds a body a clear start.
function clutter.fill_level(scene, seed, count)
  local between = dice(seed)
  local function anywhere()
    return vec3(between(-50, 50), 0, between(-50, 50))
  end
  for i = 1, count do
    local radius, turn = between(2, 7), quat.angles(between(0, 7))
    if i % 3 == 0 then
      scene:box(anywhere(), { between(2, 12), 40, between(2, 12) }, turn)
    elseif i % 3 == 1 then
      scene:add { shape = "cylinder", position = anywhere(), radius = radius - 1, height = 40 }
    else
      local star = {}
      for point = 1, 10 do
        local reach, angle = point % 2 == 0 and radius or 0.45 * radius, point * math.pi / 5
        star[2 * point - 1], star[2 * point] = reach * math.cos(angle), reach * math.sin(angle)
      end
      turn = turn * quat.around({ 1, 0, 0 }, math.pi / 2)
      scene:add {
        shape = "prism",
        outline = star,
        depth = 40,
        position = anywhere(),
        rotation = turn,
      }
    end
  end
  return function(room)
    local position = anywhere()
    while scene.world:nearest(scene.origin + position, room) do
      position = anywhere()
    end
    return { position = position, yaw = between(-3, 3), speed = 20 }
  end
end

-- The input of the pilot's `number`th whim, and a number from 0 to 1 for choosing a mode.
function clutter.whim(scene, seed, number)
  local between, vector = dice(seed, number)
  return {
    yaw = between(-1.5, 1.5),
    pitch = between(-1.5, 1.5),
    forward = between(-1, 2),
    right = between(-1, 1),
    up = between(-1, 1),
    flap = between(0, 1),
    jump = between(0, 0.8),
    brake = between(-3, 1),
    wind = between(0, 1) < 0.2 and vector(15) or nil,
    target = between(0, 1) < 0.9 and scene.origin + vector(clutter.HALF) or nil,
  },
    between(0, 1)
end

return clutter
