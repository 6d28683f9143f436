-- A floating strip of land with a path along it, and trees down its left edge.
local colors = require "art.colors"
local curve = require "art.curve"
local flora = require "art.flora"
local new_random = require "art.random"
local shape = require "art.shape"
local styles = require "art.styles"
local tree = require "art.tree"

---@param options { points?: alula.Vector[], width?: number, seed?: number, style?: string } along the path; 14 m wide
---@return art.Geometry
return function(options)
  local random, edge = new_random(options.seed), (options.width or 14) / 2
  local stations = curve.stations(options.points or { { 0, 0, 0 }, { 0, 0, -40 } }, 3.5)
  local deepest = math.min(5 + #stations, 30)

  local geometry = curve.sweep(stations, function(index)
    local belly = math.abs(math.sin(math.pi * (index - 1) / (#stations - 1))) ^ 0.7
    local depth = 3 + deepest * belly * random(0.75, 1)
    local turf = colors.mix(colors.grass, colors.dry_grass, random(0, 0.6))
    local strata = colors.strata
    return {
      { 0, -depth, colors.deep_rock },
      { edge * random(0.35, 0.55), -depth * 0.65, colors.mix(strata[2], colors.deep_rock, 0.5) },
      { edge * random(0.7, 0.8), -depth * 0.38, strata[4] },
      { edge * random(0.82, 0.95), -depth * 0.33, strata[1] },
      { edge * random(0.88, 0.97), -0.9, strata[5] },
      { edge, -random(0.4, 0.8), colors.moss },
      { edge - 0.5, 0, turf },
      { 2, 0, turf },
      { 1.8, 0, colors.old_masonry },
      { 0, 0, colors.mix(colors.masonry, colors.old_masonry, random(0, 0.6)) },
    }
  end)

  for i = 2, #stations - 1 do
    if random(0, 1) < 0.25 then
      -- Red leaves would pass for thorns.
      local grown = tree { kind = "pine", height = random(4, 7), seed = i + random(0, 99) }
      local style = styles.BY_NAME[options.style]
      if style then
        grown = shape.add(shape.new(), flora[style.plants[1]](), { scale = 0.4 + i % 3 * 0.1 })
      end
      shape.add(
        geometry,
        grown,
        { position = stations[i].position + stations[i].left * (edge - 1.2) }
      )
    end
  end
  return geometry
end
