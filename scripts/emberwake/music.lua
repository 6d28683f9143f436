-- Chooses the theme, and sets its layers by the dragon's speed and chain.
local audio = require "alula.audio"
local chain = require "skill.chain"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local level = require "alula.level"
local new_music = require "kit_scenery:music"
local top_speed = require("modes.glide").max_speed

local FULL_CHAIN, DAWN_SECONDS, HEARD_WITHIN = 6, 44, 2.5

---@param name string
---@return alula.Sound
local function load(name)
  return audio.load("sounds/" .. name .. ".ogg", { placeholder = true }) --[[@as alula.Sound]]
end

---@param name string
---@param speed? string the name of that layer
---@return kit.Layer[]
local function theme(name, speed)
  return {
    { load(name), volume = 0.32 },
    { load(speed or name .. "_speed"), volume = 0.33, fade = 6 },
    { load(name .. "_chain"), volume = 0.42, fade = 4 },
  }
end

local DUSK, WARDEN, DAWN =
  theme("dusk", "flight"), theme "warden", { { load "dawn", volume = 0.6 } }

-- Any other level has the first theme.
local THEMES = {}
for name in ("orchard ramparts pilgrims_road broken_ring last_beacon hearth descent"):gmatch "%S+" do
  THEMES["emberwake:" .. name] = theme(name)
end

---@return boolean
local function faces_great_warden()
  for _, warden in ipairs(level.all "warden") do
    local options = warden.options
    local is_near = dragon.body.position:distance(warden.position) < HEARD_WITHIN * options.range
    if options.great and not course.since(warden.id) and (is_near or warden.state.wounds > 0) then
      return true
    end
  end
  return false
end

---@return boolean
local function is_dawn()
  local sky = level.all("sky")[1]
  local since = sky and sky.options.becomes == "dawn" and course.since(sky.options.after or "")
  return since and since < DAWN_SECONDS or false
end

local music = new_music()

game.on("draw", function()
  local body = dragon.body
  if is_dawn() then return music.play(DAWN) end
  local speed = body and not dragon.on_foot and body.speed / top_speed.value or 0
  if body and faces_great_warden() then return music.play(WARDEN, { 1, 0.5 + speed, 1 }) end
  music.play(THEMES[level.name] or DUSK, { 1, speed, math.sqrt(chain.state.links / FULL_CHAIN) })
end)
