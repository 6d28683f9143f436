-- Reads what the writer writes, and what people add by hand: comments, single quotes, `return`.
local quat = require "alula.quat"
local vec3 = require "alula.vec3"
local writer = require "alula.base.plain_text.writer"

local WORDS =
  { ["true"] = true, ["false"] = false, inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }
local CLASSES = { vec3 = vec3, quat = quat }
local ESCAPES = { n = "\n", t = "\t", r = "\r", ["\\"] = "\\", ['"'] = '"', ["'"] = "'" }

---@class alula.Reader
---@field text string
---@field at integer

---@param reader alula.Reader
---@param pattern string
---@return string?
local function take(reader, pattern)
  local text = reader.text
  local start = text:find("%S", reader.at) or #text + 1
  while text:find("^%-%-", start) do
    start = text:find("%S", text:find("\n", start, true) or #text + 1) or #text + 1
  end
  local _, last, capture = text:find(pattern, start)
  reader.at = last and last + 1 or start
  return last and (capture or "")
end

---@param reader alula.Reader
---@param wanted string
---@return any never
local function refuse(reader, wanted)
  local found = reader.text:match("^%S+", reader.at)
  found = found and writer.quote(found:sub(1, 20)) or "the end"
  error(("expected %s, found %s"):format(wanted, found), 0)
end

---@param reader alula.Reader
---@param quote string
---@return string
local function read_string(reader, quote)
  local text, parts = reader.text, {}
  while true do
    local stop = text:find("[\n\\" .. quote .. "]", reader.at)
    local mark = stop and text:sub(stop, stop)
    if not stop or mark == "\n" then error("this string has no closing quote", 0) end
    parts[#parts + 1], reader.at = text:sub(reader.at, stop - 1), stop + 1
    if mark == quote then return table.concat(parts) end
    local digits = text:match("^%d%d?%d?", reader.at)
    local byte = digits and digits + 0 <= 255 and string.char(digits + 0)
      or ESCAPES[text:sub(reader.at, reader.at)]
    if not byte then error("a backslash needs n, t, r, a quote or a byte's digits after it", 0) end
    parts[#parts + 1], reader.at = byte, reader.at + (digits and #digits or 1)
  end
end

local read

---@param reader alula.Reader
---@param depth integer
---@return table
local function read_table(reader, depth)
  local t, listed = {}, 0
  while not take(reader, "^}") do
    local key = take(reader, "^([%a_][%w_]*)%s*=") ---@type any
    if not key and take(reader, "^%[") then
      key = read(reader, depth + 1)
      if key == nil or key ~= key or type(key) == "table" or not take(reader, "^%]%s*=") then
        refuse(reader, "a key and ] =")
      end
    elseif not key then
      listed = listed + 1
      key = listed
    end
    if t[key] ~= nil then error(("%s is given twice"):format(writer.write(key, "a key")), 0) end
    t[key] = read(reader, depth + 1)
    if not take(reader, "^[,;]") then
      return take(reader, "^}") and t or refuse(reader, ", or }")
    end
  end
  return t
end

---@param reader alula.Reader
---@param depth integer
---@return any
function read(reader, depth)
  local mark = take(reader, "^([{\"'])")
  if mark and mark ~= "{" then return read_string(reader, mark) end
  local start, word = reader.at, not mark and take(reader, "^([%w.+-]+)") or nil
  local class = CLASSES[word]
  if mark or class and take(reader, "^{") then
    if depth >= writer.DEEPEST then
      error(("tables are nested over %d deep"):format(writer.DEEPEST), 0)
    end
    local t = read_table(reader, depth)
    for _, axis in ipairs(class and { "x", "y", "z", word == "quat" and "w" or nil } or {}) do
      if type(t[axis]) ~= "number" then error(("a %s needs a number %s"):format(word, axis), 0) end
    end
    return class and class(t) or t
  end
  if word == "nil" then return nil end
  if WORDS[word] ~= nil then return WORDS[word] end
  local number = word and tonumber(word)
  if number then return number end
  reader.at = start
  return refuse(reader, "a value")
end

---@param text string
---@return any value
---@return string? problem
---@return integer? line of the problem
return function(text)
  local reader = { text = text, at = text:find("^\239\187\191") and 4 or 1 }
  local finished, value = pcall(function()
    if text:find("^\255\254") or text:find("^\254\255") then
      error("this file is saved as UTF-16; save it as UTF-8", 0)
    end
    take(reader, "^return%f[^%w]")
    local whole = read(reader, 0)
    if not take(reader, "^$") then refuse(reader, "the end") end
    return whole
  end)
  if finished then return value end
  return nil, value, select(2, text:sub(1, reader.at - 1):gsub("\n", "")) + 1
end
