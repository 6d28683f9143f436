---@meta alula.native.lock

---@class alula.Lock
local Lock = {}

function Lock:release() end

---Keeps two running copies from saving over each other.
local lock = {}

---@param path string a file, made if it is missing
---@return alula.Lock? lock
---@return string? problem
---@return boolean? busy something else holds it
function lock.take(path) end

return lock
