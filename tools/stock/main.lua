-- Makes the stock models and sounds in assets/: build/alula run tools/stock/main.lua
package.path = "tools/?.lua;" .. package.path
local Solids = require "lib.solids"
local quat = require "alula.quat"
local synth = require "sounds.synth"
local write_set = require "sounds.write_set"

local WHITE, ORANGE, SLATE = "#f4f1ea", "#f0682c", "#39414f"

local plane = Solids.new()
plane:hull {
  { -3.1, 0.02, 0.02, 0, SLATE },
  { -2.7, 0.24, 0.24, 0, ORANGE },
  { -2.5, 0.46, 0.46, -0.03, ORANGE },
  { -1.5, 0.56, 0.6, -0.05, WHITE, SLATE },
  { 0.3, 0.52, 0.58, -0.03, WHITE, SLATE },
  { 1.9, 0.28, 0.36, 0.08, ORANGE },
  { 2.3, 0.22, 0.3, 0.1, WHITE },
  { 3.3, 0.06, 0.12, 0.16 },
}
plane:wing {
  { 0, -0.35, -1.4, 1.9, WHITE },
  { 2.6, -0.14, -1.25, 1.5, ORANGE },
  { 3.2, -0.09, -1.2, 1.38, WHITE },
  { 3.8, -0.04, -1.15, 1.25, ORANGE },
  { 4.2, 0.02, -0.85, 0.7 },
}
plane:wing { { 0, 0.2, 2.3, 1, WHITE }, { 1.1, 0.2, 2.55, 0.72, ORANGE }, { 1.5, 0.2, 2.75, 0.45 } }
plane:from(nil, quat.angles(0, 0, math.pi / 2))
plane:wing({ { 0.1, 0, 2, 1.35, WHITE }, { 0.9, 0, 2.6, 0.9, ORANGE }, { 1.45, 0, 3, 0.5 } }, true)
plane:from().material = "glass"
plane:hull {
  { -1.2, 0.05, 0.05, 0.45, "#27496b" },
  { -0.6, 0.34, 0.4, 0.48, "#27496b" },
  { 0.2, 0.32, 0.4, 0.46, "#27496b" },
  { 1.2, 0.05, 0.05, 0.42 },
}
plane:write "assets/models/plane.glb"

local gate = Solids.new()
gate:hoop(0.06, function(segment)
  return segment % 4 < 2 and ORANGE or WHITE
end)
gate:write "assets/models/gate.glb"

local UPRIGHT, BARK = quat.angles(0, -math.pi / 2), "#66503f"

local pine = Solids.new():from(nil, UPRIGHT)
pine:hull({ { -1, 0.45, 0.45, 0, BARK }, { 4, 0.3, 0.3, 0 } }, 4)
for tier, color in ipairs { "#35633f", "#3f7448", "#4c8450" } do
  local radius, foot = 4 - 0.8 * tier, 3 * tier - 0.6
  pine:hull({ { foot, radius, radius, 0, color }, { foot + 5.6, 0, 0, 0 } }, 8 - tier)
end
pine:write "assets/models/pine.glb"

local rock = Solids.new():from(nil, UPRIGHT)
rock:hull(
  { { -0.6, 1.5, 1.1, 0, "#8a8380" }, { 0.8, 1.1, 0.9, 0.2, "#a39b94" }, { 1.3, 0.3, 0.2, 0.4 } },
  5
)
rock:write "assets/models/rock.glb"

---@param seconds number
---@param apart number
---@param semitones number[]
---@return fun(): number[]
local function arpeggio(seconds, apart, semitones)
  return function()
    local samples = synth.render(seconds)
    for i, step in ipairs(semitones) do
      synth.add(
        samples,
        synth.ring(seconds * 0.6, synth.note(step), synth.HARP),
        1,
        (i - 1) * apart
      )
    end
    return samples
  end
end

write_set("assets/sounds", {
  ["menu.wav"] = arpeggio(0.15, 0, { 17 }),
  ["gate.wav"] = arpeggio(0.7, 0.06, { 10, 17 }),
  ["finish.wav"] = arpeggio(1.6, 0.11, { -2, 2, 5, 10, 14 }),
}, true)
