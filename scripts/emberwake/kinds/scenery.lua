-- The sky, and things built of stone. The files in art/ say what their options mean.
local beacon = require "art.beacon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local palettes = require "art.palettes"
local signs = require "kinds.signs"
local solid = require "kinds.solid"

game.define("kind", "sky", {
  options = { palette = "dusk" },
  optional = { changes = "table" },
  build = function(options)
    local sky = {}
    local palette = palettes[options.palette]
      or error("art/palettes.lua has no " .. options.palette)
    for _, source in ipairs { palette, options.changes } do
      for key, value in pairs(source) do
        sky[key] = value
      end
    end
    return sky
  end,
  draw = function(sky)
    graphics.sky(sky.parts)
  end,
})

---@param name string
---@param numbers string[] its options
---@param others? table<string, string>
---@param art? string the file in art/, if it has another name
local function define_prop(name, numbers, others, art)
  local generate, optional = require("art." .. (art or name)), others or {}
  for _, option in ipairs(numbers) do
    optional[option] = "number"
  end
  game.define("kind", name, {
    options = { surface = "wall" },
    optional = optional,
    build = solid.remember(function(options)
      return solid.of(generate(options), options)
    end),
    draw = solid.draw,
  })
end

define_prop("arch", { "width", "height", "thickness", "seed" })
define_prop("ring", { "radius", "thickness" }, {}, "gate")
define_prop("spire", { "height", "radius", "seed" })
define_prop("tower", { "height", "radius", "seed" }, { ruined = "boolean" })
define_prop("wall", { "length", "height", "thickness", "ruin", "seed" })

game.define("kind", "beacon", {
  options = { size = 1 },
  build = function(options)
    local geometry, hearth = beacon(options)
    local parts = solid.of(geometry, { surface = "ground" })
    parts.hearth = hearth
    return parts
  end,
  draw = function(object, alpha)
    solid.draw(object, alpha)
    effects.beacon(
      object.position + object.rotation:rotate(object.parts.hearth),
      game.time,
      object.options.size
    )
  end,
})

game.define("kind", "sign", {
  required = { text = "string" },
  options = { range = 170 },
  draw = function(sign)
    signs.draw(sign.options.text, sign.position, sign.options.range, 19)
  end,
})
