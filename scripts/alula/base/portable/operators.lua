-- Compiles Lua so that `%`, `*` and unary `-` give on any LuaJIT what they give on x86-64.
--
-- Each such instruction stays, with its metamethods and its error messages, and is followed by a
-- call that corrects its result. Every function reaches the corrections through two added upvalues.
local dump = require "alula.base.portable.dump"
local util = require "jit.util"
local vmdef = require "jit.vmdef"

local band, rshift, floor, string_dump = bit.band, bit.rshift, math.floor, string.dump

---On arm64, LuaJIT multiplies whole numbers as integers, which have no negative zero.
---@param result any
---@param a any
---@param b any
---@return any
local function correct_zero(result, a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return result end
  return a / 1 * b
end

---Some builds for arm64 fuse this multiplication and subtraction, and so round only once.
---@param result any
---@param a any
---@param b any
---@return any
local function correct_modulo(result, a, b)
  a, b = tonumber(a), tonumber(b)
  if not (a and b) then return result end
  local modulo = a - floor(a / b) * b
  -- An integer is quicker as an index than the same number as a double.
  return modulo == result and result or modulo
end

local CODES, NAMES = {}, {}
for code = 0, #vmdef.bcnames / 6 - 1 do
  NAMES[code] = vmdef.bcnames:sub(code * 6 + 1, code * 6 + 6):match("%w+")
  CODES[NAMES[code]] = code
end

local JUMPS = { JMP = true, UCLO = true, ISNEXT = true, ITERL = true, LOOP = true }
JUMPS.FORI, JUMPS.FORL = true, true
local JUMP_BIAS = 0x8000
local MODULOS = { MODVV = true, MODNV = true }
local PRODUCTS = { MULVV = true, MULVN = true, MULNV = true, UNM = true }

---An instruction has either the operands A and D, or A, B and C, where D = C + 256 B.
---@param instruction integer
---@return string name, integer a, integer b, integer c, integer d
local function decode(instruction)
  local d = rshift(instruction, 16)
  return NAMES[band(instruction, 255)],
    band(rshift(instruction, 8), 255),
    rshift(d, 8),
    band(d, 255),
    d
end

---@param name string
---@param a integer
---@param d integer
---@return integer
local function encode(name, a, d)
  return CODES[name] + a * 0x100 + d * 0x10000
end

---Writes `a % b` as `a % #b`, or the parser would compute it where both are constants.
---@param text string that compiles
---@return string
local function mark_divisors(text)
  local parts, from = {}, 1
  local at = text:find("[-[\"'%%]", text:match("^\239?\187?\191?#[^\r\n]*()"))
  while at do
    local first, level = text:sub(at, at), text:match("^%[(=*)%[", at)
    level = level or text:match("^%-%-%[(=*)%[", at)
    if level then
      at = select(2, text:find("]" .. level .. "]", at, true))
    elseif text:find("^%-%-", at) then
      at = text:find("[\r\n]", at) or #text
    elseif first == "%" then
      parts[#parts + 1], from = text:sub(from, at), at + 1
    elseif first == '"' or first == "'" then
      repeat
        at = assert(text:find("[\\" .. first .. "]", at + (text:byte(at) == 92 and 2 or 1)))
      until text:sub(at, at) == first
    end
    at = text:find("[-[\"'%%]", at + 1)
  end
  parts[#parts + 1] = text:sub(from)
  return table.concat(parts, "#")
end

---Turns the latest `#`, which mark_divisors added, into a plain copy.
---@param code integer[]
local function unmark_divisor(code)
  local at = #code
  while decode(code[at]) ~= "LEN" do
    at = at - 1
  end
  local _, a, _, _, d = decode(code[at])
  code[at] = encode("MOV", a, d)
end

---@param prototype alula.Prototype before it is changed
---@param instruction integer
---@return integer[] instructions to run in its place
local function corrected(prototype, instruction)
  local name, a, b, c, d = decode(instruction)
  local operator, operands = name:sub(1, 3), name:sub(4)
  -- The call is made above the function's own registers: the callee, a gap, then the arguments.
  local callee, upvalue = prototype.registers, #prototype.upvalues + (operator == "MOD" and 1 or 0)
  local result, left, right = callee + 2, callee + 3, callee + 4
  local code = {
    encode(name, result, d),
    encode("UGET", callee, upvalue),
    encode("MOV", operands == "NV" and right or left, operator == "UNM" and d or b),
    operator == "UNM" and encode("KSHORT", right, 0xffff)
      or encode(operands == "VV" and "MOV" or "KNUM", operands == "NV" and left or right, c),
    encode("CALL", callee, 4 + 2 * 256), -- three arguments and one result
    encode("MOV", result, callee),
    encode("MOV", a, result),
  }
  if operator ~= "MOD" then
    table.insert(code, 2, encode("ISNEN", result, prototype.numbers))
    table.insert(code, 3, encode("JMP", result + 1, JUMP_BIAS + 5))
  end
  return code
end

---@param prototype alula.Prototype
---@param source integer where the enclosing function keeps the first correction
local function add_upvalues(prototype, source)
  table.insert(prototype.upvalues, { source = source, name = "(zero)\0" })
  table.insert(prototype.upvalues, { source = source + 1, name = "(modulo)\0" })
end

---@param prototype alula.Prototype
---@param unclaimed alula.Prototype[] the functions that it holds are the last of these
---@return integer? line of a jump that has become too long
local function add_corrections(prototype, unclaimed)
  local code, lines, jumps, moved = {}, {}, {}, { [0] = 0 }
  for at, instruction in ipairs(prototype.code) do
    local name, place = NAMES[band(instruction, 255)], #code + 1
    moved[at], code[place], lines[place] = place, instruction, prototype.lines[at]
    if MODULOS[name] or PRODUCTS[name] then
      if MODULOS[name] then unmark_divisor(code) end
      for i, added in ipairs(corrected(prototype, instruction)) do
        code[place + i - 1], lines[place + i - 1] = added, lines[place]
      end
    elseif JUMPS[name] then
      table.insert(jumps, at)
    elseif name == "FNEW" then
      add_upvalues(table.remove(unclaimed), #prototype.upvalues)
    end
  end
  moved[#prototype.code + 1] = #code + 1
  for _, at in ipairs(jumps) do
    local name, a, _, _, d = decode(prototype.code[at])
    d = moved[at + 1 + d - JUMP_BIAS] - (moved[at] + 1) + JUMP_BIAS
    if d < 0 or d > 0xffff then return prototype.first_line + prototype.lines[at] end
    code[moved[at]] = encode(name, a, d)
  end
  for _, variable in ipairs(prototype.locals) do
    variable.first, variable.after = moved[variable.first], moved[variable.after]
  end
  prototype.code, prototype.lines, prototype.registers = code, lines, prototype.registers + 5
  prototype.constants, prototype.numbers = prototype.constants .. "\0", prototype.numbers + 1
end

---A table constructor copies a template, but string.dump leaves out the keys whose values are not
---constant. Without them, each new vector would grow three times.
---@param fn function
local function restore_templates(fn)
  local templates, keys = {}, {}
  for at = 1, util.funcinfo(fn).bytecodes - 1 do
    local name, a, b, c, d = decode(util.funcbc(fn, at) --[[@as integer]])
    if name == "FNEW" then restore_templates(util.funck(fn, -1 - d)) end
    if name == "TSETS" and templates[b] and templates[b][util.funck(fn, -1 - c)] == nil then
      table.insert(keys, { template = templates[b], name = util.funck(fn, -1 - c) })
      templates[b][keys[#keys].name] = true
    end
    templates[a] = name == "TDUP" and util.funck(fn, -1 - d) or nil
  end
  for _, key in ipairs(keys) do
    key.template[key.name] = nil
  end
end

---Compiles text, as `load` does.
---@param text string
---@param name string
---@param environment? table
---@return function? chunk
---@return string? problem
return function(text, name, environment)
  local chunk, problem = load(text, name, "t")
  if chunk then
    chunk, problem = load(mark_divisors(text), name, "t")
  end
  if not chunk then return nil, problem end

  local header, prototypes = dump.read(string_dump(chunk))
  local unclaimed = {}
  for _, prototype in ipairs(prototypes) do
    local line = add_corrections(prototype, unclaimed)
    if line then return nil, ("%s:%d: control structure too long"):format(name:sub(2), line) end
    table.insert(unclaimed, prototype)
  end
  add_upvalues(unclaimed[1], 0)

  chunk = assert(load(dump.write(header, prototypes), name, "b", environment))
  debug.setupvalue(chunk, 1, correct_zero)
  debug.setupvalue(chunk, 2, correct_modulo)
  restore_templates(chunk)
  -- The JIT expects the parser's own use of registers.
  jit.off(chunk, true)
  return chunk
end
