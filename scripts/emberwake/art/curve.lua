-- A smooth curve through a list of points, and shapes that are swept along one.
local shape = require "art.shape"
local vec3 = require "alula.vec3"

local curve = {}

---@param points alula.Vector[] two or more
---@param t number 1 gives the first point, 2 the second, and so on
---@return alula.Vec3
function curve.at(points, t)
  local i = math.max(1, math.min(math.floor(t), #points - 1))
  local from, to, u = vec3(points[i]), vec3(points[i + 1]), t - i
  local chord = to - from
  local leaving = points[i - 1] and (to - points[i - 1]) / 2 or chord
  local arriving = points[i + 2] and (vec3(points[i + 2]) - from) / 2 or chord
  return from + chord * (u * u * (3 - 2 * u)) + (leaving * (1 - u) - arriving * u) * (u * (1 - u))
end

---@class art.Station
---@field position alula.Vec3
---@field left alula.Vec3 level, and across the curve
---@field yaw number

---@param points alula.Vector[]
---@param spacing number metres, roughly
---@return art.Station[]
function curve.stations(points, spacing)
  local stations = {}
  for i = 1, #points - 1 do
    local steps = math.min(math.ceil(vec3(points[i]):distance(points[i + 1]) / spacing), 100)
    assert(steps > 0, "two neighbouring points are the same")
    for step = i == 1 and 0 or 1, steps do
      local t = i + step / steps
      local yaw = (curve.at(points, t + 0.001) - curve.at(points, t - 0.001)):angles()
      local left = vec3.heading(yaw + math.pi / 2)
      table.insert(stations, { position = curve.at(points, t), left = left, yaw = yaw })
    end
  end
  return stations
end

---Sweeps a section that is the same on both sides. `half` gives one side of it for a station, as
---rows of how far out, how far up, and the colour: from the keel to the middle of the top.
---@param stations art.Station[]
---@param half fun(index: integer): [number, number, number[]][]
---@return art.Geometry
function curve.sweep(stations, half)
  local geometry, sections = shape.new(), {}
  for i = 1, #stations do
    sections[i] = half(i)
  end
  local rows = #sections[1]
  shape.loft(geometry, #stations, 2 * rows - 2, function(ring, _, side)
    local i = math.max(1, math.min(ring, #stations))
    local section, at, left = sections[i], stations[i].position, stations[i].left
    local out, up, color = unpack(section[side <= rows and side or 2 * rows - side])
    if side > rows then out = -out end
    if ring ~= i then
      out, up, color = 0, section[3][2] / 2, section[3][3]
    end
    return at.x + left.x * out, at.y + up, at.z + left.z * out, color
  end)
  return geometry
end

return curve
