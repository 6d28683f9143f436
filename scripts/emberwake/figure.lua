-- A model that follows a flight: it picks the pose, lets the tail lag, and streams trails.
local effects = require "art.effects"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

---@class emberwake.Flight one moment of it
---@field position alula.Vec3
---@field rotation alula.Quat
---@field speed number as a share of top speed; on foot, m/s
---@field state "glide"|"hover"|"ride"|"walk"
---@field pitch number radians
---@field turn number from −1, which is hard right, to 1
---@field size? number multiplies the look's scale
---@field wall? number while riding: −1 for a wall on the left, and 1 for one on the right

---@class emberwake.Figure
---@field look emberwake.Look
---@field animator alula.Animator
---@field tail alula.Quat[] the way that each joint of the tail faces, in the world
---@field trails table[]
---@field facing alula.Quat turns the model to face −Z
---@field placement alula.DrawOptions
local Figure = {}
Figure.__index = Figure

local TAIL_SECONDS = 0.7 -- by which its tip lags
local SNOUT = vec3(0, -0.2, -1.1) -- from the head
local SHARPEST_BEND = math.cos(0.3 / 2)

---@param look emberwake.Look
---@return emberwake.Figure
function Figure.new(look)
  local figure = { look = look, tail = {}, trails = {}, facing = quat.angles(look.yaw) }
  figure.animator = look.model:animator(look.states)
  return setmetatable(figure, Figure)
end

function Figure:flap()
  if self.look.flap then
    self.animator:layer(self.look.flap, { fade_in = 0.07, fade_out = 0.12 })
  end
end

---Each joint chases the one ahead of it, so a turn runs down the tail like a wave.
---@param rotation alula.Quat
---@param seconds number
function Figure:drag_tail(rotation, seconds)
  local joints, ahead = self.look.tail or {}, rotation * self.facing
  local share = 1 - math.exp(-#joints / TAIL_SECONDS * seconds)
  for i, joint in ipairs(joints) do
    local bend = ahead:inverse() * (self.tail[i] or ahead):lerp(ahead, share)
    local straightness = math.abs(bend.w)
    if straightness < SHARPEST_BEND then
      bend = quat():lerp(bend, math.acos(SHARPEST_BEND) / math.acos(straightness))
    end
    self.animator:bend(joint, bend)
    ahead = quat():lerp(ahead * bend, 1)
    self.tail[i] = ahead
  end
end

---@param flight emberwake.Flight
---@param seconds number since the last call
function Figure:follow(flight, seconds)
  local state = self.look.states[flight.state] and flight.state or "glide"
  local at = state == "glide" and { flight.speed, flight.pitch, flight.turn }
    or state == "ride" and flight.wall
    or flight.speed
  self.animator:update(
    seconds,
    self.look.states.glide and { state = state, at = at, fade = 0.3 } or nil
  )
  self:drag_tail(flight.rotation, seconds)
  self.placement = {
    position = flight.position,
    rotation = flight.rotation * self.facing,
    scale = self.look.scale * (flight.size or 1),
  }
end

---@class emberwake.Face
---@field turn alula.Quat of the head
---@field gape number from 0 to 1
---@field blink number from 0 to 1

---Call it after `follow`.
---@param face emberwake.Face
function Figure:express(face)
  local look, animator = self.look, self.animator
  local each = self.facing:inverse()
    * quat():lerp(face.turn, 1 / math.max(1, #look.neck))
    * self.facing
  for _, joint in ipairs(look.neck) do
    animator:bend(joint, each)
  end
  if look.jaw then animator:bend(look.jaw, quat.angles(0, -0.55 * face.gape)) end
  for i, joint in ipairs(look.eyelids) do
    animator:bend(joint, quat.angles(0, 0, (2 * i - 3) * -2.8 * face.blink))
  end
end

---@return alula.Vec3 in the world
function Figure:mouth()
  local placement, head = self.placement, self.look.neck[#self.look.neck]
  if not head then return placement.position end
  local at, rotation = self.animator:joint(head)
  at = at + rotation:rotate(self.facing:inverse():rotate(SNOUT))
  return placement.rotation:rotate(at * placement.scale) + placement.position
end

---@param options? { material: alula.Material?, glow: number?, color: alula.Color? }
function Figure:draw(options)
  local placement = self.placement
  options = options or {}
  placement.material, placement.glow, placement.color =
    options.material, options.glow, options.color
  self.animator:draw(placement)
end

---@param speed number as a share of top speed
---@param time number seconds
function Figure:draw_trails(speed, time)
  local placement = self.placement
  for i, joint in ipairs(self.look.wingtips) do
    self.trails[i] = self.trails[i] or {}
    local tip = placement.rotation:rotate(self.animator:joint(joint) * placement.scale)
    effects.trail(self.trails[i], tip + placement.position, speed, time)
  end
end

return Figure
