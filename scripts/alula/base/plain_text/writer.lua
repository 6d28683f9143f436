local order = require "alula.base.order"
local plain = require "alula.base.plain"

local writer = {}

writer.DEEPEST = 100
writer.LONGEST = 16 * 2 ^ 20

local ESCAPES = { ["\n"] = "\\n", ['"'] = '\\"', ["\\"] = "\\\\" }

---The shortest text that reads back as the same number. LuaJIT's own formatting ignores the locale.
---@param number number
---@return string
function writer.number(number)
  for digits = 15, 16 do
    local text = (digits == 15 and "%.15g" or "%.16g"):format(number)
    if tonumber(text) == number then return text end
  end
  return ("%.17g"):format(number)
end

---@param byte string
---@return string
local function escape(byte)
  return ESCAPES[byte] or ("\\%03d"):format(byte:byte())
end

---@param text string
---@return string
function writer.quote(text)
  return '"' .. text:gsub('[%z\1-\31"\\\127]', escape) .. '"'
end

---@class alula.Page
---@field [integer] string
---@field size integer in bytes
---@field name string
---@field keys any[] that lead to what is being written
---@field indent? string one level of it; without it all goes on one line
---@field open table<table, true> the tables being written, to find a cycle

---@param page alula.Page
---@param depth integer
---@param complaint string
local function refuse(page, depth, complaint)
  local path = page.name
  for i = 1, math.min(depth, 12) do
    path = plain.path_to(path, page.keys[i])
  end
  error(path .. " " .. complaint, 0)
end

---@param page alula.Page
---@param text string
local function add(page, text)
  page[#page + 1], page.size = text, page.size + #text
  if page.size > writer.LONGEST then
    refuse(page, 0, ("takes over %d MB to write down"):format(writer.LONGEST / 2 ^ 20))
  end
end

local write

---@param page alula.Page
---@param t table
---@param depth integer
local function write_table(page, t, depth)
  if page.open[t] then refuse(page, depth, "holds itself, which cannot be written down") end
  if depth >= writer.DEEPEST then
    refuse(page, depth, ("is nested more than %d tables deep"):format(writer.DEEPEST))
  end
  page.open[t] = true
  local class, keys, listed = getmetatable(t), order.keys(t), 0
  local is_vector = class == "vec3" or class == "quat"
  local spread = page.indent and keys[1] ~= nil and not is_vector
  local margin = spread and (#keys > #t or type(t[1]) == "table") and "\n" .. page.indent:rep(depth)
  add(page, is_vector and class .. " {" or "{")
  for i, key in ipairs(keys) do
    add(page, margin and margin .. page.indent or i > 1 and ", " or "")
    if key == listed + 1 then
      listed = listed + 1
    elseif type(key) == "string" and key:find("^[%a_][%w_]*$") then
      add(page, key .. " = ")
    elseif type(key) == "string" or type(key) == "number" or type(key) == "boolean" then
      add(page, "[")
      write(page, key, depth)
      add(page, "] = ")
    else
      refuse(page, depth, ("has a %s as a key, which cannot be written down"):format(type(key)))
    end
    page.keys[depth + 1] = key
    write(page, t[key], depth + 1)
    if margin then add(page, ",") end
  end
  add(page, (margin or "") .. "}")
  page.open[t] = nil
end

---@param page alula.Page
---@param value any
---@param depth integer
function write(page, value, depth)
  local kind = type(value)
  if kind == "number" then
    add(page, writer.number(value))
  elseif kind == "string" then
    add(page, writer.quote(value))
  elseif kind == "boolean" or value == nil then
    add(page, tostring(value))
  elseif plain.is_container(value) then
    write_table(page, value, depth)
  else
    local what = kind == "table" and "handle or object" or kind
    refuse(page, depth, ("is a %s, which cannot be written down"):format(what))
  end
end

---@param value any
---@param name string what to call it in a message
---@param indent? string spreads tables over lines
---@return string? text
---@return string? problem names the key that cannot be written
function writer.write(value, name, indent)
  local page = { size = 0, name = name, keys = {}, indent = indent, open = {} }
  local written, problem = pcall(write, page, value, 0)
  if written then return table.concat(page) end
  return nil, problem
end

return writer
