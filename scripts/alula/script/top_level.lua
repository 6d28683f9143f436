-- What a file's top level has made, by name. When the file runs again, the names say which new class
-- or function takes the place of each old one in the state.
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local state = require "alula.native.state"
local traversal = require "alula.sandbox.traversal"
local view = require "alula.base.view"

local top_level = {}

---@class alula.Definitions
---@field names string[] such as "Enemy.update", shortest first
---@field values table<string, function|table> by name

-- Enough for any class, and a bound on the time that a file full of data takes.
local DEEPEST, MOST_NAMES, MOST_TRIES = 5, 5000, 100

local NOTE = ' do ("").note_locals() end '
local noted ---@type table<string, any>?

-- A string's method can be reached from any environment, and takes no local of the file's.
rawset(string, "note_locals", function()
  if not noted then return end
  for i = 1, math.huge do
    local name, value = debug.getlocal(2, i)
    if not name then return end
    if name:find("^[%a_]") then noted[name] = value end
  end
end)

---Where the file's own `return` is: the last one before which a whole statement fits.
---@param text string
---@param pattern string
---@param most_tries integer
---@return integer?
local function find_return(text, pattern, most_tries)
  local places = {}
  for at in text:gmatch(pattern) do
    places[#places + 1] = at
  end
  for i = #places, math.max(1, #places - most_tries + 1), -1 do
    if load(text:sub(1, places[i] - 1) .. "repeat\nuntil true", "", "t") then return places[i] end
  end
end

---Adds a statement that notes the file's locals as it ends, since Lua drops those that no function
---uses. No line moves.
---@param text string
---@return string
function top_level.instrument(text)
  local at = find_return(text, "\n()return%f[^%w_]", 1)
  if not at then
    if not load(text, "", "t") then return text end
    if load(text .. "\n" .. NOTE, "", "t") then return text .. "\n" .. NOTE end
    at = find_return(text, "%f[%w_]()return%f[^%w_]", MOST_TRIES)
  end
  return at and text:sub(1, at - 1) .. NOTE .. text:sub(at) or text
end

---@param locals? table<string, any> to be filled by the file that is running
---@return table<string, any>? earlier
function top_level.note_in(locals)
  local earlier = noted
  noted = locals
  return earlier
end

---@param value any
---@return boolean
local function may_hold_code(value)
  if type(value) ~= "table" then return type(value) == "function" end
  local kind = state.table_kind(value)
  if kind ~= "data" then return kind ~= "handle" end
  return debug.getmetatable(value) == nil and type(value[1]) ~= "number"
end

---@param value function|table
---@return table<string|number, any>
local function parts_of(value)
  local parts = {}
  if type(value) == "table" then
    for key, item in next, value do
      if (type(key) == "string" or type(key) == "number") and may_hold_code(item) then
        parts[key] = item
      end
    end
    parts["(metatable)"] = debug.getmetatable(value)
  elseif getfenv(value) ~= _G then
    for i = 1, debug.getinfo(value, "u").nups do
      local name, item = debug.getupvalue(value, i)
      if name and name:find("^[%a_]") and may_hold_code(item) then parts[name] = item end
    end
  end
  return parts
end

---Names all that a file has made and no other has. Call it once the file has run.
---@param code alula.Code
---@param file alula.File
function top_level.name_all(code, file)
  traversal.release_all()
  local names, values, depths, began = {}, {}, {}, state.creation(file)
  file.definitions = { names = names, values = values }
  local globals = code.environments[file.pack.id]

  ---@param name string
  ---@param value any
  ---@param depth integer
  local function add(name, value, depth)
    if #names >= MOST_NAMES or values[name] or not may_hold_code(value) then return end
    local by = plain.defined_by[value]
    if state.creation(value) < began or (by and by ~= began) then return end
    names[#names + 1], values[name], plain.defined_by[value] = name, value, began
    if not by and depth < DEEPEST then depths[name] = depth end
  end

  for name, value in order.pairs(file.locals) do
    add(name, value, 1)
  end
  add("(result)", file.value, 1)
  for name in order.pairs(code.globals[file.pack.id] or {}) do
    if type(name) == "string" then add("_G." .. name, rawget(globals, name), 1) end
  end
  for _, name in ipairs(names) do
    for key, part in order.pairs(depths[name] and parts_of(values[name]) or {}) do
      add(name .. "." .. key, part, depths[name] + 1)
    end
  end
end

---@param earlier table<string, alula.File>
---@param files table<string, alula.File>
---@return table<any, any> replacements each old function or table, and the new one of its name
function top_level.replacements(earlier, files)
  local replacements = {}
  for file_name, file in pairs(earlier) do
    local old, new = file.definitions, files[file_name] and files[file_name].definitions
    for _, name in ipairs(old and new and old ~= new and old.names or {}) do
      local was, is = assert(old).values[name], assert(new).values[name]
      if type(was) == type(is) and not replacements[was] then replacements[was] = is end
    end
  end
  return replacements
end

---A table that is not a class may be state that a local points at, so it is never replaced.
---@param value any
---@param replacements table<any, any>
---@return any
local function newer(value, replacements)
  local replacement = replacements[value]
  if replacement and (type(value) == "function" or state.table_kind(value) == "class") then
    return replacement
  end
  return value
end

---@param metatable table
---@param replacements table<any, any> gains a copy of a metatable that was made for one instance
---@return table
local function newer_metatable(metatable, replacements)
  local replacement = replacements[metatable]
  if not replacement then
    local copy = {}
    replacement, replacements[metatable] = metatable, metatable
    for key, value in next, metatable do
      local target = view.target(value)
      local new = key == "__index" and replacements[target] or newer(target, replacements)
      copy[key] = view.is(value) and view.of(new) or new
      if not rawequal(new, target) then replacement = copy end
    end
    local own = debug.getmetatable(metatable)
    local new_own = own and newer_metatable(own, replacements)
    if not rawequal(own, new_own) then replacement = copy end
    replacements[metatable] = replacement
    if rawequal(rawget(metatable, "__index"), metatable) then copy.__index = copy end
    debug.setmetatable(copy, new_own)
  end
  -- A constructor may say `self.__index = self`, and the new one has not run yet.
  if
    rawequal(rawget(metatable, "__index"), metatable) and rawget(replacement, "__index") == nil
  then
    rawset(replacement, "__index", replacement)
  end
  if rawget(replacement, "__metatable") then state.pack_metatables[replacement] = true end
  return replacement
end

---@param queue table[] the roots of the state; it is used up
---@param replacements table<any, any>
function top_level.replace_in(queue, replacements)
  local seen = {}
  ---@param value any
  local function enter(value)
    if type(value) ~= "table" or seen[value] or not plain.holds_state(value) then return end
    seen[value], queue[#queue + 1] = true, value
  end
  for _, t in ipairs(queue) do
    local moved = {}
    for key, value in next, t do
      if replacements[value] then rawset(t, key, newer(value, replacements)) end
      if not rawequal(newer(key, replacements), key) then moved[#moved + 1] = key end
      enter(key)
      enter(value)
    end
    for _, key in ipairs(moved) do
      rawset(t, newer(key, replacements), rawget(t, key))
      rawset(t, key, nil)
    end
    if state.table_kind(t) == "instance" then
      debug.setmetatable(t, newer_metatable(debug.getmetatable(t), replacements))
    end
  end
end

return top_level
