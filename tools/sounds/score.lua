-- Two layers of one piece in D, of equal length: "dusk" always plays, and "flight" joins it aloft.
local synth = require "sounds.synth"

local BEAT, BEATS_IN_BAR = 0.75, 8

-- In semitones from D: a bass note and three above it; and a tune, as pairs of beat and note.
local BARS = {
  { chord = { -24, -5, 2, 4 }, tune = { 0, 16, 3, 14, 4, 19 } },
  { chord = { -27, -8, 0, 7 }, tune = { 0, 21, 3, 19, 4, 16, 6, 12 } },
  { chord = { -19, -3, 0, 4 }, tune = { 0, 14, 4, 16 } },
  { chord = { -17, -5, 0, 2 }, tune = { 0, 7, 6, 9, 7, 12 } },
  { chord = { -20, -5, 0, 7 }, tune = { 0, 16, 3, 19, 4, 24 } },
  { chord = { -19, -3, 4, 7 }, tune = { 0, 23, 3, 21, 4, 19, 6, 16 } },
  { chord = { -22, -7, 0, 9 }, tune = { 0, 21, 3, 16, 4, 14 } },
  { chord = { -17, -5, 2, 9 }, tune = { 0, 14, 4, 11 } },
}

-- Calls `write(bar, play)` for each bar, where play(samples, beat, gain, pan) adds a note.
local function arrange(write)
  local seconds = #BARS * BEATS_IN_BAR * BEAT
  local left, right = synth.render(seconds), synth.render(seconds)
  for number, bar in ipairs(BARS) do
    write(bar, function(samples, beat, gain, pan)
      local start = ((number - 1) * BEATS_IN_BAR + beat) * BEAT
      synth.add(left, samples, gain * math.sqrt(1 - pan), start)
      synth.add(right, samples, gain * math.sqrt(1 + pan), start)
    end)
  end
  return synth.hall(left, 3.5, 1.6, 0), synth.hall(right, 3.5, 1.6, 1)
end

local score = {}

score["dusk.ogg"] = function()
  return arrange(function(bar, play)
    for i, step in ipairs(bar.chord) do
      play(
        synth.pad(10.5 * BEAT, synth.note(step)),
        -1,
        i == 1 and 0.6 or 0.36,
        ({ 0, -0.5, 0.5, 0 })[i]
      )
    end
    for i = 1, #bar.tune, 2 do
      play(synth.ring(5, synth.note(bar.tune[i + 1]), synth.GLASS), bar.tune[i], 0.55, 0.2)
    end
  end)
end

score["flight.ogg"] = function()
  return arrange(function(bar, play)
    local chord = bar.chord
    local rungs = { chord[1] + 12, chord[2], chord[3], chord[4], chord[2] + 12, chord[3] + 12 }
    for i, rung in ipairs { 1, 2, 3, 4, 5, 3, 4, 2, 1, 3, 4, 5, 6, 5, 4, 3 } do
      local accent = i % 4 == 1 and 1 or 0.65
      play(
        synth.ring(2.2, synth.note(rungs[rung]), synth.HARP),
        (i - 1) / 2,
        accent,
        (rung - 3.5) / 4
      )
    end
    play(synth.pad(9 * BEAT, synth.note(chord[4] + 12)), -0.5, 0.12, -0.3)
  end)
end

return score
