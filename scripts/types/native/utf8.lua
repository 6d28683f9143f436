---@meta alula.native.utf8

---The `utf8` library of Lua 5.3. Positions are in bytes.
---@class alula.native.utf8
---@field charpattern string
local utf8 = {}

---@param ... integer
---@return string
function utf8.char(...) end

---@param text string
---@param first? integer
---@param last? integer
---@return integer ...
function utf8.codepoint(text, first, last) end

---@param text string
---@return fun(): integer, integer
function utf8.codes(text) end

---@param text string
---@param first? integer
---@param last? integer
---@return integer? count
---@return integer? position of the first malformed character
function utf8.len(text, first, last) end

---@param text string
---@param n integer
---@param from? integer
---@return integer? position of character n
function utf8.offset(text, n, from) end

return utf8
