-- Things built of stone and wood, and signs. The files in art/ say what their options mean.
local game = require "alula.game"
local houses = require "art.houses"
local landmark = require "art.landmark"
local signs = require "kinds.signs"
local solid = require "kinds.solid"
local styles = require "art.styles"
local vec3 = require "alula.vec3"

local STYLE = { style = styles.NAMES }

---@param name string
---@param numbers string[] its options
---@param others? table<string, string>
---@param art? string the file in art/, if it has another name
local function define_prop(name, numbers, others, art)
  local generate, optional = require("art." .. (art or name)), others or {}
  for _, option in ipairs(numbers) do
    optional[option] = "number"
  end
  optional.style = "string"
  game.define("kind", name, {
    options = { surface = "wall" },
    choices = STYLE,
    optional = optional,
    build = solid.remember(function(options)
      if name == "tower" and options.style then return solid.of(houses(options), options) end
      return solid.of(styles.dye(generate(options), options.style), options)
    end),
    draw = solid.draw,
  })
end

define_prop("arch", { "width", "height", "thickness", "seed" })
define_prop("great_tree", { "height", "seed" })
define_prop("ring", { "radius", "thickness" }, { broken = "boolean" }, "gate")
define_prop("spire", { "height", "radius", "seed" })
define_prop("tower", { "height", "radius", "seed" }, { ruined = "boolean" })
define_prop("wall", { "length", "height", "thickness", "ruin", "seed" })

game.define("kind", "landmark", {
  options = { style = "mesas", width = 70, height = 62 },
  choices = STYLE,
  ranges = { width = { 10, 1000 }, height = { 10, 1000 } },
  build = solid.remember(function(options)
    return solid.of(landmark(options), { surface = "wall" })
  end),
  draw = solid.draw,
})

---A kind that runs from `position`, `through` a list of points in the world.
---@param name string
---@param surface alula.Surface
---@param optional table<string, string>
local function define_strip(name, surface, optional)
  local generate = require("art." .. name)
  optional.style = "string"
  game.define("kind", name, {
    choices = STYLE,
    required = { through = "points" },
    optional = optional,
    ranges = { position = { -1e6, 1e6 } },
    build = function(options)
      local shape = setmetatable({ points = { vec3() } }, { __index = options })
      for i, point in ipairs(options.through) do
        shape.points[i + 1] = options.rotation:inverse():rotate(point - options.position)
      end
      local geometry, hull = generate(shape)
      return solid.of(styles.dye(geometry, options.style), { surface = surface, hull = hull })
    end,
    draw = solid.draw,
  })
end

define_strip("causeway", "ground", { width = "number", seed = "number" })
define_strip("rampart", "wall", { height = "number", thickness = "number", seed = "number" })

game.define("kind", "sign", {
  required = { text = "string" },
  options = { range = 170 },
  draw = function(sign)
    signs.draw(sign.options.text, sign.position, sign.options.range, 19)
  end,
})
