-- A floating slab that the player can shape. Its collider holds its shape, so that is what is drawn.
-- Left alone for `patience` seconds, it drifts home, so it can never be lost.
local course = require "course"
local dragon = require "dragon"
local drift_stone = require "art.drift_stone"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local materials = require "art.materials"
local quat = require "alula.quat"

local stones = {}

-- A prism's outline lies in XY. This lays it flat, so that its y runs along −Z.
stones.FLAT = quat.angles(0, -math.pi / 2)

local DRIFT_RESPONSE = 3

-- How often a stone at rest checks whether it should drift to its cradle or its home.
local TICKS_BETWEEN_LOOKS = 24

---@param stone alula.Object
---@return alula.Mesh
local function mesh_of(stone)
  local outline, cache = assert(stone.collider.outline), stone.parts.cache
  local key = table.concat(outline, " ")
  if cache.key ~= key then
    cache.key, cache.mesh =
      key, graphics.mesh(drift_stone { outline = outline, depth = stone.options.height })
  end
  return cache.mesh
end

---@param stone alula.Object
---@return boolean
function stones.is_seated(stone)
  return stone.state.cradle ~= nil and course.since(stone.state.cradle.id) ~= nil
end

---@param stone alula.Object
---@param to {position: alula.Vec3, rotation: alula.Quat, scale: number?}
---@param dt number
local function drift(stone, to, dt)
  local share, collider = 1 - math.exp(-DRIFT_RESPONSE * dt), assert(stone.collider)
  local scale, along = to.scale or 1, stone.rotation:rotate { 1, 0, 0 }
  -- In a cradle, either end may lead.
  local reversed = to.scale and along:dot(to.rotation:rotate { 1, 0, 0 }) < 0
  local rotation = reversed and to.rotation * quat.angles(math.pi) or to.rotation
  local gap = stone.position:distance(to.position) + along:distance(rotation:rotate { 1, 0, 0 })
  stone.state.drifting = gap + math.abs(collider.scale.x - scale) > 0.005
  if not stone.state.drifting then return end
  stone:move {
    position = stone.position:lerp(to.position, share),
    rotation = stone.rotation:lerp(rotation, share),
  }
  collider:set { scale = collider.scale.x + (scale - collider.scale.x) * share }
  collider:set { outline = stone.options.outline }
end

game.define("kind", "drift_stone", {
  options = { outline = { -9, -3, 0, -5, 9, -3, 9, 3, 0, 5, -9, 3 }, height = 14, patience = 45 },
  state = { idle = 0, drifting = false },
  build = function(options)
    local prism =
      { shape = "prism", outline = options.outline, depth = options.height, rotation = stones.FLAT }
    local mesh = graphics.mesh(drift_stone { outline = options.outline, depth = options.height })
    local cache = { key = table.concat(options.outline, " "), mesh = mesh }
    return { colliders = { prism }, mesh = mesh, cache = cache }
  end,
  tick = function(stone, dt)
    local state, riding = stone.state, dragon.body and dragon.body.riding
    if state.cradle and state.cradle.removed then state.cradle = nil end
    local in_use = dragon.stone == stone or riding and riding.collider == stone.collider
    state.idle = in_use and 0 or state.idle + dt
    if not state.drifting and math.floor(level.time * 120 + 0.5) % TICKS_BETWEEN_LOOKS ~= 0 then
      return
    end
    if stones.is_seated(stone) then
      drift(stone, state.cradle.options, dt)
    elseif state.idle > stone.options.patience then
      drift(stone, stone.options, dt)
    end
  end,
  draw = function(stone, alpha)
    local position, rotation = stone:pose(alpha)
    graphics.draw(mesh_of(stone), {
      position = position,
      rotation = rotation * stones.FLAT,
      scale = stone.collider.scale,
      material = materials.polished,
      glow = dragon.stone == stone and 0.35 or 0.1,
    })
  end,
})

return stones
