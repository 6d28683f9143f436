-- Things built of stone and wood. The files in art/ say what their options mean.
local game = require "alula.game"
local signs = require "kinds.signs"
local solid = require "kinds.solid"
local vec3 = require "alula.vec3"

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
define_prop("great_tree", { "height", "seed" })
define_prop("ring", { "radius", "thickness" }, { broken = "boolean" }, "gate")
define_prop("spire", { "height", "radius", "seed" })
define_prop("tower", { "height", "radius", "seed" }, { ruined = "boolean" })
define_prop("wall", { "length", "height", "thickness", "ruin", "seed" })

---A kind that runs from `position`, `through` a list of points in the world.
---@param name string
---@param surface alula.Surface
---@param optional table<string, string>
local function define_strip(name, surface, optional)
  local generate = require("art." .. name)
  game.define("kind", name, {
    required = { through = "table" },
    optional = optional,
    ranges = { position = { -1e6, 1e6 } },
    build = function(options)
      assert(options.through[1], "`through` needs at least one point")
      local shape = setmetatable({ points = { vec3() } }, { __index = options })
      for i, point in ipairs(options.through) do
        assert(pcall(vec3, point) and type(point) ~= "number", "`through` must be a list of points")
        shape.points[i + 1] = options.rotation:inverse():rotate(vec3(point) - options.position)
      end
      local geometry, hull = generate(shape)
      return solid.of(geometry, { surface = surface, hull = hull })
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
