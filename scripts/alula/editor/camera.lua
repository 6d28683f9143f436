-- The editor's camera. It orbits a point, and flying takes that point along.
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local vec3 = require "alula.vec3"

---@class alula.EditorCamera
---@field focus alula.Vec3
---@field distance number
---@field yaw number
---@field pitch number
local Camera = {}
Camera.__index = Camera

local STEEPEST, NEAREST, FURTHEST, WORLD = 1.55, 2, 12000, 8000

Camera.FOV = math.pi / 3

---@param value number
---@param limit number
---@return number
local function within(value, limit)
  return math.max(-limit, math.min(limit, value))
end

---@param point alula.Vec3
---@return alula.Vec3 nearest that is well inside the world
function Camera.inside_world(point)
  return vec3(within(point.x, WORLD), within(point.y, WORLD), within(point.z, WORLD))
end

---@param eye alula.Vec3
---@param forward alula.Vec3
---@param distance number
---@return alula.EditorCamera
function Camera.new(eye, forward, distance)
  local yaw, pitch = forward:angles()
  local self = { focus = eye + forward * distance, distance = distance, yaw = yaw }
  self.pitch = within(pitch, STEEPEST)
  return setmetatable(self, Camera)
end

---@return alula.Vec3
function Camera:forward()
  return vec3.heading(self.yaw, self.pitch)
end

---@return alula.Vec3
function Camera:right()
  return vec3.heading(self.yaw - math.pi / 2)
end

---@return alula.Vec3
function Camera:eye()
  return self.focus - self:forward() * self.distance
end

---@param yaw number
---@param pitch number
function Camera:orbit(yaw, pitch)
  self.yaw, self.pitch = self.yaw + yaw, within(self.pitch + pitch, STEEPEST)
end

---Turns where it stands.
---@param yaw number
---@param pitch number
function Camera:look(yaw, pitch)
  local eye = self:eye()
  self:orbit(yaw, pitch)
  self.focus = eye + self:forward() * self.distance
end

---@param offset alula.Vec3
function Camera:move(offset)
  self.focus = Camera.inside_world(self.focus + offset)
end

---@param at alula.Vec3
---@return number metres that one unit of the HUD covers there
function Camera:metres_a_unit(at)
  return math.max(0.1, (at - self:eye()):dot(self:forward())) * math.tan(Camera.FOV / 2) / 360
end

---@param x number in units of the HUD
---@param y number
function Camera:pan(x, y)
  local right = self:right()
  self:move((right:cross(self:forward()) * y - right * x) * self:metres_a_unit(self.focus))
end

---@param factor number
function Camera:zoom(factor)
  self.distance = math.max(NEAREST, math.min(FURTHEST, self.distance * factor))
end

---@param low alula.Vec3
---@param high alula.Vec3
function Camera:frame(low, high)
  self.focus, self.distance =
    Camera.inside_world((low + high) / 2),
    math.min(FURTHEST, math.max(40, 1.3 * low:distance(high)))
end

---Packs cannot change the camera for the rest of the frame.
function Camera:show()
  graphics.camera { position = self:eye(), forward = self:forward(), fov = Camera.FOV }
  display.fix_camera()
end

return Camera
