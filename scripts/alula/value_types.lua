-- What C and Lua must share to pass plain values. alula.vec3 and alula.quat fill the metatables.
return {
  vec3 = debug.getmetatable(require("alula.vec3")()),
  quat = debug.getmetatable(require("alula.quat")()),
  ---Maps each read-only view to the table behind it.
  ---@type table<userdata, table>
  view_targets = setmetatable({}, { __mode = "kv" }),
}
