-- Plain data as readable text, in the syntax of Lua's literals. Reading it runs no code.
local order = require "alula.script.order"
local plain = require "alula.sim.plain"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local plain_text = {}

plain_text.DEEPEST = 100

local WORDS =
  { ["true"] = true, ["false"] = false, inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }
local CLASSES = { vec3 = vec3, quat = quat }

---The shortest text that reads back as the same number. LuaJIT's own formatting ignores the locale.
---@param number number
---@return string
function plain_text.number(number)
  for digits = 15, 16 do
    local text = ("%." .. digits .. "g"):format(number)
    if tonumber(text) == number then return text end
  end
  return ("%.17g"):format(number)
end

---@param text string
---@return string
local function quote(text)
  return '"'
    .. text:gsub('[%z\1-\31"\\\127]', function(byte)
      return ("\\%03d"):format(byte:byte())
    end)
    .. '"'
end

---@class alula.Writer
---@field indent? string one level of it; without it all goes on one line
---@field open table<table, true> the tables being written, to find a cycle

---@param value any
---@param path string
---@param depth integer
---@param writer alula.Writer
---@return string
local function write(value, path, depth, writer)
  if type(value) == "number" then return plain_text.number(value) end
  if type(value) == "string" then return quote(value) end
  if type(value) == "boolean" or value == nil then return tostring(value) end
  if not plain.is_container(value) then
    error(
      ("%s is a %s, which cannot be written down"):format(
        path,
        type(value) == "table" and "handle or object" or type(value)
      ),
      0
    )
  end
  if writer.open[value] then error(path .. " holds itself, which cannot be written down", 0) end
  if depth >= plain_text.DEEPEST then
    error(("%s is nested more than %d tables deep"):format(path:sub(1, 200), plain_text.DEEPEST), 0)
  end

  writer.open[value] = true
  local items, listed = {}, 0
  for key, item in order.pairs(value) do
    local inner, prefix = plain.path_to(path, key), ""
    if key == listed + 1 then
      listed = listed + 1
    elseif type(key) == "string" and key:find("^[%a_][%w_]*$") then
      prefix = key .. " = "
    elseif type(key) == "table" then
      error(path .. " has a table as a key, which cannot be written down", 0)
    else
      prefix = "[" .. write(key, "a key of " .. path, depth, writer) .. "] = "
    end
    items[#items + 1] = prefix .. write(item, inner, depth + 1, writer)
  end
  writer.open[value] = nil

  local class = CLASSES[getmetatable(value)] and getmetatable(value) .. " " or ""
  if not writer.indent or class ~= "" or #items == 0 then
    return class .. "{" .. table.concat(items, ", ") .. "}"
  end
  local margin = "\n" .. writer.indent:rep(depth)
  return "{"
    .. margin
    .. writer.indent
    .. table.concat(items, "," .. margin .. writer.indent)
    .. ","
    .. margin
    .. "}"
end

---@param value any
---@param name string what to call it in a message
---@param indent? string spreads tables over lines
---@return string? text
---@return string? problem names the key that cannot be written
function plain_text.write(value, name, indent)
  local written, text = pcall(write, value, name, 0, { indent = indent, open = {} })
  if written then return text end
  return nil, text
end

---@class alula.Reader
---@field text string
---@field at integer

---@param reader alula.Reader
---@param pattern string
---@return string?
local function take(reader, pattern)
  local start = reader.text:find("%S", reader.at) or #reader.text + 1
  local _, last, capture = reader.text:find(pattern, start)
  reader.at = last and last + 1 or start
  return last and (capture or "")
end

---@param reader alula.Reader
---@param wanted string
---@return any never
local function refuse(reader, wanted)
  local found = reader.text:match("^%S+", reader.at)
  error(("expected %s, found %s"):format(wanted, found and quote(found:sub(1, 20)) or "the end"), 0)
end

---@param digits string
---@return string
local function unescape(digits)
  if #digits ~= 3 or tonumber(digits) > 255 then
    error("a backslash needs a byte's three digits", 0)
  end
  return string.char(digits + 0)
end

local read

---@param reader alula.Reader
---@param depth integer
---@return table
local function read_table(reader, depth)
  if depth >= plain_text.DEEPEST then
    error(("tables are nested over %d deep"):format(plain_text.DEEPEST), 0)
  end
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
    t[key] = read(reader, depth + 1)
    if not take(reader, "^,") then return take(reader, "^}") and t or refuse(reader, ", or }") end
  end
  return t
end

---@param reader alula.Reader
---@param depth integer
---@return any
function read(reader, depth)
  if take(reader, "^{") then return read_table(reader, depth) end
  local text = take(reader, '^"([^"\n]*)"')
  if text then return (text:gsub("\\(%d?%d?%d?)", unescape)) end
  local start, word = reader.at, take(reader, "^([%w.+-]+)")
  if word == "nil" then return nil end
  if WORDS[word] ~= nil then return WORDS[word] end
  if CLASSES[word] and take(reader, "^{") then
    local parts = read_table(reader, depth)
    for _, axis in ipairs { "x", "y", "z", word == "quat" and "w" or nil } do
      if type(parts[axis]) ~= "number" then
        error(("a %s needs a number %s"):format(word, axis), 0)
      end
    end
    return CLASSES[word](parts)
  end
  local number = word and tonumber(word)
  if number then return number end
  reader.at = start
  return refuse(reader, "a value")
end

---@param text string
---@return any value
---@return string? problem
---@return integer? line of the problem
function plain_text.read(text)
  local reader = { text = text, at = 1 }
  local finished, value = pcall(function()
    local whole = read(reader, 0)
    if take(reader, "^%f[%S]") or reader.at <= #text then refuse(reader, "the end") end
    return whole
  end)
  if finished then return value end
  return nil, value, select(2, text:sub(1, reader.at - 1):gsub("\n", "")) + 1
end

return plain_text
