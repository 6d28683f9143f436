-- JSON, as RFC 8259 defines it.
local order = require "alula.base.order"
local utf8 = require "alula.native.utf8"
local view = require "alula.base.view"
local writer = require "alula.base.plain_text.writer"

---Reads and writes JSON. Text may have up to 8 MB, and tables may be nested 100 deep.
---@class alula.json
---@field null userdata `encode` writes this as `null`
local json = {}

json.null = newproxy(false)

local LONGEST, DEEPEST = 8 * 2 ^ 20, 100

local LITERALS = { ["true"] = true, ["false"] = false }
local UNESCAPED =
  { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }
local ESCAPED = { ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\" }

---@param text string
---@param at integer
---@param complaint string
---@return any never
local function refuse(text, at, complaint)
  local _, breaks = text:sub(1, at - 1):gsub("\n", "")
  error(("line %d: %s"):format(breaks + 1, at > #text and "the text ends too soon" or complaint), 0)
end

---@param text string
---@param at integer
---@return integer at of the next character that is not a space
---@return string character
local function skip(text, at)
  return text:match("^[ \t\r\n]*()(.?)", at)
end

---@param text string
---@param at integer just after a backslash
---@return string, integer
local function read_escape(text, at)
  local simple = UNESCAPED[text:sub(at, at)]
  if simple then return simple, at + 1 end
  local digits = text:match("^u(%x%x%x%x)", at) or refuse(text, at, "write a backslash as \\\\")
  local code, low = tonumber(digits, 16), text:match("^\\u([dD][c-fC-F]%x%x)", at + 5)
  if low and code >= 0xd800 and code < 0xdc00 then
    return utf8.char(0x10000 + (code - 0xd800) * 0x400 + tonumber(low, 16) - 0xdc00), at + 11
  end
  return utf8.char(code >= 0xd800 and code < 0xe000 and 0xfffd or code), at + 5
end

---@param text string
---@param at integer just after the opening quote
---@return string, integer
local function read_string(text, at)
  local pieces = {}
  while true do
    local piece, stop, after = text:match('^([^%z\1-\31"\\]*)(.?)()', at)
    pieces[#pieces + 1] = piece
    if stop == '"' then return pieces[2] and table.concat(pieces) or piece, after end
    if stop ~= "\\" then
      refuse(text, at + #piece, "a string must end on its line; write \\n or \\t within it")
    end
    pieces[#pieces + 1], at = read_escape(text, after)
  end
end

local read_value

---@param text string
---@param from integer just after the opening bracket
---@param closing string
---@param depth integer
---@return table, integer
local function read_table(text, from, closing, depth)
  if depth > DEEPEST then
    refuse(text, from - 1, ("this is nested more than %d deep"):format(DEEPEST))
  end
  local t, count = {}, 0
  local at, character = skip(text, from)
  while character ~= closing do
    count = count + 1
    local key = count ---@type integer|string
    if closing == "}" then
      if character ~= '"' then refuse(text, at, "expected a key in double quotes") end
      key, at = read_string(text, at + 1)
      at, character = skip(text, at)
      if character ~= ":" then refuse(text, at, "expected a colon after the key") end
      at = at + 1
    end
    t[key], at = read_value(text, at, depth)
    at, character = skip(text, at)
    if character == "," then
      local comma = at
      at, character = skip(text, at + 1)
      if character == closing then
        refuse(text, comma, "JSON allows no comma after the last item")
      end
    elseif character ~= closing then
      refuse(text, at, "expected a comma or " .. closing)
    end
  end
  return t, at + 1
end

---@param text string
---@param from integer
---@param depth integer
---@return any, integer
function read_value(text, from, depth)
  local at, character = skip(text, from)
  if character == '"' then return read_string(text, at + 1) end
  if character == "{" then return read_table(text, at + 1, "}", depth + 1) end
  if character == "[" then return read_table(text, at + 1, "]", depth + 1) end
  local word = text:match("^[%w.+-]*", at)
  if word == "null" or LITERALS[word] ~= nil then return LITERALS[word], at + #word end
  local rest = word:match("^%-?0(.*)$") or word:match("^%-?[1-9]%d*(.*)$")
  local is_number = rest and rest:gsub("^%.%d+", ""):gsub("^[eE][+-]?%d+$", "") == ""
  if not is_number then
    refuse(text, at, character == "/" and "JSON allows no comments" or "expected a value")
  end
  local number = tonumber(word) or 0
  if math.abs(number) == math.huge then refuse(text, at, "this number is too large") end
  return number, at + #word
end

---@param text string
---@return any
local function read_whole(text)
  local value, at = read_value(text, text:find("^\239\187\191") and 4 or 1, 0)
  at = skip(text, at)
  if at <= #text then refuse(text, at, "there is more after the value") end
  return value
end

---`null` becomes nil, in a list too.
---@param text string
---@return any value
---@return string? problem with its line
function json.decode(text)
  if type(text) ~= "string" then error("json.decode needs a string", 2) end
  if #text > LONGEST then return nil, "it has over 8 MB" end
  local is_read, value = pcall(read_whole, text)
  if is_read then return value end
  return nil, value
end

---@param character string
---@return string
local function escape(character)
  return ESCAPED[character] or ("\\u%04x"):format(character:byte())
end

---@param value any
---@param page {size: integer, [integer]: string}
---@param depth integer
local function write(value, page, depth)
  value = view.target(value)
  local kind, text = type(value), nil
  if kind == "string" then
    text = '"' .. value:gsub('[%z\1-\31"\\]', escape) .. '"'
  elseif kind == "number" and value - value == 0 then
    text = writer.number(value)
  elseif kind == "boolean" or value == nil or value == json.null then
    text = kind == "boolean" and tostring(value) or "null"
  elseif kind ~= "table" then
    error(kind == "number" and "JSON has no " .. value or "JSON cannot hold a " .. kind, 0)
  elseif depth >= DEEPEST then
    error(("a table holds itself, or is nested more than %d deep"):format(DEEPEST), 0)
  else
    local keys = order.keys(value)
    local is_list = true
    for i, key in ipairs(keys) do
      is_list = is_list and key == i
    end
    page[#page + 1] = is_list and "[" or "{"
    for i, key in ipairs(keys) do
      if i > 1 then page[#page + 1] = "," end
      if not is_list then
        if type(key) ~= "string" and type(key) ~= "number" then
          error("JSON cannot have a " .. type(key) .. " as a key", 0)
        end
        write(tostring(key), page, depth)
        page[#page + 1] = ":"
      end
      write(rawget(value, key), page, depth + 1)
    end
    text = is_list and "]" or "}"
  end
  page[#page + 1], page.size = text, page.size + #text + 1
  if page.size > LONGEST then error("it takes over 8 MB", 0) end
end

---A table with the keys 1 to n, or with none, becomes a list. Other keys are sorted.
---@param value any
---@return string? text
---@return string? problem
function json.encode(value)
  local page = { size = 0 }
  local is_written, problem = pcall(write, value, page, 0)
  if is_written then return table.concat(page) end
  return nil, problem
end

return json
