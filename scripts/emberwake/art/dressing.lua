-- Groves and boulders for the island of the same options, as one geometry.
local colors = require "art.colors"
local flora = require "art.flora"
local new_ground = require "art.ground"
local new_random = require "art.random"
local quat = require "alula.quat"
local rock = require "art.rock"
local shape = require "art.shape"
local styles = require "art.styles"
local tree = require "art.tree"

---@class art.DressingOptions: art.IslandOptions
---@field density? number multiplies how much grows; 1
---@field style? string of art/styles.lua, whose plants grow in place of the usual ones
---@field clearing? number metres round the centre that stay bare; a quarter of the radius

---@param options art.DressingOptions
---@return art.Geometry
return function(options)
  local ground, seed = new_ground(options), options.seed or 1
  local radius, random = ground.radius, new_random(seed + 0.25)
  local clearing = options.clearing or radius / 4
  local geometry = shape.new()

  local function scatter(tries, choose)
    for _ = 1, math.min(tries * (options.density or 1), 500) do
      local angle = random(0, 2 * math.pi)
      local out = ground.extent(angle) * math.sqrt(random(0, 0.86))
      local x, z = math.cos(angle) * out, -math.sin(angle) * out
      local part = out > clearing and choose(ground.patch(x, z))
      if part then
        shape.add(geometry, part, {
          position = { x, ground.height(x, z), z },
          rotation = quat.angles(random(0, 6), random(-0.06, 0.06)),
          scale = random(0.65, 1.25),
        })
      end
    end
  end

  -- A few of each are made, and then copied.
  local pine = tree { kind = "pine", height = 11, seed = seed }
  local bright, other = tree { seed = seed }, tree { height = 6.5, seed = seed + 1 }
  local bush = shape.lathe({
    { 0, -0.4, colors.moss },
    { 1.5, 0.3, colors.moss },
    { 1, 1.3, colors.grass },
    { 0, 1.6, colors.dry_grass },
  }, 5, 0.2, random)
  local boulder = rock { radius = 1.2 + radius / 50, seed = seed }
  local style = styles.BY_NAME[options.style]
  if style then
    pine, other = flora[style.plants[1]](), flora[style.plants[2]]()
    bright, bush = other, styles.dye(bush, options.style)
  end
  scatter(radius * (1 + radius / 120) * (style and 0.5 or 1), function(patch)
    if patch > 0.35 then return pine end
    if patch > 0 then return random(0, 1) < 0.6 and bright or other end
    if patch > -0.25 then return bush end
  end)
  scatter(radius / 6, function()
    return boulder
  end)
  return geometry
end
