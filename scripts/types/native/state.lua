---@meta alula.native.state

---Saves, restores, orders and hashes C objects for the engine's snapshots.
---@class alula.native.state
---@field pack_metatables table<table, true> those with a `__metatable` that are not the engine's
local state = {}

---Gives nothing for an object that has no state.
---@param handle userdata
---@return userdata? saved
---@return table links the Lua values that the handle keeps alive
function state.save(handle) end

---@param handle userdata
---@param saved userdata
function state.restore(handle, saved) end

---Whether `table_kind` would say "data".
---@param value any
---@return boolean
function state.is_container(value) end

---An instance is data with a pack's metatable. A handle is a table of the engine's.
---@param value any
---@return "data"|"instance"|"class"|"handle"|nil
function state.table_kind(value) end

---Rises with each table, function or coroutine made. Nil for any other value.
---@param value any
---@return number?
function state.creation(value) end

---@param handle any
---@return string[] names of the fields that can be read
function state.properties(handle) end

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
