-- Chooses the theme, and sets its layers by the dragon's speed and chain.
local chain = require "skill.chain"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local level = require "alula.level"
local new_music = require "kit_scenery:music"
local themes = require "themes"
local top_speed = require("modes.glide").max_speed

local FULL_CHAIN, DAWN_SECONDS, HEARD_WITHIN = 6, 44, 2.5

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
  if is_dawn() then return music.play(themes.dawn) end
  local speed = body and not dragon.on_foot and body.speed / top_speed.value or 0
  if body and faces_great_warden() then return music.play(themes.warden, { 1, 0.5 + speed, 1 }) end
  local theme = themes.by_level[level.name] or themes.dusk
  music.play(theme, { 1, speed, math.sqrt(chain.state.links / FULL_CHAIN) })
end)
