-- Makes Emberwake's sounds: build/alula run tools/sounds/main.lua [FOLDER]
package.path = "tools/?.lua;" .. package.path
local synth = require "sounds.synth"
local write_sound = require "lib.sound_file"

local PEAK = 0.7 -- leaves room for the overshoot of Vorbis and of resampling

local function normalise(channels)
  local peak = 0
  for _, samples in ipairs(channels) do
    for _, sample in ipairs(samples) do
      peak = math.max(peak, math.abs(sample))
    end
  end
  for _, samples in ipairs(channels) do
    synth.shape(samples, function()
      return PEAK / peak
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

for _, set in ipairs { "effects", "loops", "score" } do
  for name, make in pairs(require("sounds." .. set)) do
    math.randomseed(1)
    local channels = { make() }
    if set == "effects" then silence_ends(channels[1]) end
    write_sound(
      (arg[1] or "scripts/emberwake/sounds") .. "/" .. name,
      normalise(channels),
      synth.RATE
    )
  end
end
