-- A camera that flies by itself, on controls that it takes from the game.
local Controls = require "alula.input.controls"
local bindings = require "alula.input.bindings"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local intents = require "alula.ui.intents"
local quat = require "alula.quat"
local system = require "alula.native.system"
local vec3 = require "alula.vec3"

---@class alula.FreeCamera
---@field position alula.Vec3
---@field speed number m/s
---@field private fov number
---@field private roll number
---@field private yaw number
---@field private pitch number
---@field private controls alula.Controls
---@field private last_frame number
local FreeCamera = {}
FreeCamera.__index = FreeCamera

local SPEED, HURRY, RADIANS_A_COUNT, RADIANS_A_SECOND = 25, 4.8, 0.0025, 2.2

local DEAD_ZONE = 0.2

local ACTIONS, TAKEN = {}, { keys = {}, mouse = {}, pad = {} }
for name, controls in pairs {
  forward = { keys = { "w", "-s" }, pad = "-lefty" },
  right = { keys = { "d", "-a" }, pad = "leftx" },
  up = { keys = { "e", "-q" }, pad = { "righttrigger", "-lefttrigger" } },
  hurry = { keys = "left shift", pad = "leftstick" },
  look_left = { keys = { "left", "-right" }, mouse = "-x", pad = "-rightx" },
  look_up = { keys = { "up", "-down" }, mouse = "-y", pad = "-righty" },
  zoom = { keys = { "x", "-z" }, mouse = "wheel", pad = { "dpup", "-dpdown" } },
  tilt = { keys = { "c", "-v" }, pad = { "leftshoulder", "-rightshoulder" } },
} do
  ACTIONS[name] = bindings.read(controls, name)
  for _, binding in ipairs(ACTIONS[name].bindings) do
    TAKEN[binding.device][binding.control] = true
  end
end

---Starts where the game's camera is.
---@return alula.FreeCamera
function FreeCamera.new()
  local width, height = graphics.size()
  local position, forward = graphics.ray(width / 2, height / 2)
  local camera = { position = position, controls = Controls.new(), last_frame = system.now() }
  camera.yaw, camera.pitch = forward:angles()
  local _, top = graphics.ray(width / 2, 0)
  camera.fov, camera.roll, camera.speed = 2 * math.acos(math.min(1, top:dot(forward))), 0, SPEED
  return setmetatable(camera, FreeCamera)
end

---@param event alula.DeviceEvent
---@return boolean taken
function FreeCamera:receive(event)
  local shown = intents.shown
  local is_menus = shown and (shown.modal or shown.typing or event.device == "mouse")
  if is_menus and (event.value or 0) ~= 0 then return false end
  self.controls:receive(event)
  return (event.type == "control" or event.type == "motion")
    and TAKEN[event.device][event.control] == true
end

---Call it before the packs draw, since they leave out what the camera cannot see.
function FreeCamera:draw()
  local now, value, travel = system.now(), {}, {}
  local seconds = math.min(0.1, now - self.last_frame)
  for name, action in pairs(ACTIONS) do
    local held, _, moved = self.controls:read(action, DEAD_ZONE, 1)
    value[name], travel[name] = held, moved
  end
  self.controls:discard_pending()
  self.last_frame = now
  self.yaw = self.yaw
    + travel.look_left * RADIANS_A_COUNT
    + value.look_left * RADIANS_A_SECOND * seconds
  local pitch = self.pitch
    + travel.look_up * RADIANS_A_COUNT
    + value.look_up * RADIANS_A_SECOND * seconds
  self.pitch = math.max(-1.55, math.min(1.55, pitch))
  local forward, right = vec3.heading(self.yaw, self.pitch), vec3.heading(self.yaw - math.pi / 2, 0)
  local move = forward * value.forward + right * value.right + { 0, value.up, 0 }
  self.position = self.position + move * ((value.hurry > 0 and HURRY or 1) * self.speed * seconds)
  self.fov =
    math.max(0.15, math.min(2, self.fov * math.exp(-value.zoom * seconds - travel.zoom * 0.08)))
  self.roll = self.roll + value.tilt * seconds * 0.7
  local up = quat.angles(self.yaw, self.pitch, self.roll):rotate { 0, 1, 0 }
  graphics.camera { position = self.position, forward = forward, up = up, fov = self.fov }
  display.fix_camera()
end

return FreeCamera
