-- Adjusts the picture that the rig gives, as it is drawn: it keeps the dragon above the prompts, and
-- draws back from a beacon that has just been lit. Aiming and steering never see these changes.
local camera = require "camera"
local course = require "course"
local dragon = require "dragon"
local ease = require "alula.ease"
local game = require "alula.game"
local graphics = require "alula.graphics"
local kindling = require "kindling"
local level = require "alula.level"
local sequence = require "alula.sequence"
local vec3 = require "alula.vec3"

local framing = {}

-- Shares of the way from the middle of the picture to its foot: the dragon sinks freely to the
-- first, and never past the second.
local FREE, LOWEST = 0.17, 0.3
local CLEARANCE, TAKE_OFF = 0.5, 45
local BACK, UP = 52, 24
local WAIT, GOING, STAYING, RETURNING = 0.5, 2.4, 1.4, 1.8

-- Only a cache: how much the chase is in use, and how far solids let the camera draw back.
local shown = { chasing = 1, room = 1 }

---@alias emberwake.View {position: alula.Vec3, forward: alula.Vec3, up: alula.Vec3, fov: number}

---@param from alula.Vec3
---@param offset alula.Vec3
---@return number share of it that is free
local function room_for(from, offset)
  local hit = level.world:sweep(from, from + offset, CLEARANCE)
  return hit and hit.fraction or 1
end

---@param view emberwake.View
---@param forward alula.Vec3
local function face(view, forward)
  view.forward = forward:normalized()
  view.up = (view.up - view.forward * view.up:dot(view.forward)):normalized()
end

---Lowers the camera, or where the ground is in the way, tips it.
---@param view emberwake.View
---@param at alula.Vec3
---@param weight number
local function lift_dragon(view, at, weight)
  local to = at - view.position
  local depth = to:dot(view.forward)
  if depth < 1 then return end
  local half = depth * math.tan(view.fov / 2)
  local past = -to:dot(view.up) / half - FREE
  if past <= 0 then return end
  local drop = (past - (LOWEST - FREE) * math.tanh(past / (LOWEST - FREE))) * half * weight
  local moved = 0.6 * drop * room_for(view.position, view.up * (-0.6 * drop))
  view.position = view.position - view.up * moved
  face(view, view.forward - view.up * ((drop - moved) / depth))
end

---@param share number
---@return number
local function smooth(share)
  return ease.at("in_out_sine", math.max(0, math.min(1, share)))
end

---Pulls the camera back from a beacon just lit. It returns early if the dragon flies off.
---@param view emberwake.View
---@param at alula.Vec3
---@param alpha number
---@param seconds number
local function draw_back(view, at, alpha, seconds)
  local beacon, since = kindling.latest()
  since = since + alpha / 120 - WAIT
  local weight = smooth(since / GOING) * smooth((GOING + STAYING + RETURNING - since) / RETURNING)
  if not beacon or weight == 0 then
    shown.room = 1
    return
  end
  weight = weight * smooth(1.2 - at:distance(beacon.position) / TAKE_OFF)
  if course.is_timed() or camera.reduced_motion.value then weight = 0.25 * weight end
  local behind = vec3.heading(view.forward:angles() + math.pi)
  local offset = behind * BACK + { 0, UP, 0 }
  shown.room = room_for(view.position, offset)
    + (shown.room - room_for(view.position, offset)) * math.exp(-4 * seconds)
  offset = offset * (weight * shown.room)
  view.position = view.position + offset * room_for(view.position, offset)
  face(view, view.forward:lerp((at + { 0, 8, 0 } - view.position):normalized(), weight))
end

---@param alpha number
---@param seconds number since the last frame
---@return emberwake.View
function framing.view(alpha, seconds)
  local view, at = dragon.rig:view(alpha), dragon.body:pose(alpha)
  local name = game.lookup("mode", dragon.mode).view or "chase"
  local is_framed = course.state.outcome or name ~= "shoulder" and not dragon.target
  local chasing = is_framed and 1 or 0
  shown.chasing = chasing + (shown.chasing - chasing) * math.exp(-5 * seconds)
  lift_dragon(view, at, shown.chasing)
  draw_back(view, at, alpha, seconds)
  return view
end

game.on("draw", function(alpha, seconds)
  if dragon.body and not sequence.view(alpha) then graphics.camera(framing.view(alpha, seconds)) end
end)

return framing
