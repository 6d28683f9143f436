-- Two sides of computer pilots fight over hills. The fallen are replaced, so the load stays steady.
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local pilot = require "alula.pilot"
local shots = require "alula.shots"
local terrain = require "alula.terrain"
local vec3 = require "alula.vec3"

local count = game.tunable("pilots", 200)
local state = game.state("battle", { fighters = {}, hits = 0, kills = 0, crashes = 0 })

local SHOTS_A_PILOT, TICKS_BETWEEN_SHOTS, SHOT_SPEED, SHOT_LIFE = 25, 6, 400, 2.7
local PLANE =
  flight.aerobatic { speed = 55, min_speed = 35, max_speed = 80, response = 1, gravity = 9.8 }

---@param slot integer
local function launch(slot)
  -- Each pilot has the same room, however many there are.
  local across = 140 * math.sqrt(count.value)
  local x, z = (math.random() - 0.5) * across, (math.random() - 0.5) * across
  local position = vec3(x, 260 + 200 * math.random(), z)
  state.fighters[slot] =
    level.spawn("fighter", { position = position, yaw = 6 * math.random(), slot = slot })
end

game.define("kind", "fighter", {
  required = { slot = "number" },
  state = { health = 5 },
  start = function(fighter)
    local own = fighter.state
    own.body = flight.body {
      position = fighter.position,
      rotation = fighter.rotation,
      speed = 55,
      radius = 3,
    }
    own.pilot = pilot.new { skill = 0.7, clearance = 20, keep_apart = 15, shot_speed = SHOT_SPEED }
    fighter:attach { shape = "sphere", radius = 3, follows = own.body }
  end,
  tick = function(fighter, dt)
    local own, slot = fighter.state, fighter.options.slot
    local foe = state.fighters[slot % 2 == 0 and slot - 1 or slot + 1].state.body
    local input = own.pilot:steer(own.body, PLANE, { pursue = foe }, dt, state.world)
    if level.move(own.body, PLANE, input, dt).hit then state.crashes = state.crashes + 1 end
    if
      (state.ticks + slot) % TICKS_BETWEEN_SHOTS == 0
      and state.guns.count < SHOTS_A_PILOT * count.value
    then
      state.guns:fire { owner = own.body }
    end
  end,
})

game.on("level_start", function()
  local hills = { raise = 200, noise = { seed = 3, frequency = 1 / 700, octaves = 4 } }
  local land = terrain.generate {
    size = 16000,
    samples = 1025,
    origin = { -8000, 0, -8000 },
    steps = { hills },
  }
  state.world, state.ticks = level.world, 0
  state.world:add(land:collider())
  state.guns = shots.new { speed = SHOT_SPEED, gravity = 9.8, life = SHOT_LIFE }
  for slot = 1, count.value do
    launch(slot)
  end
end)

game.on("tick", function(dt)
  state.ticks = state.ticks + 1
  for _, hit in ipairs(state.guns:step(dt, state.world)) do
    local fighter = level.owner(hit.collider)
    if fighter then
      state.hits, fighter.state.health = state.hits + 1, fighter.state.health - 1
      if fighter.state.health == 0 then
        local slot = fighter.options.slot
        fighter:remove()
        launch(slot)
        state.kills = state.kills + 1
      end
    end
  end
end)
