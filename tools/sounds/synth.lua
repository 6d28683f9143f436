-- Builds sounds as lists of samples. What runs past the end of one wraps round to its start, so a
-- loop has no seam; a sound that plays once is simply made long enough.
local synth = { RATE = 32000 }

local RATE, TAU = synth.RATE, 2 * math.pi
local sin, exp, floor = math.sin, math.exp, math.floor

---@param semitones number above the D next to middle C
---@return number hertz
function synth.note(semitones)
  return 293.665 * 2 ^ (semitones / 12)
end

---@param seconds number
---@param wave? fun(t: number): number
---@return number[]
function synth.render(seconds, wave)
  local samples = {}
  for i = 1, floor(seconds * RATE + 0.5) do
    samples[i] = wave and wave((i - 1) / RATE) or 0
  end
  return samples
end

---@param into number[]
---@param samples number[]
---@param gain? number
---@param start? number seconds
---@return number[] into
function synth.add(into, samples, gain, start)
  local offset, length = floor((start or 0) * RATE + 0.5), #into
  for i = 1, #samples do
    local at = (offset + i - 1) % length + 1
    into[at] = into[at] + samples[i] * (gain or 1)
  end
  return into
end

---@param samples number[]
---@param envelope fun(t: number): number
---@return number[] samples
function synth.shape(samples, envelope)
  for i = 1, #samples do
    samples[i] = samples[i] * envelope((i - 1) / RATE)
  end
  return samples
end

---An envelope that rises smoothly, and then dies away at a rate.
function synth.strike(attack, decay)
  return function(t)
    return (t < attack and sin(t / attack * math.pi / 2) ^ 2 or 1)
      * exp(-decay * math.max(0, t - attack))
  end
end

---A value, such as a pitch, that eases from one number to another at a rate.
function synth.falling(from, to, rate)
  return function(t)
    return to + (from - to) * exp(-rate * t)
  end
end

---Noise in a band that may move.
---@param centre number|fun(t: number): number hertz
---@param sharpness number 0.5 is a wide band, and 20 nearly a whistle
function synth.noise(seconds, centre, sharpness)
  local white = synth.render(seconds, function()
    return math.random() * 2 - 1
  end)
  local samples, low, band, smooth = {}, 0, 0, 0
  -- The second lap starts from where the first ended.
  for _ = 1, 2 do
    for i = 1, #white do
      local hertz = type(centre) == "number" and centre or centre((i - 1) / RATE)
      local step = 2 * sin(math.pi * hertz / RATE)
      low = low + step * band
      band = band + step * (white[i] - low - band / sharpness)
      smooth = smooth + (band - smooth) * math.min(1, step * 2)
      samples[i] = smooth / math.sqrt(step * sharpness)
    end
  end
  return samples
end

---A tone that slides in pitch.
---@param hertz fun(t: number): number
---@param harmonics number[] the strength of each
function synth.slide(seconds, hertz, harmonics)
  local phase = 0
  return synth.render(seconds, function(t)
    local sum = 0
    for k, strength in ipairs(harmonics) do
      sum = sum + strength * sin(phase * k)
    end
    phase = phase + TAU * hertz(t) / RATE
    return sum
  end)
end

-- For each partial: its ratio, its strength, and how fast it dies.
synth.GLASS = { { 1, 1, 1 }, { 2.003, 0.3, 1.7 }, { 3, 0.1, 2.6 }, { 4.2, 0.07, 5 } }
synth.HARP = { { 1, 1, 1 }, { 2, 0.45, 1.6 }, { 3, 0.22, 2.5 }, { 4, 0.1, 3.6 }, { 5, 0.05, 5 } }
synth.IRON =
  { { 1, 1, 1 }, { 1.47, 0.8, 1.3 }, { 2.09, 0.6, 1.7 }, { 2.56, 0.5, 2.2 }, { 3.9, 0.3, 3 } }

---A struck note, which has died away after `seconds`.
function synth.ring(seconds, hertz, partials)
  local attack, decay = synth.strike(0.004, 0), 7 / seconds
  return synth.render(seconds, function(t)
    local sum = 0
    for _, partial in ipairs(partials) do
      sum = sum + partial[2] * sin(TAU * hertz * partial[1] * t) * exp(-decay * partial[3] * t)
    end
    return sum * attack(t)
  end)
end

---A soft held note of slightly detuned voices, which swells and ebbs.
function synth.pad(seconds, hertz)
  local start, spread = math.random() * TAU, 1 + 0.002 + math.random() * 0.002
  return synth.render(seconds, function(t)
    local a, b = TAU * hertz * t + start, TAU * hertz * spread * t
    local tone = sin(a) + 0.5 * sin(b) + 0.25 * sin(2 * b) + 0.12 * sin(3 * a) + 0.04 * sin(4 * b)
    return tone * sin(math.pi * t / seconds) ^ 1.5
  end)
end

---Adds a hall's echoes, which last `seconds`. `variant` gives each ear its own.
function synth.hall(samples, seconds, wet, variant)
  local echoes, length = synth.render(#samples / RATE), #samples
  for _, delay in ipairs { 1171, 1319, 1493, 1657, 1861, 2053, 2287, 2531 } do
    delay = delay + 46 * (variant or 0)
    local line, dull, feedback = {}, 0, 0.001 ^ (delay / RATE / seconds)
    for i = 0, length + floor(seconds * RATE) do
      local at, slot = i % length + 1, i % delay + 1
      dull = dull + ((line[slot] or 0) - dull) * 0.55
      line[slot] = (i < length and samples[at] or 0) + dull * feedback
      echoes[at] = echoes[at] + dull
    end
  end
  return synth.add(samples, echoes, wet / 8)
end

return synth
