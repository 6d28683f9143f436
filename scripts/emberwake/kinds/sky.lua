-- The sky: a palette from art/palettes.lua. It can give way to another `after` a goal.
local colors = require "art.colors"
local course = require "course"
local game = require "alula.game"
local graphics = require "alula.graphics"
local palettes = require "art.palettes"

local CHANGE_SECONDS = 7

local NAMES = {}
for name in pairs(palettes) do
  table.insert(NAMES, name)
end

---@param from any
---@param to any
---@param share number
---@return any
local function blend(from, to, share)
  if type(from) ~= type(to) or type(to) == "boolean" then return to end
  if type(to) == "string" then return colors.mix(colors.hex(from), colors.hex(to), share) end
  return from + (to - from) * share
end

game.define("kind", "sky", {
  options = { palette = "dusk", becomes = "dawn" },
  optional = { changes = "table", after = "id" },
  choices = { palette = NAMES, becomes = NAMES },
  build = function(options)
    local first = {}
    for _, source in ipairs { palettes[options.palette], options.changes } do
      for key, value in pairs(source) do
        first[key] = value
      end
    end
    return { first = first, last = palettes[options.becomes] }
  end,
  draw = function(sky)
    local since = course.since(sky.options.after or "")
    if not since then return graphics.sky(sky.parts.first) end
    local now = {}
    for key, value in pairs(sky.parts.last) do
      now[key] = blend(sky.parts.first[key], value, math.min(1, since / CHANGE_SECONDS))
    end
    graphics.sky(now)
  end,
})
