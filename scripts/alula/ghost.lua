-- A ghost is text: one sample for each moment, with spaces between them.
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

---Where a ghost is at one moment.
---@class alula.GhostPose
---@field position alula.Vec3
---@field rotation alula.Quat
---@field yaw number
---@field pitch number
---@field roll number
---@field speed number

---A flight that has been read back.
---@class alula.Ghost
---@field duration number in seconds
---@field private samples string[]
---@field private interval number
local Ghost = {}

local metatable = { __index = Ghost, __metatable = "ghost" }

local SAMPLE = "^" .. ("(%-?%d+%.%d+),"):rep(5) .. "(%-?%d+%.%d+)$"
local LONGEST_SAMPLE = 80

-- Anything faster between two samples was a respawn, and is shown as one.
local FASTEST = 900

---@param sample any
---@return alula.Vec3? position
---@return alula.Quat? rotation
local function parse(sample)
  if type(sample) ~= "string" or #sample > LONGEST_SAMPLE then return end
  local x, y, z, yaw, pitch, roll = sample:match(SAMPLE)
  if x then return vec3(x + 0, y + 0, z + 0), quat.angles(yaw + 0, pitch + 0, roll + 0) end
end

---The pose at that time, blended between samples. It is nil past the end, or where a sample is damaged.
---@param seconds number since the first sample
---@return alula.GhostPose?
function Ghost:at(seconds)
  if type(seconds) ~= "number" then error("ghost:at needs a number of seconds", 2) end
  if seconds > self.duration then return end
  local index, share = math.modf(math.max(0, seconds) / self.interval)
  local position, rotation = parse(self.samples[index + 1])
  if not (position and rotation) then return end
  local next_position, next_rotation = parse(self.samples[index + 2])
  local speed = next_position and position:distance(next_position) / self.interval or 0
  if next_position and next_rotation and speed <= FASTEST then
    position, rotation = position:lerp(next_position, share), rotation:lerp(next_rotation, share)
  else
    speed = 0
  end
  local yaw, pitch = rotation:rotate({ 0, 0, -1 }):angles()
  local roll = math.atan2(rotation:rotate({ 1, 0, 0 }).y, rotation:rotate({ 0, 1, 0 }).y)
  return {
    position = position,
    rotation = rotation,
    yaw = yaw,
    pitch = pitch,
    roll = roll,
    speed = speed,
  }
end

---Ghosts: flights kept as text, to be saved and drawn again. Recordings hold the same samples.
---@class alula.ghost
local ghost = {}

---One moment of a flight, as "x,y,z,yaw,pitch,roll". Take one at a steady interval, and join them with spaces.
---@param body alula.Body
---@return string
function ghost.sample(body)
  if getmetatable(body) ~= "body" then error("ghost.sample needs a body", 2) end
  local at = body.position
  return ("%.2f,%.2f,%.2f,%.3f,%.3f,%.3f"):format(at.x, at.y, at.z, body.yaw, body.pitch, body.roll)
end

---@param samples string|string[] joined with spaces, or as a list
---@param interval number the seconds between them
---@return alula.Ghost
function ghost.read(samples, interval)
  if type(interval) ~= "number" or not (interval > 0 and interval < math.huge) then
    error("ghost.read: the interval must be a number of seconds above 0", 2)
  end
  if type(samples) == "string" then
    local text = samples
    samples = {}
    for sample in text:gmatch("%S+") do
      samples[#samples + 1] = sample
    end
  elseif type(samples) ~= "table" then
    error("ghost.read: the samples must be text or a list, not a " .. type(samples), 2)
  end
  local duration = math.max(0, #samples - 1) * interval
  return setmetatable({ samples = samples, interval = interval, duration = duration }, metatable)
end

return ghost
