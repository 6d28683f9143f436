-- Takes the output of string.dump apart, and puts it together again. The format is that of LuaJIT
-- 2.1 on a little-endian machine.
local dump = {}

local band, rshift, byte, char = bit.band, bit.rshift, string.byte, string.char

---@class alula.Local
---@field name string as it is stored
---@field first integer the instruction at which it comes into scope
---@field after integer the first instruction at which it is out of scope

---@class alula.Prototype a compiled function
---@field flags integer
---@field parameters integer
---@field registers integer
---@field code integer[] its instructions
---@field lines integer[] for each instruction, counted from `first_line`
---@field first_line integer
---@field line_count integer
---@field upvalues {source: integer, name: string}[]
---@field objects integer how many constants are strings, tables or functions
---@field numbers integer how many constants are numbers
---@field constants string the objects and then the numbers, as they are stored
---@field locals alula.Local[]

local LAST_HIDDEN_LOCAL = 6 -- the hidden locals of loops are stored as one byte, in place of a name

---@param line_count integer
---@return integer bytes
local function line_width(line_count)
  return line_count < 0x100 and 1 or line_count < 0x10000 and 2 or 4
end

---@param bytes string
---@return string header
---@return alula.Prototype[] prototypes each after those that it holds, so the chunk itself is last
function dump.read(bytes)
  local at = 5
  local function take(count)
    at = at + count
    return bytes:sub(at - count, at - 1)
  end
  local function fixed(width)
    local a, b, c, d = byte(bytes, at, at + width - 1)
    at = at + width
    return a + (b and b * 0x100 or 0) + (c and c * 0x10000 + d * 0x1000000 or 0)
  end
  local function varying()
    local low = fixed(1)
    return low < 128 and low or low - 128 + varying() * 128
  end
  local function name()
    return take(bytes:find("\0", at, true) - at + 1)
  end

  local function prototype(after)
    local read = { code = {}, lines = {}, upvalues = {}, locals = {} }
    read.flags, read.parameters, read.registers = fixed(1), fixed(1), fixed(1)
    local upvalues = fixed(1)
    read.objects, read.numbers = varying(), varying()
    local instructions, debug_size = varying(), varying()
    read.first_line, read.line_count = varying(), varying()
    for i = 1, instructions do
      read.code[i] = fixed(4)
    end
    for i = 1, upvalues do
      read.upvalues[i] = { source = fixed(2) }
    end
    read.constants = take(after - debug_size - at)
    local width = line_width(read.line_count)
    for i = 1, instructions do
      read.lines[i] = fixed(width)
    end
    for _, upvalue in ipairs(read.upvalues) do
      upvalue.name = name()
    end
    local first = 0
    while bytes:byte(at) ~= 0 do
      local stored = bytes:byte(at) <= LAST_HIDDEN_LOCAL and take(1) or name()
      first = first + varying()
      table.insert(read.locals, { name = stored, first = first, after = first + varying() })
    end
    at = after
    return read
  end

  varying() -- flags
  take(varying()) -- the chunk's name
  local header, prototypes = bytes:sub(1, at - 1), {}
  while bytes:byte(at) ~= 0 do
    local size = varying()
    table.insert(prototypes, prototype(at + size))
  end
  return header, prototypes
end

---@param value integer
---@param width integer
---@return string
local function fixed(value, width)
  if width == 1 then return char(value) end
  local a, b = band(value, 255), band(rshift(value, 8), 255)
  if width == 2 then return char(a, b) end
  return char(a, b, band(rshift(value, 16), 255), rshift(value, 24))
end

---@param value integer
---@return string
local function varying(value)
  if value < 128 then return char(value) end
  return char(128 + band(value, 127)) .. varying(rshift(value, 7))
end

---@param prototype alula.Prototype
---@return string
local function debug_information(prototype)
  local parts, width, first = {}, line_width(prototype.line_count), 0
  for i, line in ipairs(prototype.lines) do
    parts[i] = fixed(line, width)
  end
  for _, upvalue in ipairs(prototype.upvalues) do
    table.insert(parts, upvalue.name)
  end
  for _, variable in ipairs(prototype.locals) do
    local scope = varying(variable.first - first) .. varying(variable.after - variable.first)
    table.insert(parts, variable.name .. scope)
    first = variable.first
  end
  return table.concat(parts) .. "\0"
end

---@param header string
---@param prototypes alula.Prototype[]
---@return string bytes
function dump.write(header, prototypes)
  local written = { header }
  for _, prototype in ipairs(prototypes) do
    local information = debug_information(prototype)
    local parts = {
      char(prototype.flags, prototype.parameters, prototype.registers, #prototype.upvalues),
      varying(prototype.objects) .. varying(prototype.numbers) .. varying(#prototype.code),
      varying(#information) .. varying(prototype.first_line) .. varying(prototype.line_count),
    }
    for _, instruction in ipairs(prototype.code) do
      parts[#parts + 1] = fixed(instruction, 4)
    end
    for _, upvalue in ipairs(prototype.upvalues) do
      parts[#parts + 1] = fixed(upvalue.source, 2)
    end
    local body = table.concat(parts) .. prototype.constants .. information
    table.insert(written, varying(#body) .. body)
  end
  return table.concat(written) .. "\0"
end

return dump
