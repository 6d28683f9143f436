-- Zips written byte by byte, so that a test can give them any name, size or flag.
local ffi = require "ffi"
local scratch = require "support.scratch"

local zips = {}

local cell = ffi.new "int32_t[1]"

local function little_endian(size, number, ...)
  cell[0] = bit.tobit(number)
  local bytes = ffi.string(cell, size)
  return ... and bytes .. little_endian(size, ...) or bytes
end

local function checksum(text)
  local crc = -1
  for i = 1, #text do
    crc = bit.bxor(crc, text:byte(i))
    for _ = 1, 8 do
      crc = bit.bxor(bit.rshift(crc, 1), bit.band(-bit.band(crc, 1), 0xedb88320))
    end
  end
  return bit.bnot(crc) % 2 ^ 32
end

-- Each entry is { name, text }, and may have a false `size`, a Unix `mode` or `flags`.
function zips.bytes(entries)
  local files, listing, offset = {}, {}, 0
  for i, entry in ipairs(entries) do
    local name, text = entry[1], entry[2] or ""
    local header = little_endian(2, 20, entry.flags or 0, 0, 0, 33)
      .. little_endian(4, checksum(text), #text, entry.size or #text)
      .. little_endian(2, #name, 0)
    files[i] = "PK\3\4" .. header .. name .. text
    local place = little_endian(4, (entry.mode or 0x81a4) * 2 ^ 16, offset)
    listing[i] = "PK\1\2\20\3" .. header .. little_endian(2, 0, 0, 0) .. place .. name
    offset = offset + #files[i]
  end
  local list = table.concat(listing)
  local ending = little_endian(2, 0, 0, #entries, #entries) .. little_endian(4, #list, offset)
  return table.concat(files) .. list .. "PK\5\6" .. ending .. "\0\0"
end

function zips.write(entries, path)
  path = path or scratch.folder() .. "/p.zip"
  scratch.write(path, zips.bytes(entries))
  return path
end

-- Like scratch.pack.
function zips.pack(id, files, version, path)
  local entries =
    { { "pack.lua", ("return { id = %q, version = %q }"):format(id, version or "1") } }
  for name, text in pairs(files) do
    entries[name == "pack.lua" and 1 or #entries + 1] = { name, text }
  end
  return zips.write(entries, path)
end

return zips
