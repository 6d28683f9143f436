-- Plays a recording. While the hashes agree it is the game itself; from the first that does not, the
-- tracked body is a ghost on the recorded line.
local Simulation = require "alula.sim.simulation"
local digest = require "alula.sim.digest"
local ghost = require "alula.ghost"
local graphics = require "alula.graphics"
local levels = require "alula.sim.levels"
local recording = require "alula.replay.recording"
local vec3 = require "alula.vec3"

---@class alula.Playback
---@field differs_at? integer the first tick whose hash is not the recorded one
---@field ticks integer played so far
---@field private sim alula.Simulation
---@field private recorded alula.Recording
---@field private ghost alula.Ghost
---@field private level? string where the recording is
local Playback = {}
Playback.__index = Playback

local TICKS_OF_LINE, CAMERA_DISTANCE = 360, 9
local COLOR = "#9fe8ff"

---@param sim alula.Simulation
---@param recorded alula.Recording
---@return alula.Playback
function Playback.new(sim, recorded)
  local playback = { sim = sim, recorded = recorded, ticks = 0, level = recorded.header.level }
  playback.ghost = ghost.read(recorded.samples, recording.TICKS_BETWEEN_SAMPLES * Simulation.DT)
  return setmetatable(playback, Playback)
end

---@return boolean
function Playback:is_over()
  return self.ticks >= #self.recorded.frames
end

---@param tick integer
---@return alula.GhostPose?
---@private
function Playback:pose_at(tick)
  return self.ghost:at(math.min((tick - 1) * Simulation.DT, self.ghost.duration))
end

---@private
function Playback:follow_ghost()
  local sim, pose = self.sim, self:pose_at(self.ticks)
  local running = sim.state.level and sim.state.level.name
  sim.state.quitting = nil
  if
    self.level
    and self.level ~= running
    and levels.find(sim.code.packs, self.level)
    and not sim.code.problems.list[1]
  then
    levels.start(sim, self.level)
  end
  local body = sim.state.players[1]
  if not (pose and body) then return end
  -- A damaged pose, outside the world, is passed over.
  pcall(body.set, body, {
    position = pose.position,
    yaw = pose.yaw,
    pitch = pose.pitch,
    roll = pose.roll,
    speed = pose.speed,
  })
end

---@return alula.InputFrame input of the next tick
function Playback:before_tick()
  self.ticks = self.ticks + 1
  self.level = self.recorded.levels[self.ticks] or self.level
  return self.recorded.frames[self.ticks]
end

function Playback:after_tick()
  local expected = self.recorded.hashes[self.ticks]
  if not self.differs_at and recording.shorten(digest.hash(self.sim)) ~= expected then
    self.differs_at = self.ticks
  end
  if self.differs_at then self:follow_ghost() end
end

---Plays one tick, where there is no loop to do so.
function Playback:tick()
  self.sim:tick(self:before_tick())
  self:after_tick()
end

---Where the packs give no body to move, the ghost is a light with a camera of its own.
function Playback:draw()
  local pose = self.differs_at and self:pose_at(self.ticks)
  if not pose then return end
  local line, step = {}, recording.TICKS_BETWEEN_SAMPLES
  local now = self.ticks - (self.ticks - 1) % step
  for tick = math.max(1, now - TICKS_OF_LINE), now + TICKS_OF_LINE, step do
    local recorded = self:pose_at(tick)
    line[#line + 1] = recorded and recorded.position
  end
  if line[2] then graphics.line(line, { color = COLOR .. "90", through_walls = true }) end
  if not self.sim.state.players[1] then
    local forward = vec3.heading(pose.yaw, pose.pitch / 2)
    local eye = pose.position - forward * CAMERA_DISTANCE + { 0, 2, 0 }
    graphics.camera { position = eye, forward = forward }
    graphics.sprite { position = pose.position, size = 2, color = COLOR, glow = 2 }
  end
  graphics.text(
    ("Ghost: the game now differs from the recording, from tick %d"):format(self.differs_at),
    { x = graphics.size() / 2, y = 680, align = "center", color = COLOR, shadow = true }
  )
end

return Playback
