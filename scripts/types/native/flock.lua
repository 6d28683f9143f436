---@meta alula.native.flock

local flock = {}

---Lets every flock see the motions and formations that the game defines.
---@param find fun(registry: "motion"|"formation", name: string): any, string[]? the definition, or nil and the names
function flock.share(find) end

return flock
