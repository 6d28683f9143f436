-- Machine guns, which jam when they overheat.
local damage = require "damage"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"
local players = require("seaplane").players
local shots = require "alula.shots"

game.define(
  "action",
  "fire",
  { keys = "space", mouse = "left", pad = { "a", "rightshoulder" }, joystick = "button1" }
)

local assist =
  game.setting("aim_assist", 5, { min = 0, max = 10, step = 1, unit = "°", tab = "controls" })
local shot_damage = game.tunable("shot_damage", 0.11, { min = 0, max = 1 })
local raider_damage = game.tunable("raider_damage", 0.05, { min = 0, max = 1 })

local guns = { SPEED = 380, RANGE = 420 }

local SECONDS_APART, HEAT_A_SHOT, COOLING = 0.085, 0.05, 0.33

---@type {friendly: alula.ShotPool, hostile: alula.ShotPool}
local pools = game.level_state "guns"

game.on("level_start", function()
  -- People who fight raiders together cannot hit each other.
  local spared = level.all("raid")[1] and "planes" or nil
  pools.friendly = shots.new { speed = guns.SPEED, life = 1.4, radius = 0.4, ignore = spared }
  pools.hostile = shots.new { speed = guns.SPEED, life = 1.4, ignore = "raiders" }
end)

---@param plane gannet.Plane
---@return {position: alula.Vec3, velocity: alula.Vec3}[] targets that it may shoot at
function guns.targets(plane)
  local targets, is_raid = {}, level.all("raid")[1] ~= nil
  for _, other in ipairs(players.all()) do
    local is_foe = other ~= plane and (not is_raid or other.is_raider ~= plane.is_raider)
    targets[#targets + 1] = is_foe and other.collider and other.body or nil
  end
  for _, engine in ipairs(plane.is_raider and {} or level.all "engine") do
    table.insert(targets, { position = engine.position, velocity = engine.state.velocity })
  end
  return targets
end

---@param plane gannet.Plane
---@return {position: alula.Vec3}? target
function guns.nearest(plane)
  local nearest, least = nil, math.huge
  for _, target in ipairs(guns.targets(plane)) do
    local distance = target.position:distance(plane.body.position)
    if distance < least then
      nearest, least = target, distance
    end
  end
  return nearest
end

---For the goal of a fight, whose marker points at the nearest foe.
---@return alula.Vec3? point
---@return string? label
function guns.detour()
  local foe = guns.nearest(players.shown() --[[@as gannet.Plane]])
  if foe then return foe.position, "goal.foe" end
end

---The target whose lead is nearest the nose.
---@param plane gannet.Plane
---@return alula.Vec3? aim
---@return number miss radians from the nose to that
function guns.best_aim(plane)
  local body, best, least = plane.body, nil, math.pi
  for _, target in ipairs(guns.targets(plane)) do
    local aim = target.position:distance(body.position) < guns.RANGE
      and shots.lead(body.position, target.position, target.velocity - body.velocity, guns.SPEED)
    local miss = aim and math.acos(math.min(1, aim:dot(body.forward))) or math.pi
    if miss < least then
      best, least = aim or nil, miss
    end
  end
  return best, least
end

---@param from alula.Vec3
---@param direction alula.Vec3
function guns.fire_flak(from, direction)
  pools.hostile:fire { position = from, direction = direction, speed = guns.SPEED / 2, life = 3 }
end

---@param plane gannet.Plane
local function fire(plane)
  local direction = plane.body.forward
  if not plane.pilot then
    local aim, miss = guns.best_aim(plane)
    if aim and miss < math.rad(assist.value) then direction = aim end
  end
  local spread = plane.body.rotation:rotate { math.random() - 0.5, math.random() - 0.5, 0 } * 0.012
  local pool = plane.is_raider and pools.hostile or pools.friendly
  pool:fire { owner = plane.body, direction = direction + spread }
  plane.fired_at, plane.heat = level.time, plane.heat + HEAT_A_SHOT
  plane.is_jammed = plane.heat >= 1
  game.emit("fired", { player = plane.number, position = plane.body.position })
end

---@param hit alula.ShotHit
---@param amount number
local function land(hit, amount)
  local attacker = hit.owner and players.of(hit.owner) --[[@as gannet.Plane?]]
  local plane, object = hit.body and players.of(hit.body), level.owner(hit.collider)
  local is_engine = object and object.kind == "gannet:engine"
  if plane then
    damage.hurt(plane --[[@as gannet.Plane]], amount, attacker)
  end
  if is_engine then game.emit("engine_hit", { engine = object, amount = amount }) end
  if not (attacker and (plane or is_engine)) then return end
  attacker.struck_at = level.time
  game.emit("struck", { player = attacker.number })
end

game.on("tick", function(dt)
  if not pools.friendly then return end
  for _, plane in ipairs(players.all()) do
    plane.heat = math.max(0, plane.heat - COOLING * dt)
    plane.is_jammed = plane.is_jammed and plane.heat > 0.4
    local wants = plane.pilot and plane.quarry and (plane.miss or 1) < 0.06
    if not plane.pilot then wants = input.player(plane.number).down "fire" end
    local is_ready = not (plane.is_held or plane.is_jammed)
      and level.time - plane.fired_at >= SECONDS_APART
    if wants and is_ready and (not plane.pilot or guns.best_aim(plane)) then fire(plane) end
  end
  for _, hit in ipairs(pools.friendly:step(dt, level.world)) do
    land(hit, shot_damage.value)
  end
  for _, hit in ipairs(pools.hostile:step(dt, level.world)) do
    land(hit, raider_damage.value)
  end
end)

game.on("draw", function(alpha)
  if not pools.friendly then return end
  graphics.shots(
    pools.friendly,
    { alpha = alpha, size = 0.55, length = 11, color = "#ffd060", glow = 4 }
  )
  graphics.shots(
    pools.hostile,
    { alpha = alpha, size = 0.9, length = 9, color = "#ff4838", glow = 3 }
  )
end)

return guns
