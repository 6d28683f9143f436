-- A floating stone sentinel, with one eye that looks along -Z.
local colors = require "art.colors"
local quat = require "alula.quat"
local shape = require "art.shape"

local stone, old, bronze = colors.masonry, colors.old_masonry, colors.bronze

---@param options { radius?: number } of the sphere that its body fills; 2.5
---@return art.Geometry
---@return number[] eye where to put its glow
return function(options)
  local radius = options.radius or 2.5
  local geometry = shape.lathe({
    { 0, -1.35, colors.deep_rock },
    { 0.5, -0.55, old },
    { 0.72, -0.3, bronze },
    { 0.6, -0.2, colors.dark },
    { 0.62, 0.25, colors.dark },
    { 0.85, 0.3, stone },
    { 0.55, 0.75, stone },
    { 0, 1.15, bronze },
  }, 6)
  local eye = shape.lathe({
    { 0, 0.3, bronze },
    { 0.34, 0.3, bronze },
    { 0.3, 0.76, bronze },
    { 0.2, 0.76, colors.venom },
    { 0, 0.84, { 2, 1.4, 1.3 } },
  }, 8)
  shape.add(geometry, eye, { rotation = quat.angles(0, -math.pi / 2) })
  local shard = shape.lathe({ { 0, -0.6, old }, { 0.2, 0, stone }, { 0, 0.95, bronze } }, 4)
  for side = -1, 1, 2 do
    local rotation = quat.angles(0, 0, -side * 0.3)
    shape.add(geometry, shard, { position = { side * 1.05, 0.1, 0 }, rotation = rotation })
  end
  return shape.add(shape.new(), geometry, { scale = radius }), { 0, 0, -0.86 * radius }
end
