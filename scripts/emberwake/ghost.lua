-- Records a timed run, and draws the best one so far beside the dragon.
local appearance = require "appearance"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local ghost = {}

-- Twenty minutes of samples at most. Nearer than CLEAR_OF metres, a ghost would hide the dragon.
local TICKS_APART, MOST, CLEAR_OF = 24, 6000, 3
local SECONDS_APART = TICKS_APART / 120

local run = game.state("ghost", { samples = {}, ticks = 0 })

---The run so far, as text that can be saved.
---@return string
function ghost.recording()
  return table.concat(run.samples, " ")
end

game.on("level_start", function()
  run.samples, run.ticks = {}, 0
end)

game.on("tick", function()
  local body = dragon.body
  if body and run.ticks % TICKS_APART == 0 and #run.samples < MOST and course.is_timed() then
    local x, y, z = body.position:unpack()
    local sample = ("%.1f,%.1f,%.1f,%.2f,%.2f,%.2f"):format(
      x,
      y,
      z,
      body.yaw,
      body.pitch,
      body.roll
    )
    table.insert(run.samples, sample)
  end
  run.ticks = run.ticks + 1
end)

local cache = { poses = {} }

---@param recording string
---@return {position: alula.Vec3, rotation: alula.Quat}[]
local function poses_of(recording)
  if cache.recording == recording then return cache.poses end
  cache = { recording = recording, poses = {} }
  for x, y, z, yaw, pitch, roll in recording:gmatch(("(%-?%d+%.%d+),?"):rep(6)) do
    local rotation = quat.angles(yaw + 0, pitch + 0, roll + 0)
    table.insert(cache.poses, { position = vec3(x + 0, y + 0, z + 0), rotation = rotation })
  end
  return cache.poses
end

---Where the best run was at this point of the level.
---@param seconds number
---@return {position: alula.Vec3, rotation: alula.Quat, speed: number}?
function ghost.at(seconds)
  local poses = poses_of(progress.saved(level.name).ghost or "")
  local index, share = math.modf(math.max(0, seconds) / SECONDS_APART)
  local from, to = poses[index + 1], poses[index + 2]
  if not to then return end
  return {
    position = from.position:lerp(to.position, share),
    rotation = from.rotation:lerp(to.rotation, share),
    speed = from.position:distance(to.position) / SECONDS_APART,
  }
end

local look

game.on("draw", function(alpha, seconds)
  if not dragon.body or course.state.outcome or not course.is_timed() then return end
  local pose = ghost.at(level.time + (alpha - 2) / 120)
  if not pose or pose.position:distance(dragon.body.position) < CLEAR_OF then return end
  look = look or appearance.ghost()
  look:draw(pose, seconds)
  -- A little way off it is too faint to follow without a light.
  local size = math.min(pose.position:distance(dragon.body.position) / 8, 6)
  graphics.sprite {
    position = pose.position + { 0, 2.5, 0 },
    size = size,
    color = "#9fe8ff",
    glow = 3,
  }
end)

return ghost
