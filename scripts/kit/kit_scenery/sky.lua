-- The kind `sky`: a time of day over open country.
local graphics = require "alula.graphics"
local vec3 = require "alula.vec3"

---@type table<string, alula.SkyOptions>
local PALETTES = {
  day = {
    sun = vec3.heading(2.2, 0.6),
    zenith = "#1c5cb4",
    middle = "#6ea8e4",
    horizon = "#e4f0f4",
    far_horizon = "#b4d4ec",
    sun_color = "#fff0d8",
    shade = "#88aad4",
    cloud_color = "#ffffff",
    cloud_shade = "#90acc8",
  },
  morning = {
    sun = vec3.heading(-1.2, 0.2),
    light = vec3.heading(-1.4, 0.42),
    zenith = "#24559c",
    middle = "#86a6d8",
    horizon = "#ffd4a0",
    far_horizon = "#d8ccd0",
    sun_color = "#ffe0b4",
    shade = "#84a0cc",
    cloud_color = "#ffe8d0",
    cloud_shade = "#7894b8",
  },
  evening = {
    sun = vec3.heading(0.5, 0.08),
    light = vec3.heading(0.6, 0.28),
    zenith = "#28347c",
    middle = "#b078a4",
    horizon = "#ff9c58",
    far_horizon = "#d490a0",
    sun_color = "#ffb078",
    shade = "#8484c0",
    cloud_color = "#ffbc98",
    cloud_shade = "#6c5c98",
  },
}

local OPEN_COUNTRY = { clouds = false, haze = 5000, stars = 0, sun_strength = 2.6 }

---@param game alula.game
return function(game)
  game.define("kind", "sky", {
    options = { palette = "day" },
    optional = { changes = "table" },
    choices = { palette = { "day", "evening", "morning" } },
    build = function(options)
      local sky = {}
      for _, source in ipairs { OPEN_COUNTRY, PALETTES[options.palette], options.changes } do
        for key, value in pairs(source) do
          sky[key] = value
        end
      end
      return { sky = sky }
    end,
    draw = function(sky)
      graphics.sky(sky.parts.sky)
    end,
  })
end
