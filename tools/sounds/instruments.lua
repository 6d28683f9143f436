-- What plays the themes. Each gives one note of a pitch and a length; some ring on past it.
local synth = require "sounds.synth"

local sin, TAU = math.sin, 2 * math.pi

local function struck(partials, seconds)
  return function(hertz)
    return synth.ring(seconds, hertz, partials)
  end
end

-- Vibrato comes in once the note has settled.
local function held(voice)
  return function(hertz, seconds)
    seconds = seconds + voice.release
    local tone = synth.slide(seconds, function(t)
      return hertz * (1 + voice.vibrato * math.min(1, t / 0.6) * sin(TAU * 5.2 * t))
    end, voice.harmonics)
    if voice.breath then
      synth.add(tone, synth.noise(seconds, math.min(2 * hertz, 3000), 6), voice.breath)
    end
    return synth.shape(tone, function(t)
      local edge = math.min(1, t / voice.attack, (seconds - t) / voice.release)
      return 0.55 * edge * edge * (3 - 2 * edge) * math.exp(-0.15 * t)
    end)
  end
end

local function drum(seconds, from, to, skin, centre)
  return function()
    local tone = synth.slide(seconds, function(t)
      return to + (from - to) * math.exp(-26 * t)
    end, { 1, 0.3 })
    local slap = synth.shape(synth.noise(seconds, centre, 0.9), synth.strike(0.002, 45))
    return synth.add(synth.shape(tone, synth.strike(0.003, 8 / seconds)), slap, skin)
  end
end

return {
  glass = struck(synth.GLASS, 5),
  harp = struck(synth.HARP, 2.2),
  marimba = struck({ { 1, 1, 1 }, { 3.98, 0.3, 4 }, { 9.1, 0.04, 9 } }, 1.1),
  kalimba = struck({ { 1, 1, 1 }, { 2.01, 0.12, 2 }, { 5.4, 0.16, 8 } }, 1.8),
  lute = struck({
    { 1, 1, 1 },
    { 2, 0.8, 1.3 },
    { 3, 0.6, 1.8 },
    { 4, 0.4, 2.4 },
    { 5, 0.3, 3 },
    { 7, 0.12, 5 },
  }, 1.3),
  bell = struck(
    { { 0.5, 0.4, 0.8 }, { 1, 1, 1 }, { 2, 0.5, 1.4 }, { 3.01, 0.3, 2 }, { 4.17, 0.15, 3 } },
    6
  ),
  flute = held {
    harmonics = { 1, 0.22, 0.1, 0.02 },
    attack = 0.07,
    release = 0.16,
    vibrato = 0.006,
    breath = 0.1,
  },
  reed = held {
    harmonics = { 1, 0.25, 0.6, 0.2, 0.3, 0.08, 0.1 },
    attack = 0.05,
    release = 0.12,
    vibrato = 0.004,
  },
  horn = held {
    harmonics = { 1, 0.65, 0.4, 0.2, 0.1, 0.04 },
    attack = 0.09,
    release = 0.22,
    vibrato = 0.002,
  },
  viol = held {
    harmonics = { 1, 0.55, 0.42, 0.24, 0.2, 0.14, 0.09, 0.05 },
    attack = 0.2,
    release = 0.35,
    vibrato = 0.007,
  },
  drums = {
    B = drum(0.7, 130, 55, 0.5, 400),
    t = drum(0.3, 260, 147, 0.6, 1100),
    k = drum(0.09, 1100, 880, 0.5, 2400),
    s = function()
      return synth.shape(synth.noise(0.14, 3800, 1.2), function(t)
        return 0.5 * synth.strike(0.012, 50)(t)
      end)
    end,
  },
}
