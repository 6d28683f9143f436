-- The title's camera, and a dragon that leads its embers round the beacon.
local appearance = require "appearance"
local flock = require "alula.flock"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local CENTRE, RADIUS, RADIANS_A_SECOND, SECONDS_A_FLAP = vec3(6.5, 3.6, -24), 5.5, 0.55, 2.6

local state = game.state "flypast"
local figure, flaps = nil, 0

---@param time number
---@return alula.Vec3 position
---@return alula.Quat rotation
local function pose_at(time)
  local angle = 0.3 + time * RADIANS_A_SECOND
  local position = CENTRE + vec3.heading(angle) * RADIUS + { 0, 1.2 * math.sin(angle), 0 }
  return position, quat.angles(angle + math.pi / 2, 0.12 * math.cos(angle), 0.5)
end

game.on("level_start", function()
  state.embers = flock.new { rate = 2.5 }
  for i = 1, 40 do
    local slot = { (i % 5 - 2) * 0.7, (i * 7 % 4 - 1.5) * 0.5, 3 + i * 0.22 }
    state.embers:add { position = (pose_at(0)), slot = slot, motion = "bob" }
  end
end)

game.on("tick", function(dt)
  local position, rotation = pose_at(level.time or 0)
  state.embers:step({ position = position, rotation = rotation }, dt)
end)

game.on("draw", function(alpha, seconds)
  local time = (level.time or 0) + (alpha - 1) / 120
  graphics.camera {
    position = { 2 * math.sin(time / 9), 4, 0 },
    forward = { 0, -0.03, -1 },
    fov = 0.8,
  }
  local position, rotation = pose_at(time)
  figure = appearance.figure(figure)
  if flaps ~= math.floor(time / SECONDS_A_FLAP) then
    flaps = math.floor(time / SECONDS_A_FLAP)
    figure:flap()
  end
  local flight = {
    position = position,
    rotation = rotation,
    state = "glide",
    speed = 0.45,
    pitch = 0,
    turn = 0.5,
  }
  figure:follow(flight, seconds)
  figure:draw()
  graphics.flock(state.embers, { alpha = alpha, size = 0.8, color = "#ff6a24", glow = 0.2 })
  graphics.flock(state.embers, { alpha = alpha, size = 0.25, color = "#ffb450", glow = 8 })
end)
