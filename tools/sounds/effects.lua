-- Sounds that play once. Each function gives one channel.
local synth = require "sounds.synth"

local add, note, noise, ring, shape = synth.add, synth.note, synth.noise, synth.ring, synth.shape
local strike, exp = synth.strike, math.exp

local falling = synth.falling

local function thump(seconds, from, to)
  local tone = synth.slide(seconds, falling(from, to, 22), { 1, 0.35, 0.12 })
  return shape(tone, strike(0.005, 7 / seconds))
end

local function rush(seconds, attack, centre)
  return shape(noise(seconds, centre, 0.8), strike(attack, 6 / (seconds - attack)))
end

local function run(seconds, apart, semitones, partials)
  local samples = synth.render(seconds)
  for i, step in ipairs(semitones) do
    add(samples, ring(seconds * 0.55, note(step), partials), 1, (i - 1) * apart)
  end
  return samples
end

local effects = {}

effects["flap.wav"] = function()
  return add(rush(0.5, 0.13, falling(900, 130, 9)), thump(0.25, 120, 58), 0.55, 0.12)
end

effects["step.wav"] = function()
  return add(rush(0.16, 0.004, 700), thump(0.14, 170, 80), 1.2)
end

effects["chime.wav"] = function()
  return ring(1.1, note(12), synth.GLASS)
end

effects["tick.wav"] = function()
  return ring(0.12, note(19), synth.HARP)
end

effects["knock.wav"] = function()
  return add(rush(0.6, 0.004, falling(2200, 260, 14)), thump(0.45, 210, 55), 1.3)
end

effects["stone.wav"] = function()
  return add(
    add(rush(0.6, 0.01, 240), thump(0.5, 130, 73), 1.2),
    ring(0.55, note(-12), synth.IRON),
    0.2
  )
end

effects["whoosh.wav"] = function()
  return rush(1.1, 0.22, falling(350, 1700, 4))
end

effects["gate.wav"] = function()
  local tones = run(1.8, 0.07, { 7, 12, 19 }, synth.GLASS)
  return synth.hall(add(tones, rush(0.5, 0.05, 1500), 0.4), 1, 0.9)
end

effects["wake.ogg"] = function()
  local tones = run(3.6, 0.09, { 0, 4, 7, 11, 14, 19, 24 }, synth.GLASS)
  return synth.hall(add(tones, synth.pad(1.8, note(-12)), 0.5), 1.8, 1.2)
end

effects["kindle.ogg"] = function()
  local samples = add(synth.render(5), rush(2.4, 0.25, falling(140, 620, 3)), 3)
  for i, step in ipairs { -24, -12, -5, 4, 14 } do
    add(samples, synth.pad(3, note(step)), 0.35, i * 0.05)
  end
  add(samples, run(3, 0.11, { 12, 16, 19, 26 }, synth.GLASS), 0.6, 0.3)
  return synth.hall(samples, 2, 1)
end

effects["fanfare.ogg"] = function()
  local samples = run(5, 0.14, { -5, 0, 4, 7, 12, 16, 19 }, synth.HARP)
  for _, step in ipairs { -12, 0, 7, 16, 24 } do
    add(samples, ring(3.2, note(step), synth.GLASS), 0.55, 1.12)
  end
  return synth.hall(samples, 2, 1.2)
end

effects["sigh.ogg"] = function()
  return synth.hall(run(2.6, 0.22, { 4, 0, -3, -8 }, synth.HARP), 1.2, 1)
end

effects["charge.wav"] = function()
  local whine = synth.slide(1.1, function(t)
    return note(-13) * 2 ^ (1.6 * t) * (1 + 0.02 * math.sin(t * t * 70))
  end, { 1, 0.3, 0.5, 0.1, 0.2 })
  return shape(whine, function(t)
    return t * math.min(1, (1.1 - t) * 12)
  end)
end

effects["bolt.wav"] = function()
  local zap = synth.slide(0.55, falling(1100, 110, 10), { 1, 0.4, 0.4, 0.2 })
  return add(shape(zap, strike(0.004, 12)), rush(0.5, 0.01, falling(2400, 400, 8)), 0.9)
end

effects["clang.wav"] = function()
  return add(ring(0.6, note(8), synth.IRON), rush(0.08, 0.002, 2400), 1)
end

effects["strike.wav"] = function()
  local burst = add(rush(0.6, 0.004, falling(2000, 500, 9)), thump(0.3, 260, 90), 0.9)
  return add(burst, ring(0.6, note(19), synth.GLASS), 0.4)
end

effects["fall.ogg"] = function()
  local samples = add(synth.render(4), rush(3, 0.01, falling(1400, 90, 2.5)), 2)
  add(add(samples, thump(1.6, 150, 44), 1.6), ring(2.5, note(-18), synth.IRON), 0.45)
  return synth.hall(samples, 1.5, 0.8)
end

effects["tumble.wav"] = function()
  local samples = add(synth.render(1.1), rush(0.9, 0.004, falling(1800, 200, 6)))
  for i, start in ipairs { 0, 0.19, 0.33, 0.43 } do
    add(samples, thump(0.4, 190 - 15 * i, 50), 1.5 / i, start)
  end
  return samples
end

effects["roll.wav"] = function()
  local air = rush(0.6, 0.12, function(t)
    return 700 + 1300 * math.sin(math.pi * t / 0.6) ^ 2
  end)
  return shape(air, function(t)
    return 1 + 0.6 * math.sin(t * 62)
  end)
end

-- Slack wings, buffeting.
effects["stall.wav"] = function()
  local samples = synth.render(1)
  for i = 0, 7 do
    add(
      samples,
      add(rush(0.14, 0.008, 900 - 60 * i), thump(0.12, 200, 110), 0.5),
      1 - i / 10,
      i * (0.075 + i * 0.004)
    )
  end
  return samples
end

effects["burn.wav"] = function()
  local flare = rush(0.6, 0.05, falling(400, 2600, 7))
  return add(
    flare,
    shape(synth.slide(0.5, falling(note(0), note(12), 14), { 1, 0.2 }), strike(0.02, 12)),
    0.3
  )
end

effects["pant.wav"] = function()
  local samples = synth.render(0.8)
  for i = 0, 1 do
    add(
      samples,
      shape(noise(0.4, falling(1100 - 250 * i, 450, 8), 3), strike(0.05, 16)),
      1,
      0.26 * i
    )
  end
  return samples
end

effects["recover.wav"] = function()
  return shape(
    synth.slide(0.35, falling(note(0), note(7), 30), { 1, 0.15, 0.05 }),
    strike(0.015, 18)
  )
end

effects["link.wav"] = function()
  return add(
    ring(0.45, note(12), { { 1, 1, 1 }, { 3.98, 0.35, 3 }, { 6, 0.1, 5 } }),
    rush(0.05, 0.002, 3000),
    0.5
  )
end

effects["breath.wav"] = function()
  local roar = add(noise(1.3, falling(260, 900, 5), 0.7), noise(1.3, 120, 0.8), 0.8)
  return shape(roar, function(t)
    return math.min(1, t / 0.12)
      * math.min(1, exp(-9 * (t - 0.75)))
      * (1 + 0.25 * math.sin(t * 110))
  end)
end

-- A young voice: a purr that rises a fifth, wavers, and falls.
effects["call.ogg"] = function()
  local voice = synth.slide(1, function(t)
    local rise = 7 * math.min(1, t / 0.22) ^ 0.6 - 14 * math.max(0, t - 0.6) ^ 1.3
    return note(7 + rise + 0.35 * t * math.sin(t * 46))
  end, { 1, 0.7, 0.45, 0.12, 0.16, 0.05 })
  shape(voice, function(t)
    return math.sin(math.pi * t) ^ 0.7 * (1 + 0.7 * exp(-4 * t) * math.sin(t * 190))
  end)
  return synth.hall(add(add(synth.render(2.4), voice), rush(1, 0.2, 1800), 0.25), 1.2, 0.9)
end

return effects
