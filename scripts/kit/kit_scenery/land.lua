-- The kinds `land` and `sea`.
local cover = require "cover"
local level = require "alula.level"
local models = require "models"
local terrain = require "alula.terrain"

local GRASS_AND_ROCK = {
  { color = "#4f8448", second_color = "#a8b058" },
  { color = "#cdb48a", second_color = "#ead8ac", max_height = 4, height_blend = 3, bumps = 0.15 },
  { color = "#8c7468", second_color = "#c0a488", min_slope = 0.66, strata = 0.6, bumps = 0.8 },
}

-- What the editor's three paints look like, unless a land's layers say: bare earth, moss and snow.
local PAINTS = {
  { color = "#8a5a3c", second_color = "#b07c52", paint = "red" },
  { color = "#24553a", second_color = "#3c7a46", paint = "green" },
  { color = "#e8eef8", second_color = "#ffffff", paint = "blue", bumps = 0.1 },
}

local SEA_SIDE, SEA_DEPTH, MOST_LAYERS = 16000, 200, 8

---@param first? any[]
---@param second? any[]
---@return any[]
local function joined(first, second)
  local all = table.move(first or {}, 1, #(first or ""), 1, {})
  return table.move(second or {}, 1, #(second or ""), #all + 1, all)
end

---@param options table
---@return alula.TerrainLayer[]
local function layers_of(options)
  local layers, is_painted = options.layers or GRASS_AND_ROCK, false
  for _, stroke in ipairs(options.strokes or {}) do
    is_painted = is_painted or stroke.paint ~= nil
  end
  for _, layer in ipairs(layers) do
    if layer.paint then return layers end
  end
  return is_painted and #layers + #PAINTS <= MOST_LAYERS and joined(layers, PAINTS) or layers
end

---@param game alula.game
---@param options table
---@return alula.Terrain
local function make_land(game, options)
  local half = options.size / 2
  local recipe = { size = options.size, steps = joined(options.steps, options.strokes) }
  recipe.origin = options.position - { half, 0, half }
  if not options.heightmap then
    recipe.samples = options.samples
    return terrain.generate(recipe)
  end
  recipe.height = options.height
  recipe.paint = options.paint and models.asset_name(game, options.paint)
  return terrain.load(models.asset_name(game, options.heightmap), recipe)
end

---@param game alula.game
return function(game)
  -- `position` is the middle of the square, at the height from which its steps begin. The editor
  -- writes `strokes`, which are further steps.
  game.define("kind", "land", {
    options = { size = 2048, samples = 513, height = 300, surface = "wall" },
    optional = {
      steps = "table",
      strokes = "table",
      layers = "table",
      cover = "table",
      heightmap = "string",
      paint = "string",
    },
    choices = { surface = { "wall", "slick", "ground" } },
    ranges = { size = { 1, 16384 }, position = { -8192, 8192 } },
    build = function(options)
      local land, offset = make_land(game, options), options.position * -1
      local collider = land:collider()
      collider.position, collider.surface = offset, options.surface
      local parts = { land = land, colliders = { collider }, cover = {} }
      parts.look = { material = terrain.material(layers_of(options)) }
      for _, item in ipairs(options.cover or {}) do
        cover.add(game, parts, item, offset)
      end
      return parts
    end,
    draw = function(land)
      land.parts.land:draw(land.parts.look)
      cover.draw(land.parts)
    end,
  })

  -- With a `width` it is a lake. Unless it is not `solid`, bodies skip off it and pilots avoid it.
  game.define("kind", "sea", {
    options = { solid = true, waves = 1.2 },
    optional = { width = "positive", length = "positive", color = "any", shallow_color = "any" },
    ranges = { position = { -8192, 8192 } },
    build = function(options)
      local water = terrain.water {
        position = options.position,
        width = options.width,
        length = options.length,
        wave_height = options.waves,
        color = options.color,
        shallow_color = options.shallow_color,
      }
      local width, depth = options.width or SEA_SIDE, options.width and 4 or SEA_DEPTH
      local slab =
        { shape = "box", size = { width, depth, options.length or width }, surface = "slick" }
      slab.position, slab.trigger = { 0, -depth / 2, 0 }, not options.solid
      return { water = water, colliders = { slab } }
    end,
    draw = function(sea, alpha)
      sea.parts.water:draw { time = level.time + (alpha - 1) / 120 }
    end,
  })
end
