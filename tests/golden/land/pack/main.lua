-- Terrain that is made ahead of two bodies and dropped behind them, with trees and waves.
local flight = require "alula.flight"
local game = require "alula.game"
local level = require "alula.level"
local terrain = require "alula.terrain"

local CANYON = { { 0, 0, 20 }, { -25, 0, -120 }, { 30, 0, -260 }, { -10, 0, -520 } }
local STEPS = {
  { raise = 40 },
  { raise = 25, noise = { frequency = 0.01, octaves = 3, ridged = true } },
  { erode = 3, width = 40 },
  { carve = 0, along = CANYON, radius = 9, falloff = 14, roughness = 3 },
  { terrace = 12, strength = 0.5, noise = { frequency = 0.02 } },
  { smooth = 1 },
  { paint = "red", patches = { frequency = 0.03 } },
}
local SEA = terrain.water { wave_yaw = 0.4 }
local RIDE, GLIDE = flight.cruise { speed = 70, walls = "ride" }, flight.glide {}

local function plan(number)
  return terrain.generate {
    size = 132,
    samples = 67,
    origin = { -66, 0, -132 * number },
    steps = STEPS,
    gradual = true,
  }
end

local function add_piece(state)
  local land = state.next
  local trees = land:scatter { count = 60, paint = "red", lean = 0.4, min_height = 30 }
  state.count = state.count + 1
  state.pieces[state.count] =
    { level.world:add(land:collider()), level.world:add(trees:collider { radius = 1, height = 9 }) }
  state.next = plan(state.count + 1)
  for _, collider in ipairs(state.pieces[state.count - 3] or {}) do
    collider:remove()
  end
end

game.define("kind", "land", {
  state = { count = 0, pieces = {} },
  start = function(scene)
    local state = scene.state
    state.next = plan(1)
    state.rider = flight.body { position = { 0, 18, -2 }, speed = 70 }
    state.glider = flight.body { position = { 40, 62, -2 }, speed = 30, pitch = -0.4 }
  end,
  tick = function(scene, dt)
    local state = scene.state
    state.next:prepare()
    if state.rider.position.z < 80 - 132 * state.count then add_piece(state) end
    level.move(state.rider, RIDE, {}, dt)
    level.move(state.glider, GLIDE, {}, dt)
    local at = state.rider.position
    state.results = {
      SEA:height(at.x, at.z, level.time),
      level.world:sweep(at + { 0, 70, 0 }, at + { 50 * math.sin(level.time * 9), 0, -30 }, 1.5),
      level.world:nearest(state.glider.position, 30),
    }
  end,
})
