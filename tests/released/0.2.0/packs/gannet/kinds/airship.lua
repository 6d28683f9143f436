-- The skuas' airship. It circles, and falls when its four engines are shot away.
local game = require "alula.game"
local graphics = require "alula.graphics"
local guns = require "guns"
local level = require "alula.level"
local model = require "alula.model"
local players = require("seaplane").players
local quat = require "alula.quat"
local shots = require "alula.shots"
local vec3 = require "alula.vec3"

local hull = assert(model.load "models/airship.glb")
local pod = assert(model.load "models/engine.glb")

local MOUNTS = { { -22, -6, -18 }, { 22, -6, -18 }, { -20, -6, 20 }, { 20, -6, 20 } }
local CIRCLE, SPEED, TOUGHNESS, FLAK_SECONDS, FLAK_RANGE = 330, 13, 2.2, 0.9, 380

game.define("kind", "engine", {
  state = { health = TOUGHNESS, velocity = vec3(), reload = 0 },
  build = function()
    return { colliders = { { shape = "sphere", radius = 6, layer = "raiders" } } }
  end,
  tick = function(engine, dt)
    engine.state.reload = engine.state.reload - dt
    local body = players.all()[math.random(players.people())].body
    if engine.state.reload > 0 or body.position:distance(engine.position) > FLAK_RANGE then
      return
    end
    engine.state.reload = FLAK_SECONDS * (0.5 + math.random())
    local aim = shots.lead(engine.position, body.position, body.velocity, guns.SPEED / 2)
    if aim then guns.fire_flak(engine.position, aim) end
  end,
  draw = function(engine, alpha)
    local position, rotation = engine:pose(alpha)
    pod:draw { position = position, rotation = rotation, glow = 0.4 }
    if engine.state.health > TOUGHNESS / 2 then return end
    graphics.particles {
      position = position,
      velocity = { 0, 9, 0 },
      size = 5,
      color = "#ff8030",
      glow = 2,
      count = 10,
    }
  end,
})

game.on("engine_hit", function(hit)
  local engine = hit.engine
  engine.state.health = engine.state.health - hit.amount
  if engine.state.health > 0 then return end
  level.spawn("blast", { position = engine.position, size = 2 })
  game.emit("exploded", { position = engine.position })
  engine:remove()
end)

game.define("kind", "airship", {
  state = { engines = {}, angle = 0, fallen = 0 },
  build = function()
    local envelope = { shape = "capsule", radius = 14, height = 116, layer = "raiders" }
    envelope.rotation = quat.angles(0, math.pi / 2)
    return { colliders = { envelope } }
  end,
  start = function(ship)
    for i = 1, #MOUNTS do
      ship.state.engines[i] = level.spawn("engine", { position = ship.position })
    end
  end,
  tick = function(ship, dt)
    local state, is_flying = ship.state, level.all("engine")[1] ~= nil
    state.angle = state.angle + SPEED / CIRCLE * dt
    state.fallen = state.fallen + (is_flying and 0 or dt)
    local rotation = quat.angles(state.angle + math.pi / 2, -math.min(0.5, 0.06 * state.fallen))
    local position = ship.options.position
      + vec3.heading(state.angle) * CIRCLE
      - { 0, state.fallen ^ 2, 0 }
    ship:move { position = position, rotation = rotation }
    for i, engine in ipairs(state.engines) do
      if not engine.removed then
        engine.state.velocity = rotation:rotate { 0, 0, -SPEED }
        engine:move { position = position + rotation:rotate(MOUNTS[i]), rotation = rotation }
      end
    end
    if not is_flying and math.random() < 4 * dt then
      level.spawn(
        "blast",
        { position = position + rotation:rotate { 0, 8, math.random(-50, 50) }, size = 3 }
      )
    end
    if position.y < -30 then ship:remove() end
  end,
  draw = function(ship, alpha)
    local position, rotation = ship:pose(alpha)
    hull:draw { position = position, rotation = rotation }
  end,
})
