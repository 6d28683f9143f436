-- The dragon's clips. Each is a function that writes a pose for a moment, from 0 to 1.
local skeleton = require "dragon.skeleton"

local RIGHT, LEFT = 1, -1
-- The game draws it at 0.88 of this size, with the ground 0.9 m below its centre.
local CROUCH = 0.9 - 0.9 / 0.88
local SUFFIXES = { [RIGHT] = ".R", [LEFT] = ".L" }

---@class tools.Pose degrees of pitch, yaw and roll by joint, and `rise`, the body's height
local Pose = {}
Pose.__index = Pose

---Adds to a joint. Angles are those of the right side, and are mirrored on the left.
function Pose:turn(name, pitch, yaw, roll, side)
  local joint = name .. (SUFFIXES[side] or "")
  local angles = self.angles[joint] or { 0, 0, 0 }
  side = side or RIGHT
  self.angles[joint] = { angles[1] + pitch, angles[2] + yaw * side, angles[3] + roll * side }
end

---Adds a share of a table of angles.
function Pose:add(shape, share, side)
  for name, angles in pairs(shape) do
    self:turn(name, angles[1] * share, angles[2] * share, angles[3] * share, side)
  end
end

local function wave(t, lag)
  return math.sin((t - (lag or 0)) * 2 * math.pi)
end

-- On a wing, yaw sweeps forward and roll lifts.
local SOARING = { shoulder = { 13, 0, 13 }, elbow = { 0, 0, -4 }, wrist = { 0, 0, -9 } }
local TUCKED = {
  shoulder = { 5, -36, 3 },
  elbow = { 0, 40, 0 },
  spur = { 0, -22, 0 },
  wrist = { 0, -58, -8 },
  finger2 = { 0, 18, 0 },
  finger3 = { 0, 38, 0 },
}
local FLARED = {
  shoulder = { 12, 9, 5 },
  elbow = { 0, -8, 0 },
  wrist = { 0, 8, 0 },
  finger1 = { 0, 6, 0 },
  knuckle1 = { 0, 0, 8 },
}
local FOLDED = {
  shoulder = { 24, -24, 26 },
  elbow = { 0, 60, 0 },
  spur = { 0, -50, 0 },
  wrist = { 0, -108, -14 },
  finger2 = { 0, 27, 0 },
  finger3 = { 0, 52, 0 },
}
local LEGS_TRAILING = {
  thigh = { -72, -9, 0 },
  shin = { 22, 0, 0 },
  foot = { -70, -6, 0 },
  arm = { -48, 0, -8 },
  forearm = { 110, 0, 0 },
  hand = { -110, 0, 0 },
}
local NECK_STRETCHED = { neck1 = { -8, 0, 0 }, neck2 = { -4, 0, 0 }, head = { 9, 0, 0 } }
local NECK_RAISED =
  { neck1 = { 16, 0, 0 }, neck2 = { 12, 0, 0 }, neck3 = { -12, 0, 0 }, head = { -22, 0, 0 } }

local function sway_tail(pose, t, sideways, upward, curl)
  for i = 1, skeleton.TAIL_JOINTS do
    local droop = curl * (i <= 2 and 1 or -0.8)
    pose:turn(
      "tail" .. i,
      droop + upward * wave(t, i * 0.11 + 0.25),
      sideways * wave(t, i * 0.13),
      0
    )
  end
end

local function curl_tail(pose, upward)
  for i = 1, skeleton.TAIL_JOINTS do
    pose:turn("tail" .. i, -upward, 0, 0)
  end
end

local function look(pose, pitch, yaw)
  for _, name in ipairs { "neck1", "neck2", "neck3", "head" } do
    pose:turn(name, pitch / 4, yaw / 4, 0)
  end
end

local function glide(fast, pitch, turn)
  return function(pose, t)
    local tuck = pitch < 0 and 0.65 + 0.35 * fast or fast * (pitch > 0 and 0.15 or 0.42)
    for side in pairs(SUFFIXES) do
      local inside = -turn * side
      pose:add(SOARING, 1, side)
      pose:add(TUCKED, tuck + 0.22 * math.max(inside, 0) * (1 - tuck), side)
      pose:add(FLARED, pitch > 0 and 1 - 0.5 * fast or 0, side)
      pose:add(LEGS_TRAILING, pitch > 0 and fast == 0 and 0.6 or 1, side)
      pose:turn("shoulder", -5 * inside, 0, 1.6 * wave(t) * (1 - fast), side)
      pose:turn("wrist", 0, 0, 5 * inside, side)
      for i = 1, 3 do
        pose:turn("knuckle" .. i, 1.5 * wave(t * 2, i * 0.2), 0, 2.5 * wave(t, 0.2), side)
      end
    end
    pose:add(NECK_STRETCHED, fast)
    look(pose, pitch * 14, turn * 34)
    -- The chase camera lags a dive, and would see the wings edge-on.
    pose:turn("body", pitch < 0 and 9 or 0, 0, turn * 4)
    pose:turn("head", 0, 0, turn * -18)
    sway_tail(pose, t, 6.5 - 3.5 * fast, 1.5, pitch < 0 and 4 or -1.5 * fast)
    curl_tail(pose, pitch < 0 and 0 or 0.8)
  end
end

-- At 0 the wings pass level on their way up. The outer parts lag, and fold on the upstroke.
local function beat(pose, t, depth, side)
  pose:turn("shoulder", 7 * wave(t, -0.25) * depth, 0, 40 * wave(t) * depth, side)
  pose:turn("elbow", 0, 0, 12 * wave(t, 0.1) * depth, side)
  pose:turn("wrist", 0, 0, 22 * wave(t, 0.18) * depth, side)
  pose:add(TUCKED, 0.17 * (1 + wave(t, -0.27)) * depth, side)
  for i = 1, 3 do
    pose:turn("knuckle" .. i, 0, 0, 13 * wave(t, 0.27) * depth, side)
  end
end

local function flap(pose, t)
  for side in pairs(SUFFIXES) do
    pose:add(SOARING, 1, side)
    beat(pose, 0.06 + t * 0.86, 1, side)
  end
end

local function hover(pose, t)
  for side in pairs(SUFFIXES) do
    pose:add(SOARING, 0.6, side)
    beat(pose, t, 0.85, side)
    pose:add(LEGS_TRAILING, 0.42 + 0.06 * wave(t, 0.2), side)
  end
  pose.rise = -0.09 * wave(t, 0.05)
  pose:turn("body", 26, 0, 0)
  pose:turn("hips", 5 + 2 * wave(t, 0.1), 0, 0)
  look(pose, -34 + 5 * wave(t, 0.1), 0)
  sway_tail(pose, t, 2, 3, 0)
  curl_tail(pose, 12)
end

-- Its claws skim the wall, which is on this side.
local function ride(wall)
  return function(pose, t)
    for side in pairs(SUFFIXES) do
      pose:add(SOARING, 1, side)
      pose:add(TUCKED, side == wall and 0.75 or 0.2, side)
      pose:turn("shoulder", 4, 0, 6 + 1.5 * wave(t), side)
      pose:add(LEGS_TRAILING, side == wall and 0.4 or 0.85, side)
    end
    pose:add(NECK_STRETCHED, 1)
    pose:turn("body", 0, 0, 36 * wall)
    pose:turn("neck3", 0, 0, -10 * wall)
    pose:turn("head", 0, 0, -16 * wall)
    sway_tail(pose, t, 3, 1.5, 0)
  end
end

local function step(pose, t, stride, side, names, bend)
  local lifted = math.max(0, wave(t, -0.25)) * stride
  pose:turn(names[1], (30 * wave(t)) * stride + 16 * bend * lifted, 0, 0, side)
  pose:turn(names[2], -42 * bend * lifted, 0, 0, side)
  pose:turn(names[3], 22 * bend * lifted - 16 * wave(t) * stride, 0, 0, side)
end

-- A walk moves opposite corners together, and a run bounds.
local function on_foot(stride, bounding)
  return function(pose, t)
    for side in pairs(SUFFIXES) do
      local lag = side * (bounding and 0.06 or 0.25)
      pose:add(FOLDED, bounding and 0.8 or 1, side)
      pose:turn("shoulder", 0, 0, (1.5 + 2 * stride) * wave(t, 0.2), side)
      step(pose, t + lag, stride, side, { "thigh", "shin", "foot" }, 1)
      step(pose, t + lag + 0.5, stride, side, { "arm", "forearm", "hand" }, -1)
    end
    pose:add(NECK_RAISED, bounding and 0.3 or 1)
    if bounding then
      pose.rise = CROUCH + 0.04 + 0.08 * wave(t, 0.5)
      pose:turn("body", 5 * wave(t, 0.35), 0, 0)
      pose:turn("hips", 9 * wave(t), 0, 0)
      look(pose, -8 * wave(t, 0.35), 0)
    else
      pose.rise = CROUCH + 0.012 * wave(t * 2) * stride
      pose:turn("hips", 0, 5 * wave(t, -0.25) * stride, 0)
      look(pose, 3 * wave(t), (stride == 0 and 14 or 5) * wave(t, 0.25))
    end
    sway_tail(pose, t, bounding and 2 or 7, bounding and 5 or 0, bounding and 2 or 9)
  end
end

local clips = {}

local function add(name, seconds, keys, write)
  local function pose_at(t)
    local pose = setmetatable({ angles = {} }, Pose)
    write(pose, t)
    return pose
  end
  clips[#clips + 1] = { name = name, seconds = seconds, keys = keys, pose_at = pose_at }
end

for fast, speed in ipairs { "slow", "fast" } do
  for pitch, slope in ipairs { "dive", "level", "climb" } do
    for turn, way in ipairs { "right", "straight", "left" } do
      local name = table.concat({ speed, slope, way }, "_")
      add(name, fast == 1 and 2.4 or 0.7, 12, glide(fast - 1, pitch - 2, turn - 2))
    end
  end
end
add("flap", 0.38, 12, flap)
add("hover", 0.62, 16, hover)
add("ride_left", 0.6, 12, ride(LEFT))
add("ride_right", 0.6, 12, ride(RIGHT))
add("stand", 4, 12, on_foot(0))
add("walk", 0.6, 16, on_foot(1))
add("run", 0.4, 16, on_foot(1.5, true))

return clips
