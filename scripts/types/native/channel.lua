---@meta alula.native.channel

---Standard input and output, for `alula debug`.
local channel = {}

---Call it once. What is printed afterwards goes to standard error.
function channel.open() end

---@param seconds number to wait, if nothing has arrived
---@return string? bytes nil once the input has ended
function channel.read(seconds) end

---@param bytes string
---@return boolean written
function channel.write(bytes) end

return channel
