-- What C and Lua must share to pass plain values. alula.vec3 and alula.quat fill the metatables.
local vector = debug.getmetatable(require("alula.vec3")())

---Lua copies a constructor's table from a template, in half the time that C takes to fill one.
---@param x number
---@param y number
---@param z number
---@param normal_x number
---@param normal_y number
---@param normal_z number
---@param collider alula.Collider
---@param fraction? number
---@param depth? number
---@return table
local function touch(x, y, z, normal_x, normal_y, normal_z, collider, fraction, depth)
  return {
    point = setmetatable({ x = x, y = y, z = z }, vector),
    normal = setmetatable({ x = normal_x, y = normal_y, z = normal_z }, vector),
    collider = collider,
    fraction = fraction,
    depth = depth,
  }
end

return {
  touch = touch,
  vec3 = vector,
  quat = debug.getmetatable(require("alula.quat")()),
  ---Maps each read-only view to the table behind it.
  ---@type table<userdata, table>
  view_targets = setmetatable({}, { __mode = "kv" }),
}
