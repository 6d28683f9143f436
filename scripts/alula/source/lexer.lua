-- Splits LuaJIT's Lua into tokens, each with its place in the text.

---Parallel lists, since a table for each token would double the time.
---@class alula.Tokens
---@field types string[] "name", "number", "string", "end of file", or the keyword or symbol itself
---@field firsts integer[] bytes
---@field lasts integer[]
---@field lines integer[] on which each token ends, counted as LuaJIT does

local KEYWORDS = {}
for word in
  ([[and break do else elseif end false for function if in local nil not or repeat return
  then true until while]]):gmatch("%S+")
do
  KEYWORDS[word] = word
end

local PAIRS = { ["=="] = 1, ["~="] = 1, ["<="] = 1, [">="] = 1, [".."] = 1, ["::"] = 1 }

---What a token that starts with each byte is.
local STARTS = {}
for byte = 0, 255 do
  local letter = string.char(byte)
  STARTS[byte] = letter:find("[%a_\128-\255]") and "name"
    or letter:find("%d") and "number"
    or letter:find("[\"']") and "string"
    or letter:find("[\r\n]") and "newline"
    or letter:find("[,{}()]") and letter
    or "symbol"
end

---@param text string
---@param at integer of a line break
---@return integer last
local function end_of_break(text, at)
  local first, second = text:byte(at, at + 1)
  return second and first + second == 23 and at + 1 or at
end

---@param text string
---@param first integer
---@param last integer
---@return integer
local function count_breaks(text, first, last)
  local part, count = text:sub(first, last), 0
  local at = part:find("[\r\n]")
  while at do
    count, at = count + 1, part:find("[\r\n]", end_of_break(part, at) + 1)
  end
  return count
end

---@param text string
---@param at integer
---@return integer|false|nil last nil if no long bracket opens here, and false if it never closes
local function end_of_long(text, at)
  local level = text:match("^%[(=*)%[", at)
  if level then return select(2, text:find("]" .. level .. "]", at, true)) or false end
end

---@param text string
---@param at integer of a quote
---@return integer? last
local function end_of_quoted(text, at)
  local stop, found = "[\\" .. text:sub(at, at) .. "]", at
  repeat
    local next_stop = text:find(stop, found + 1)
    if not next_stop or text:byte(next_stop) ~= 92 then return next_stop end
    found = next_stop + 1
  until false
end

---@param text string
---@param at integer
---@return integer last
local function end_of_number(text, at)
  local exponent = text:find("^0[xX]", at) and "^[pP][-+]" or "^[eE][-+]"
  local _, last = text:find("^[%w_.]+", at)
  if text:find(exponent, last) then last = select(2, text:find("^[%w_.]*", last + 2)) end
  return last --[[@as integer]]
end

---@param text string
---@param at integer
---@return string type
---@return integer|false|nil last
local function read_symbol(text, at)
  local two = text:sub(at, at + 1)
  if two == "--" then
    local last = end_of_long(text, at + 2)
    if last == nil then return "comment", (text:find("[\r\n]", at) or #text + 1) - 1 end
    return "comment", last
  end
  if two == ".." and text:byte(at + 2) == 46 then return "...", at + 2 end
  if PAIRS[two] then return two, at + 1 end
  if two:find("^%.%d") then return "number", end_of_number(text, at) end
  if two == "[[" or two == "[=" then return "string", end_of_long(text, at) end
  return two:sub(1, 1), at
end

---@param text string
---@return alula.Tokens
return function(text)
  local types, firsts, lasts, lines, count, line = {}, {}, {}, {}, 0, 1
  local start = text:find("^\239\187\191") and 4 or 1
  local at = text:find("[^ \t\f\v]", text:match("^#[^\r\n]*()", start) or start)
  while at do
    ---@type string, integer|false|nil
    local type, last = STARTS[text:byte(at)], at
    if type == "name" then
      last = select(2, text:find("^[%w_\128-\255]+", at))
      type = KEYWORDS[text:sub(at, last)] or type
    elseif type == "number" then
      last = end_of_number(text, at)
    elseif type == "newline" then
      last, line = end_of_break(text, at), line + 1
    elseif type == "string" then
      last = end_of_quoted(text, at)
    elseif type == "symbol" then
      type, last = read_symbol(text, at)
    end
    if not last then error(("%d: this %s never ends"):format(line, type), 0) end
    if type == "string" or type == "comment" then line = line + count_breaks(text, at, last) end
    if type ~= "newline" and type ~= "comment" then
      count = count + 1
      types[count], firsts[count], lasts[count], lines[count] = type, at, last, line
    end
    at = text:find("[^ \t\f\v]", last + 1)
  end
  count = count + 1
  types[count], firsts[count], lasts[count], lines[count] = "end of file", #text + 1, #text, line
  return { types = types, firsts = firsts, lasts = lasts, lines = lines }
end
