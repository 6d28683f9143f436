-- The music. A theme is three loops of equal length: one always plays, one joins it with speed, and
-- one with the chain. The first theme's are "dusk", "flight" and "dusk_chain".
local instruments = require "sounds.instruments"
local synth = require "sounds.synth"
local themes = require "sounds.themes"

local STEPS = { C = -1, D = 0, E = 2, F = 4, G = 5, A = 7, B = 9 }

-- In semitones from D: a bass note and three above it; and a tune, as pairs of beat and note.
local FIRST = {
  beat = 0.75,
  beats = 8,
  answer = "flute",
  drums = "B..s.st.B.Bs.stk",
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
local function arrange(theme, write, wet)
  local seconds = #theme * theme.beats * theme.beat + (theme.is_one_layer and 7 or 0)
  local left, right = synth.render(seconds), synth.render(seconds)
  for number, bar in ipairs(theme) do
    write(bar, function(samples, beat, gain, pan)
      local start = ((number - 1) * theme.beats + beat) * theme.beat
      synth.add(left, samples, gain * math.sqrt(1 - pan), start)
      synth.add(right, samples, gain * math.sqrt(1 + pan), start)
    end)
  end
  return synth.hall(left, 3.5, wet or 1.6, 0), synth.hall(right, 3.5, wet or 1.6, 1)
end

local score = {}

score["dusk.ogg"] = function()
  return arrange(FIRST, function(bar, play)
    for i, step in ipairs(bar.chord) do
      play(
        synth.pad(10.5 * FIRST.beat, synth.note(step)),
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
  return arrange(FIRST, function(bar, play)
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
    play(synth.pad(9 * FIRST.beat, synth.note(chord[4] + 12)), -0.5, 0.12, -0.3)
  end)
end

local function semitones(name)
  return STEPS[name:sub(1, 1)] + 12 * (name:sub(2) - 4)
end

-- Gives a written theme the form of FIRST, with the length of each note of the tune.
local function read(written)
  local theme = { beats = #written.drums / 2 }
  for number, line in ipairs(written) do
    local bar, beat = { chord = {}, tune = {}, lengths = {} }, 0
    for name in line:match("^[^|]*"):gmatch "%u%d" do
      table.insert(bar.chord, semitones(name))
    end
    for name, length in line:gmatch "(%S+):(%S+)" do
      if name ~= "-" then
        table.insert(bar.tune, beat)
        table.insert(bar.tune, semitones(name))
        table.insert(bar.lengths, tonumber(length))
      end
      beat = beat + length
    end
    assert(beat == theme.beats, "this bar has the wrong number of beats: " .. line)
    theme[number] = bar
  end
  return setmetatable(theme, { __index = written })
end

local function note(theme, instrument, step, beats)
  return instruments[instrument](synth.note(step), beats * theme.beat)
end

local LAYERS = {}

function LAYERS.calm(theme, bar, play)
  for i, step in ipairs(bar.chord) do
    local pad = synth.pad((theme.beats + 2.5) * theme.beat, synth.note(step))
    play(pad, theme.is_one_layer and 0 or -1, i == 1 and 0.42 or 0.2, ({ 0, -0.5, 0.5, 0 })[i])
  end
  for i, length in ipairs(bar.lengths) do
    play(note(theme, theme.lead, bar.tune[2 * i], length), bar.tune[2 * i - 1], 0.8, 0.2)
  end
end

function LAYERS.speed(theme, bar, play)
  local chord, half = bar.chord, 0
  local rungs = { chord[1] + 12, chord[2], chord[3], chord[4], chord[2] + 12, chord[3] + 12 }
  for word in theme.figure:gmatch "%S+" do
    local rung = tonumber(word)
    if rung then
      play(
        note(theme, theme.plucked, rungs[rung], 0.5),
        half / 2,
        half % 4 == 0 and 0.5 or 0.32,
        (rung - 3.5) / 4
      )
    end
    half = half + 1
  end
end

-- Drums, and a second voice that answers the tune from above the chord.
function LAYERS.chain(theme, bar, play)
  for half = 0, #theme.drums - 1 do
    local letter = theme.drums:sub(half + 1, half + 1)
    local drum = instruments.drums[letter]
    if drum then play(drum(), half / 2, 0.8, ({ t = -0.3, k = 0.4, s = 0.5 })[letter] or 0) end
  end
  local first = math.floor(theme.beats / 2)
  play(note(theme, theme.answer, bar.chord[3] + 12, first - 1), 1, 0.3, -0.4)
  play(note(theme, theme.answer, bar.chord[4] + 12, theme.beats - first), first, 0.3, -0.4)
end

local function add_file(name, theme, layers)
  score[name .. ".ogg"] = function()
    return arrange(theme, function(bar, play)
      for _, layer in ipairs(layers) do
        LAYERS[layer](theme, bar, play)
      end
    end, layers[1] == "chain" and 0.5 or nil)
  end
end

add_file("dusk_chain", FIRST, { "chain" })
for name, written in pairs(themes) do
  local theme = read(written)
  if theme.is_one_layer then
    add_file(name, theme, { "calm", "speed", "chain" })
  else
    add_file(name, theme, { "calm" })
    add_file(name .. "_speed", theme, { "speed" })
    add_file(name .. "_chain", theme, { "chain" })
  end
end

return score
