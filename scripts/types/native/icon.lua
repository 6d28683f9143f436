---@meta alula.native.icon

---A game's picture, for its window and its program. An image is the bytes of a PNG or JPEG.
local icon = {}

---Fits the image into a square.
---@param image string
---@param name string for the message
---@param side integer at most 256
---@return string? rgba the top row first
---@return string? problem
function icon.pixels(image, name, side) end

---Makes the image the window's icon.
---@param image string
---@param name string for the message
---@return true? shown
---@return string? problem
function icon.show(image, name) end

return icon
