---@meta alula.native.watch

---@class alula.Watch
local Watch = {}

---Watches one folder, without those in it.
---@param folder string
---@return true? added
---@return string? problem
function Watch:add(folder) end

---@return string[] paths that have changed since the last poll
function Watch:poll() end

local watch = {}

---@return alula.Watch?
---@return string? problem
function watch.new() end

return watch
