-- Everything that is heard, and felt through a pad.
local audio = require "alula.audio"
local game = require "alula.game"
local input = require "alula.input"
local players = require("seaplane").players

---@param name string
---@return alula.Sound
local function load(name)
  return audio.load("sounds/" .. name, { placeholder = true }) --[[@as alula.Sound]]
end

-- By event. A person hears their own at full volume, and others' only if it has a `range`.
local CUES = {
  fired = { "gun.wav", volume = 0.3, range = 350, rumble = 0.15 },
  struck = { "hit.wav", volume = 0.25 },
  hurt = { "hit.wav", volume = 0.5, pitch = 0.5, rumble = 0.6 },
  wrecked = { "wreck.wav", volume = 0.9, range = 1200, rumble = 1 },
  exploded = { "wreck.wav", volume = 1, pitch = 0.7 },
  passed = { "bell.wav", volume = 0.4, rumble = 0.2 },
  wave = { "horn.wav", volume = 0.5, pitch = 0.75 },
  finished = { "won.wav", volume = 0.6 },
  ran_out = { "won.wav", volume = 0.5, pitch = 0.6 },
}

for event, cue in pairs(CUES) do
  local sound = load(cue[1])
  game.on(event, function(data)
    local is_own = (data.player or 1) <= players.people()
    if not (is_own or cue.range) then return end
    sound:play {
      volume = cue.volume,
      pitch = cue.pitch,
      position = not is_own and data.position or nil,
      range = cue.range,
    }
    if is_own and cue.rumble then input.player(data.player).rumble(cue.rumble, cue.rumble / 2) end
  end)
end

local horn, click = load "horn.wav", load "click.wav"

game.on("countdown", function(data)
  horn:play { volume = 0.4, pitch = data.count == 0 and 2 or 1 }
end)

game.on("menu", function(cue)
  click:play { volume = 0.3, pitch = cue == "choose" and 0.7 or 1 }
end)

local jig, engine, spray = load "jig.ogg", load "engine.wav", load "spray.wav"

game.on("draw", function()
  jig:loop { group = "music", volume = 0.3, fade = 2 }
  for _, plane in ipairs(players.all()) do
    local is_own, body = players.is_person(plane), plane.body
    if plane.collider then
      local pitch = math.min(3, 0.6 + body.speed / 70 + (plane.is_boosting and 0.15 or 0))
      engine:loop {
        id = plane.number,
        volume = 0.22,
        pitch = pitch,
        position = not is_own and body.position or nil,
        range = 260,
      }
    end
    if is_own and plane.is_skimming then
      spray:loop { id = plane.number, group = "ambience", volume = 0.25 }
    end
  end
end)
