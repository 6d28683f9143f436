-- Makes each sound of a set, and writes it at one level.
local synth = require "sounds.synth"
local write_sound = require "lib.sound_file"

local PEAK = 0.7 -- leaves room for the overshoot of Vorbis and of resampling

local function normalise(channels, most_rms)
  local peak, power = 0, 0
  for _, samples in ipairs(channels) do
    for _, sample in ipairs(samples) do
      peak = math.max(peak, math.abs(sample))
      power = power + sample * sample / (#samples * #channels)
    end
  end
  local gain = math.min(PEAK / peak, (most_rms or 1) / math.sqrt(power))
  for _, samples in ipairs(channels) do
    synth.shape(samples, function()
      return gain
    end)
  end
  return channels
end

local function silence_ends(samples)
  local seconds = (#samples - 1) / synth.RATE
  synth.shape(samples, function(t)
    return math.min(1, t / 0.001, (seconds - t) / (seconds * 0.15))
  end)
end

---@param folder string
---@param set table<string, fun(): number[], number[]?> by file name
---@param plays_once? boolean
---@param most_rms? number keeps pieces of music equally loud
return function(folder, set, plays_once, most_rms)
  for name, make in pairs(set) do
    math.randomseed(1)
    local channels = { make() }
    for _, samples in ipairs(plays_once and channels or {}) do
      silence_ends(samples)
    end
    write_sound(folder .. "/" .. name, normalise(channels, most_rms), synth.RATE)
  end
end
