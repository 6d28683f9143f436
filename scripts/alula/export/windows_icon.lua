-- The icon in a Windows program. It is linked in as uncompressed bitmaps, so a game's own can be
-- written over it in place, with no compiler.
local icon = require "alula.native.icon"

local windows_icon = {}

windows_icon.SIDES = { 16, 32, 48, 256 }

---@param ... integer
---@return string bytes four for each, the least first
function windows_icon.words(...)
  local bytes = {}
  for _, word in ipairs { ... } do
    for shift = 0, 24, 8 do
      table.insert(bytes, bit.band(bit.rshift(word, shift), 0xff))
    end
  end
  return string.char(unpack(bytes))
end

---A BITMAPINFOHEADER for one plane of 32 bits. Its height counts the mask too.
---@param side integer
---@return string
local function header(side)
  return windows_icon.words(40, side, side * 2, 0x200001, 0, side * side * 4, 0, 0, 0, 0)
end

---@param image string a PNG or JPEG
---@param name string for the message
---@param side integer
---@return string? bitmap
---@return string? problem
function windows_icon.bitmap(image, name, side)
  local rgba, problem = icon.pixels(image, name, side)
  if not rgba then return nil, problem end
  local parts = { header(side) }
  for y = side - 1, 0, -1 do
    local row = rgba:sub(y * side * 4 + 1, (y + 1) * side * 4)
    table.insert(parts, (row:gsub("(.)(.)(.)(.)", "%3%2%1%4")))
  end
  local empty_mask = ("\0"):rep(math.ceil(side / 32) * 4 * side)
  return table.concat(parts) .. empty_mask
end

---@param program string the bytes of alula.exe
---@param image string a PNG or JPEG
---@param name string for the message
---@return string? program
---@return string? problem
function windows_icon.replace(program, image, name)
  for _, side in ipairs(windows_icon.SIDES) do
    local bitmap, problem = windows_icon.bitmap(image, name, side)
    if not bitmap then return nil, problem end
    local at = program:find(header(side), 1, true)
    if not at then return nil, "the runtime's alula.exe has no icon to replace; is it damaged?" end
    program = program:sub(1, at - 1) .. bitmap .. program:sub(at + #bitmap)
  end
  return program
end

return windows_icon
