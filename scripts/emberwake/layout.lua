-- Shorthands for level files, which place many objects at once: `require "emberwake:layout"`.
local curve = require "art.curve"
local place = require("alula.level").place
local vec3 = require "alula.vec3"

local layout = {}

-- Few shapes, turned many ways, cost few draw calls.
local ISLETS = {
  { radius = 15, seed = 31 },
  { radius = 26, seed = 32 },
  { radius = 20, seed = 33, depth = 44 },
  { radius = 36, seed = 34 },
}
local FAR_ISLANDS = {
  { radius = 55, seed = 41, density = 0.3 },
  { radius = 80, seed = 42, density = 0.25 },
  { radius = 42, seed = 43, density = 0.3, depth = 110 },
}

---@param shapes table[]
---@param number integer picks the shape and its heading
---@param position alula.Vec3
---@param style? string
local function place_island(shapes, number, position, style)
  local options = { position = position, yaw = number * 2.4, style = style }
  for name, value in pairs(shapes[number % #shapes + 1]) do
    options[name] = value
  end
  place.island(options)
end

---What can stand round a gate. Passing close to something is what makes speed felt.
---@type table<string, fun(at: alula.Vec3, yaw: number, aside: alula.Vec3)>
local FRAMES = {
  arch = function(at, yaw)
    local foot = at - { 0, 30, 0 }
    place.island { position = foot, yaw = yaw, radius = 48, hills = 1, seed = 35 }
    place.arch { position = foot, yaw = yaw, width = 46, height = 58, thickness = 8 }
  end,
  spires = function(at, yaw, aside)
    for side = -1, 1, 2 do
      local foot = at + aside * (40 * side) - { 0, 55 + 12 * side, 0 }
      place.spire { position = foot, yaw = yaw + side, height = 110, radius = 17 }
    end
  end,
  trees = function(at, yaw, aside)
    for side = -1, 1, 2 do
      local foot = at + aside * (58 * side) - { 0, 38, 0 }
      place.island { position = foot, yaw = yaw + side, radius = 32, clearing = 16, seed = 36 }
      place.great_tree { position = foot, yaw = yaw + side, height = 62, seed = 2 }
    end
  end,
}

---@class emberwake.Route
---@field [integer] table points. Each may have a gate's `hint` and `radius`, and a `frame` to stand
---round it: "arch", "spires" or "trees"
---@field from alula.Vector where the dragon comes from
---@field embers? integer in the trail that leads to each gate; default 4
---@field worth? integer of each of those embers; default 1
---@field islets? boolean whether small islands line the way; default true

---A gate at each point, with a trail of embers on the best line to it.
---@param route emberwake.Route
function layout.route(route)
  local points = { vec3(route.from) }
  for i, point in ipairs(route) do
    points[i + 1] = vec3(point[1], point[2], point[3])
  end
  for i, point in ipairs(route) do
    place.gate { id = point.id, position = points[i + 1], radius = point.radius, hint = point.hint }
    local first, middle, last =
      curve.at(points, i + 0.35), curve.at(points, i + 0.55), curve.at(points, i + 0.75)
    local bend = middle - first:lerp(last, 0.5)
    place.embers {
      position = first,
      to = last,
      bend = bend,
      count = route.embers or 4,
      worth = route.worth,
    }

    local number = math.floor(math.abs(middle.x + middle.z))
    local aside = vec3.heading((last - first):angles() + (i % 2 - 0.5) * math.pi)
      * (55 + number % 30)
    if point.frame then
      local frame = FRAMES[point.frame] or error('a frame is "arch", "spires" or "trees"', 2)
      local yaw = ((points[i + 2] or points[i + 1]) - points[i]):angles()
      frame(points[i + 1], yaw, vec3.heading(yaw + math.pi / 2))
    elseif route.islets ~= false then
      place_island(ISLETS, number, middle + aside - { 0, 14 + number % 25, 0 })
    end
  end
end

---A ring of far islands, for the horizon.
---@param centre alula.Vector
---@param radius number
---@param style? string
function layout.horizon(centre, radius, style)
  for i = 1, 26 do
    local out = vec3.heading(i * 2 * math.pi / 26) * (radius + 120 * (i * 5 % 4))
    place_island(FAR_ISLANDS, i, out + centre + { 0, 50 * (i * 3 % 5) - 110, 0 }, style)
  end
end

return layout
