-- Gannet's engine, guns and bells, and a jig for a small band.
local synth = require "sounds.synth"

local add, noise, note, shape, strike =
  synth.add, synth.noise, synth.note, synth.shape, synth.strike

local REED = { 1, 0.7, 0.55, 0.3, 0.28, 0.12, 0.1 }

local falling = synth.falling

local function bang(seconds, from, to)
  local blast =
    shape(noise(seconds, falling(from, to, 9 / seconds), 0.7), strike(0.002, 7 / seconds))
  local thud = synth.slide(seconds, falling(from / 9, 45, 18), { 1, 0.4 })
  return add(blast, shape(thud, strike(0.003, 8 / seconds)), 1.2)
end

local function reed(seconds, semitones)
  local tone = synth.slide(seconds, function(t)
    return note(semitones) * (1 + 0.003 * math.sin(34 * t))
  end, REED)
  return shape(tone, function(t)
    return math.min(1, t / 0.02, (seconds - t) / 0.05)
  end)
end

local function call(seconds, apart, tune)
  local samples = synth.render(seconds)
  for i, step in ipairs(tune) do
    add(samples, reed(i == #tune and seconds - apart * i or apart, step), 1, (i - 1) * apart)
  end
  return samples
end

local effects = {
  ["gun.wav"] = function()
    return bang(0.16, 2200, 500)
  end,
  ["hit.wav"] = function()
    return add(synth.ring(0.25, 1250, synth.IRON), bang(0.1, 3000, 1500), 0.4)
  end,
  ["wreck.wav"] = function()
    return bang(1.8, 1500, 70)
  end,
  ["bell.wav"] = function()
    return synth.ring(
      1,
      note(19),
      { { 1, 1, 1 }, { 2.4, 0.5, 1.6 }, { 3, 0.3, 2 }, { 4.5, 0.15, 3 } }
    )
  end,
  ["horn.wav"] = function()
    return reed(0.35, -5)
  end,
  ["click.wav"] = function()
    return bang(0.06, 2600, 1800)
  end,
  ["won.wav"] = function()
    return call(1.8, 0.13, { 5, 9, 12, 9, 12, 17 })
  end,
}

local EIGHTH = 0.165

-- Each bar has its bass note, its chord, and six eighths of tune; a repeated note is held.
-- stylua: ignore
local BARS = {
  { -19, { 5, 9, 0 }, { 12, 9, 5, 9, 12, 17 } }, { -19, { 5, 9, 0 }, { 16, 14, 12, 9, 9, 12 } },
  { -14, { 5, 10, 2 }, { 14, 10, 14, 17, 14, 10 } }, { -12, { 4, 7, 0 }, { 12, 12, 9, 7, 7, 7 } },
  { -19, { 5, 9, 0 }, { 12, 9, 5, 9, 12, 17 } }, { -22, { 5, 9, 2 }, { 21, 19, 17, 14, 14, 17 } },
  { -12, { 4, 7, 0 }, { 19, 16, 12, 14, 16, 19 } }, { -19, { 5, 9, 0 }, { 17, 17, 12, 17, 17, 17 } },
  { -22, { 5, 9, 2 }, { 21, 21, 17, 14, 17, 21 } }, { -15, { 4, 9, 0 }, { 19, 19, 16, 12, 16, 19 } },
  { -14, { 5, 10, 2 }, { 17, 14, 10, 14, 17, 22 } }, { -19, { 5, 9, 0 }, { 21, 21, 17, 12, 12, 12 } },
  { -17, { 7, 10, 2 }, { 22, 21, 19, 14, 19, 22 } }, { -22, { 5, 9, 2 }, { 21, 19, 17, 14, 17, 21 } },
  { -12, { 4, 7, 0 }, { 19, 12, 14, 16, 17, 19 } }, { -19, { 5, 9, 0 }, { 17, 17, 17, 17, 5, 9 } },
}

---The tune is played on a reed, and then again on strings.
local function jig(ear)
  local samples = synth.render(2 * #BARS * 6 * EIGHTH)
  for number = 0, 2 * #BARS - 1 do
    local bar, start = BARS[number % #BARS + 1], number * 6 * EIGHTH
    for half = 0, 1 do
      local beat = start + 3 * half * EIGHTH
      add(samples, synth.ring(0.9, note(bar[1] + 7 * half), synth.HARP), 1.1, beat)
      for _, step in ipairs(bar[2]) do
        add(samples, reed(0.11, step - 12), 0.07 + 0.04 * ear, beat + 2 * EIGHTH)
      end
      add(samples, shape(noise(0.1, 4200, 1), strike(0.002, 50)), 0.14, beat + 2 * EIGHTH)
    end
    for eighth, step in ipairs(bar[3]) do
      local length = 1
      while bar[3][eighth + length] == step do
        length = length + 1
      end
      local voice = number < #BARS and reed(length * EIGHTH, step - 12)
        or synth.ring(1.1, note(step), synth.HARP)
      local gain = bar[3][eighth - 1] == step and 0 or number < #BARS and 0.3 or 0.6
      add(samples, voice, gain * (1 - 0.2 * ear), start + (eighth - 1) * EIGHTH)
    end
  end
  return synth.hall(samples, 1.2, 0.6, ear)
end

local loops = {
  ["jig.ogg"] = function()
    return jig(0), jig(1)
  end,
  ["engine.wav"] = function()
    local samples = synth.render(1)
    for stroke = 0, 47 do
      local puff =
        shape(synth.slide(0.06, falling(190, 96, 60), { 1, 0.6, 0.4, 0.2 }), strike(0.002, 70))
      add(samples, puff, 1 - 0.12 * (stroke % 3), stroke / 48)
    end
    return add(samples, noise(1, 700, 0.8), 0.07)
  end,
  ["spray.wav"] = function()
    return add(noise(2, 2600, 0.6), noise(2, 500, 0.7), 0.5)
  end,
}

return { effects = effects, loops = loops }
