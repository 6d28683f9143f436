---@meta alula.native.context

---Says which simulation the bindings act for. scripts/alula/base/context.lua is its one user.
local context = {}

---@return userdata scene an empty draw list
function context.new_scene() end

---@param entered alula.Context
function context.enter(entered) end

return context
