-- Makes packaging/windows/alula.ico from assets/icon.png: build/alula run tools/icon.lua
local files = require "alula.base.files"
local system = require "alula.native.system"
local windows_icon = require "alula.export.windows_icon"

local SOURCE, SIDES = "assets/icon.png", windows_icon.SIDES

local directory, bitmaps = { string.char(0, 0, 1, 0, #SIDES, 0) }, {}
local offset = 6 + 16 * #SIDES
for i, side in ipairs(SIDES) do
  bitmaps[i] = assert(windows_icon.bitmap(assert(files.read(SOURCE)), SOURCE, side))
  -- A side of 256 is written as 0.
  local entry = string.char(side % 256, side % 256, 0, 0, 1, 0, 32, 0)
  table.insert(directory, entry .. windows_icon.words(#bitmaps[i], offset))
  offset = offset + #bitmaps[i]
end
local ico = table.concat(directory) .. table.concat(bitmaps)
assert(system.replace("packaging/windows/alula.ico", ico))
