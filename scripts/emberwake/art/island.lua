-- A floating island: turf near y = 0, over layers of rock that taper to a point.
local colors = require "art.colors"
local new_ground = require "art.ground"
local new_random = require "art.random"
local shape = require "art.shape"

local cos, sin, mix = math.cos, math.sin, colors.mix

local TURF_RINGS = { 0.97, 0.9, 0.78, 0.65, 0.51, 0.36, 0.2 }

-- From the tip up: how far down, and how wide. The top is buried in the island.
local FANG = {
  { 1, 0 },
  { 0.84, 0.3 },
  { 0.66, 0.5 },
  { 0.62, 0.68 },
  { 0.36, 0.92 },
  { 0.15, 1 },
  { 0.15, 0 },
}

-- Two rings to a layer, from the tip up: a face that is nearly sheer, and a ledge above it.
local function plan_layers(depth, random)
  local rings, count = {}, math.min(5 + math.floor(depth / 14), 11)
  local foot, belly = 0.9, random(1.15, 1.9)
  for layer = 1, count do
    local head = layer == count and 0 or 0.9 * (1 - (layer + random(-0.3, 0.3)) / count) ^ 1.25
    local middle = (foot + head) / 2
    local width = (1 - middle ^ belly) ^ 1.6 * (layer == count and 1 or random(0.88, 1.02))
    local color = mix(colors.strata[layer % #colors.strata + 1], colors.deep_rock, middle * 1.1)
    local gap = (foot - head) * 0.12
    rings[#rings + 1] = { down = foot - gap, width = width * (0.95 - 0.3 * middle), color = color }
    rings[#rings + 1] =
      { down = head + gap, width = width * 0.97, color = colors.times(color, 0.85) }
    foot = head
  end
  rings[#rings].color = mix(rings[#rings].color, colors.soil, 0.6)
  return rings
end

local function add_body(geometry, ground, depth, random)
  local sides = math.min(20 + math.floor(ground.radius * 0.3), 48)
  local layers = plan_layers(depth, random)
  local lean_x, lean_z = random(-0.15, 0.15) * ground.radius, random(-0.15, 0.15) * ground.radius
  local lip = math.min(ground.radius * 0.03, depth * layers[#layers].down * 0.9)
  local ribs, sags = {}, {}
  for side = 1, sides do
    ribs[side], sags[side] = random(-1, 0.6), random(-1, 1)
  end

  local function rock(layer, angle, side)
    local down = layer.down
    local reach = ground.extent(angle)
    local rim = ground.height(cos(angle) * reach, -sin(angle) * reach)
    reach = reach * layer.width * (1 + (ribs[side] + random(-0.3, 0.3)) * (0.035 + 0.3 * down))
    local y = rim * (1 - down) - lip - depth * down * (1 + 0.05 * sags[side])
    local color = colors.times(layer.color, 1 + ribs[side] * 0.08)
    return cos(angle) * reach + lean_x * down, y, -sin(angle) * reach + lean_z * down, color
  end

  local function turf(share, angle)
    local reach = ground.extent(angle) * share
    local x, z = cos(angle) * reach, -sin(angle) * reach
    local patch = ground.patch(x, z) + random(-0.2, 0.2)
    local color = mix(colors.grass, patch > 0 and colors.moss or colors.dry_grass, math.abs(patch))
    return x, ground.height(x, z), z, color
  end

  shape.loft(geometry, #layers + 1 + #TURF_RINGS, sides, function(ring, angle, side)
    if ring == 0 then return lean_x, -depth, lean_z, colors.deep_rock end
    if ring <= #layers then return rock(layers[ring], angle, side) end
    if ring > #layers + 1 then return turf(TURF_RINGS[ring - #layers - 1] or 0, angle) end
    local x, y, z = turf(1, angle)
    return x, y - lip * random(0.5, 1.2), z, colors.moss
  end)
end

-- Lesser points that hang beside the main one.
local function add_fangs(geometry, ground, depth, random)
  local count = math.min(2 + math.floor(ground.radius / 18), 6)
  for i = 1, count do
    local angle = (i + random(-0.3, 0.3)) / count * 2 * math.pi
    local out, length = ground.extent(angle) * random(0.4, 0.56), depth * random(0.5, 0.85)
    local width, color = ground.radius * random(0.2, 0.26), colors.strata[i % #colors.strata + 1]
    shape.loft(geometry, #FANG - 2, 7, function(ring, turn)
      local down, girth = unpack(FANG[ring + 1])
      girth = girth * width * random(0.85, 1.15)
      local y = -length * down
      local tint = mix(color, colors.deep_rock, -y / depth * 1.1 + ring % 2 * 0.2)
      return cos(angle) * out + cos(turn) * girth, y, -sin(angle) * out - sin(turn) * girth, tint
    end)
  end
end

---@param options art.IslandOptions
---@return art.Geometry
return function(options)
  local ground, random = new_ground(options), new_random((options.seed or 1) + 0.5)
  local depth = options.depth or ground.radius * 1.4
  local geometry = shape.new()
  add_body(geometry, ground, depth, random)
  if depth > ground.radius * 0.6 then add_fangs(geometry, ground, depth, random) end
  return geometry
end
