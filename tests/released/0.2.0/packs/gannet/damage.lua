-- Being hit, being wrecked, and coming back.
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local players = require("seaplane").players

local safe_impact = game.tunable("safe_impact", 20, { min = 0, max = 100, unit = "m/s" })
local fatal_impact = game.tunable("fatal_impact", 60, { min = 1, max = 200, unit = "m/s" })
local repair = game.tunable("repair", 0.1, { min = 0, max = 1, unit = "/s" })

local REPAIR_AFTER, RETURN_AFTER, BLAST_SECONDS = 4, 2, 2.5

local damage = {}

---@param plane gannet.Plane
local function make_solid(plane)
  local sphere = { shape = "sphere", radius = 4, trigger = true, follows = plane.body }
  sphere.layer = plane.is_raider and "raiders" or "planes"
  plane.collider = level.world:add(sphere)
end

game.define("kind", "blast", {
  options = { size = 1 },
  start = function(blast)
    blast.state.began = level.time
  end,
  tick = function(blast)
    if level.time - blast.state.began > BLAST_SECONDS then blast:remove() end
  end,
  draw = function(blast)
    local size, age = blast.options.size, level.time - blast.state.began
    local fire =
      { position = blast.position, age = age, life = 0.8, count = 18, scatter = 14 * size }
    fire.size, fire.end_size, fire.color, fire.end_color = 9 * size, 3 * size, "#ffd070", "#ff4010"
    fire.glow = 3
    graphics.particles(fire)
    fire.life, fire.count, fire.size, fire.end_size, fire.scatter =
      BLAST_SECONDS, 40, 0.7, 0.3, 30 * size
    fire.acceleration = { 0, -14, 0 }
    graphics.particles(fire)
    local smoke =
      { position = blast.position, age = age, life = BLAST_SECONDS, count = 9, color = "#2a2628b0" }
    smoke.scatter, smoke.size, smoke.end_size = 5 * size, 6 * size, 18 * size
    graphics.particles(smoke)
  end,
})

---@param plane gannet.Plane
---@param amount number as a share of its health
---@param attacker? gannet.Plane
function damage.hurt(plane, amount, attacker)
  if not plane.collider then return end
  plane.health, plane.hurt_at = plane.health - amount, level.time
  game.emit("hurt", { player = plane.number })
  if plane.health > 0 then return end
  plane.collider:remove()
  plane.collider, plane.is_held, plane.is_boosting = nil, true, false
  if attacker then attacker.downs = attacker.downs + 1 end
  level.spawn("blast", { position = plane.body.position })
  game.emit(
    "wrecked",
    { player = plane.number, position = plane.body.position, by = attacker and attacker.number }
  )
  if plane.is_raider then
    players.remove(plane)
  else
    game.after(RETURN_AFTER, "mended", { player = plane.number })
  end
end

---@param plane gannet.Plane
function damage.make_raider(plane)
  plane.is_raider, plane.is_bystander = true, true
  plane.collider:set { layer = "raiders" }
end

game.on("joined", function(who)
  make_solid(players.of(who.player) --[[@as gannet.Plane]])
end)

game.on("mended", function(who)
  local plane = players.of(who.player) --[[@as gannet.Plane]]
  plane.health, plane.is_held = 1, nil
  make_solid(plane)
  players.go_home(plane)
end)

game.on("bumped", function(bump)
  local share = (bump.impact - safe_impact.value) / (fatal_impact.value - safe_impact.value)
  if share > 0 then
    damage.hurt(players.of(bump.player) --[[@as gannet.Plane]], share)
  end
end)

game.on("tick", function(dt)
  for _, plane in ipairs(players.all()) do
    if plane.collider and not plane.is_raider and level.time - plane.hurt_at > REPAIR_AFTER then
      plane.health = math.min(1, plane.health + repair.value * dt)
    end
  end
end)

return damage
