-- Image files for tests, written without any of the code under test.
local bit = require "bit"

local images = {}

local function big_endian(number, size)
  local bytes = {}
  for i = 1, size do
    bytes[i] = bit.band(bit.rshift(number, 8 * (size - i)), 255)
  end
  return string.char(unpack(bytes))
end

local function chunk(name, body)
  local text, crc = name .. body, -1
  for i = 1, #text do
    crc = bit.bxor(crc, text:byte(i))
    for _ = 1, 8 do
      crc = bit.bxor(bit.rshift(crc, 1), bit.band(0xedb88320, -bit.band(crc, 1)))
    end
  end
  return big_endian(#body, 4) .. text .. big_endian(bit.bnot(crc), 4)
end

local function stored(text)
  local blocks, low, high = { "\x78\x01" }, 1, 0
  for at = 1, #text, 65535 do
    local part = text:sub(at, at + 65534)
    local sizes = big_endian(bit.bnot(#part), 2) .. big_endian(#part, 2)
    table.insert(blocks, (at + 65535 > #text and "\1" or "\0") .. sizes:reverse() .. part)
  end
  for i = 1, #text do
    low = (low + text:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return table.concat(blocks) .. big_endian(high, 2) .. big_endian(low, 2)
end

local COLOR_TYPES = { 0, 4, 2, 6 }

-- `pixel(x, y)` gives from one to four samples. `options` may hold `depth`, `height`, `claims` (a
-- false side for the header) and `chunks`, a list of { name, body } that come before the pixels.
function images.png(side, pixel, options)
  options = options or {}
  local depth, height, rows = options.depth or 8, options.height or side, {}
  for y = 0, height - 1 do
    table.insert(rows, "\0")
    for x = 0, side - 1 do
      for _, sample in ipairs { pixel(x, y) } do
        table.insert(rows, big_endian(sample, depth / 8))
      end
    end
  end
  local header = big_endian(options.claims or side, 4)
    .. big_endian(options.claims or height, 4)
    .. string.char(depth, COLOR_TYPES[select("#", pixel(0, 0))], 0, 0, 0)
  local file = "\x89PNG\r\n\x1a\n" .. chunk("IHDR", header)
  for _, extra in ipairs(options.chunks or {}) do
    file = file .. chunk(unpack(extra))
  end
  return file .. chunk("IDAT", stored(table.concat(rows))) .. chunk("IEND", "")
end

function images.raw(side, pixel, high_first)
  local samples = {}
  for i = 0, side * side - 1 do
    local bytes = big_endian(pixel(i % side, math.floor(i / side)), 2)
    samples[i + 1] = high_first and bytes or bytes:reverse()
  end
  return table.concat(samples)
end

return images
