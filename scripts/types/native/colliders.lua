---@meta alula.native.colliders

local colliders = {}

---The triangles of a mesh, prism or heightfield that lie near a point, roughly the nearest first.
---@param collider alula.Collider
---@param centre alula.Vector
---@param reach number
---@param most integer
---@return number[][] lines each a closed, flat list of four points in the world
function colliders.triangles(collider, centre, reach, most) end

return colliders
