-- The layers of each piece of music. They are slow to open, so this file requires none of the game,
-- and no other save runs it again.
local audio = require "alula.audio"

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

local themes = {
  dusk = theme("dusk", "flight"),
  warden = theme "warden",
  dawn = { { load "dawn", volume = 0.6 } },
  by_level = {},
}

for name in ("orchard ramparts pilgrims_road broken_ring last_beacon hearth descent"):gmatch "%S+" do
  themes.by_level["emberwake:" .. name] = theme(name)
end

return themes
