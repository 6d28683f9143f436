-- Air, fire and humming stone. Every swell and tone fits its loop a whole number of times.
local synth = require "sounds.synth"

local add, noise, shape = synth.add, synth.noise, synth.shape

local function swell(seconds, times, depth, phase)
  return function(t)
    return 1 + depth * math.sin(2 * math.pi * (t / seconds * times + (phase or 0)))
  end
end

local function drone(seconds, tones)
  return synth.render(seconds, function(t)
    local sum = 0
    for _, tone in ipairs(tones) do
      local cycles = math.floor(synth.note(tone[1]) * seconds + 0.5) + (tone.beats or 0)
      sum = sum + tone[2] * math.sin(2 * math.pi * cycles * t / seconds)
    end
    return sum
  end)
end

local function band(seconds, hertz, sharpness, wander)
  return noise(seconds, function(t)
    return hertz * wander(t)
  end, sharpness)
end

local function wind(ear)
  local air = shape(band(8, 420, 0.7, swell(8, 2, 0.16, ear)), swell(8, 3, 0.15, ear))
  add(air, shape(noise(8, 110, 0.7), swell(8, 5, 0.25, ear)), 0.7)
  return add(air, band(8, 1150, 4, swell(8, 1, 0.14, ear)), 0.16)
end

local function gale(ear)
  local howl = shape(band(6, 520, 22, swell(6, 1, 0.25, ear)), swell(6, 2, 0.4, ear))
  add(howl, band(6, 830, 26, swell(6, 2, 0.16, ear)), 0.5)
  return add(howl, shape(noise(6, 190, 0.7), swell(6, 19, 0.3, ear)), 1.1)
end

local loops = {}

loops["wind.ogg"] = function()
  return wind(0), wind(0.3)
end

loops["gale.ogg"] = function()
  return gale(0), gale(0.15)
end

loops["fire.ogg"] = function()
  local fire = shape(noise(5, 150, 0.7), swell(5, 7, 0.25))
  for _ = 1, 70 do
    local crackle = shape(noise(0.04, 900 + 1800 * math.random(), 1.5), synth.strike(0.001, 170))
    add(fire, crackle, 0.3 + 2.2 * math.random() ^ 3, 5 * math.random())
  end
  return add(fire, drone(5, { { -12, 0.1 }, { -5, 0.06 } }))
end

loops["ride.wav"] = function()
  local tones =
    { { -12, 1 }, { -12, 0.4, beats = 3 }, { -5, 0.55 }, { 0, 0.4 }, { 0, 0.2, beats = 5 } }
  return add(add(drone(2, tones), drone(2, { { 7, 0.16 }, { 14, 0.07 } })), noise(2, 1760, 9), 0.2)
end

loops["warden.wav"] = function()
  local tones =
    { { -24, 1 }, { -18, 0.6 }, { -12, 0.5 }, { -12, 0.4, beats = 7 }, { -6, 0.25 }, { 1, 0.1 } }
  return shape(drone(2, tones), swell(2, 2, 0.35))
end

-- A hiss with grit in it.
loops["skim.ogg"] = function()
  local hiss = shape(band(3, 2300, 1.6, swell(3, 2, 0.1)), swell(3, 41, 0.25))
  for _ = 1, 130 do
    add(
      hiss,
      shape(noise(0.03, 1500 + 2000 * math.random(), 3), synth.strike(0.001, 220)),
      1.6 * math.random(),
      3 * math.random()
    )
  end
  return add(hiss, noise(3, 480, 1.2), 0.5)
end

return loops
