-- Everything that is heard but the music. A pack changes a sound by replacing its file in sounds/.
local audio = require "alula.audio"
local chain = require "skill.chain"
local course = require "course"
local dragon = require "dragon"
local expression = require "expression"
local game = require "alula.game"
local kindling = require "kindling"
local level = require "alula.level"
local top_speed = require("modes.glide").max_speed

---@param name string
---@return alula.Sound
local function load(name)
  return audio.load("sounds/" .. name, { placeholder = true }) --[[@as alula.Sound]]
end

-- By event. One with a range is heard from where it happened.
local CUES = {
  flapped = { "flap.wav", volume = 0.55 },
  landed = { "step.wav", volume = 0.7, pitch = 0.7 },
  knocked = { "knock.wav", volume = 0.8 },
  tumbled = { "tumble.wav", volume = 0.9 },
  rolled = { "roll.wav", volume = 0.5 },
  stalling = { "stall.wav", volume = 0.5 },
  burnt = { "burn.wav", volume = 0.4 },
  exhausted = { "pant.wav", volume = 0.45 },
  recovered = { "recover.wav", volume = 0.12 },
  bought = { "wake.ogg", volume = 0.5, pitch = 2 },
  returned = { "whoosh.wav", volume = 0.5 },
  grabbed = { "stone.wav", volume = 0.4, pitch = 1.3 },
  released = { "stone.wav", volume = 0.3 },
  seated = { "stone.wav", volume = 0.8, pitch = 0.75 },
  passed = { "gate.wav", volume = 0.5 },
  found = { "wake.ogg", volume = 0.5, pitch = 1.5 },
  woke = { "wake.ogg", volume = 0.7 },
  lit = { "kindle.ogg", volume = 0.9 },
  finished = { "fanfare.ogg", volume = 0.7 },
  ran_out = { "sigh.ogg", volume = 0.6 },
  charging = { "charge.wav", volume = 0.6, range = 400 },
  fired = { "bolt.wav", volume = 0.8, range = 400 },
  blocked = { "clang.wav", volume = 0.7, range = 400 },
  struck = { "strike.wav", volume = 0.9, range = 400 },
  felled = { "fall.ogg", volume = 1, range = 800 },
}

for event, cue in pairs(CUES) do
  local sound = load(cue[1])
  game.on(event, function(data)
    sound:play {
      volume = cue.volume,
      pitch = (cue.pitch or 1) * (data and data.great and 0.7 or 1),
      position = cue.range and data.position,
      range = cue.range,
    }
  end)
end

local call, breath = load "call.ogg", load "breath.wav"

for _, event in ipairs(expression.CALLS) do
  game.on(event, function()
    call:play { volume = 0.35 }
  end)
end

game.on("lit", function()
  breath:play { volume = 0.45 }
end)

game.on("tick", function()
  if dragon.body and expression.begins_cheer() then call:play { volume = 0.35 } end
end)

-- Pentatonic, so that any run of chimes agrees with the score. A long streak circles the top octave.
local SCALE, OCTAVE = { -12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14 }, 5
local chime = load "chime.wav"

game.on("gathered", function(ember)
  local past_the_top = ember.streak - #SCALE
  local step = past_the_top <= 0 and ember.streak
    or #SCALE - OCTAVE + 1 + (past_the_top - 1) % OCTAVE
  chime:play { volume = 0.35, pitch = 2 ^ (SCALE[step] / 12) }
end)

local link = load "link.wav"

game.on("chained", function(made)
  link:play {
    volume = 0.3,
    pitch = 0.5 * 2 ^ (SCALE[math.min(made.links, #SCALE - made.links % 2)] / 12),
  }
end)

local MENU_PITCHES = { move = 1, choose = 1.5, back = 0.75 }
local tick = load "tick.wav"

game.on("menu", function(cue)
  tick:play { volume = 0.3, pitch = MENU_PITCHES[cue] }
end)

local METRES_A_STEP = 1.6
local step, strides = load "step.wav", 0

---@param body alula.Body
---@param seconds number
local function tread(body, seconds)
  local before = math.floor(strides)
  strides = strides + body.speed * seconds / METRES_A_STEP
  if math.floor(strides) > before then step:play { volume = 0.25, pitch = 1 + before % 2 / 8 } end
end

local wind, gale, hum = load "wind.ogg", load "gale.ogg", load "ride.wav"
local skim = load "skim.ogg"

---@param body alula.Body
local function air(body)
  local pace = math.min(body.speed / top_speed.value, 1.5)
  wind:loop { group = "ambience", volume = 0.08 + 0.4 * pace * pace, pitch = 0.7 + 0.7 * pace }
  if dragon.gale > 0 then gale:loop { group = "ambience", volume = 0.7 * dragon.gale } end
  if chain.state.point and not body.riding then
    skim:loop {
      volume = 0.35 * chain.state.closeness,
      pitch = (chain.state.is_water and 0.5 or 0.7) + 0.4 * pace,
    }
  end
  if body.riding then hum:loop { volume = 0.3, pitch = pace > 0.75 and 1.5 or 1 } end
end

local fire, drone = load "fire.ogg", load "warden.wav"

local function beacons_and_wardens()
  for _, beacon in ipairs(level.all "beacon") do
    if kindling.since(beacon) then
      fire:loop { id = beacon.id, group = "ambience", position = beacon.position, range = 90 }
    end
  end
  for _, warden in ipairs(level.all "warden") do
    if not course.since(warden.id) then
      local range = math.max(1, math.min(2 * warden.options.range, 1e6))
      drone:loop { id = warden.id, volume = 0.5, position = warden.position, range = range }
    end
  end
end

game.on("draw", function(_, seconds)
  local body = dragon.body
  beacons_and_wardens()
  if not body then return end
  air(body)
  if dragon.on_foot and body.grounded then tread(body, seconds) end
end)
