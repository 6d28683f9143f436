---@meta alula.native.state

---Saves, restores, orders and hashes C objects for the engine's snapshots.
local state = {}

---Gives nothing for an object that has no state.
---@param handle userdata
---@return userdata? saved
---@return table links the Lua values that the handle keeps alive
function state.save(handle) end

---@param handle userdata
---@param saved userdata
function state.restore(handle, saved) end

---Whether this is a table to look inside, rather than a handle or something foreign.
---@param value any
---@return boolean
function state.is_container(value) end

---Rises with each object made. Nil for a value that is not a handle.
---@param value any
---@return number?
function state.serial(value) end

---@param values (number|string|boolean|userdata)[]
---@return string digest 16 hexadecimal digits
function state.digest(values) end

---Hashes a table and all that it holds, in time proportional to its size.
---@param root table
---@return string digest
function state.digest_tree(root) end

---Where the random stream named by these values starts.
---@param values (number|string)[]
---@return number position
function state.seed(values) end

---@param position number
---@return number random from 0, up to but not including 1
function state.random_at(position) end

return state
