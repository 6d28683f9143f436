-- load, setfenv and getfenv. The watchdog knows a pack's functions by their environment, so a table
-- that a pack supplies is only ever reached through a stand-in, which is marked as that pack's.
local check = require "alula.base.check"
local portable = require "alula.base.portable"
local watchdog = require "alula.native.watchdog"

local chunks = {}

local MOST_MEGABYTES, LONGEST_NAME = 4, 60

local stand_ins = setmetatable({}, { __mode = "k" })

---@param globals table a pack's
---@param target any where the globals of the functions are to be
---@param origin? alula.Origin
---@return table environment
function chunks.stand_in(globals, target, origin)
  local metatable = { __index = target, __newindex = target, globals = globals, origin = origin }
  local environment = setmetatable({}, metatable)
  stand_ins[environment] = true
  watchdog.adopt(environment, globals)
  return environment
end

---@param fn function
---@return table globals of the pack that it belongs to, if it is a pack's
---@return table visible the table that it uses as its globals
---@return alula.Origin? origin the line that compiled it, if `load` did
function chunks.environment_of(fn)
  local environment = getfenv(fn)
  if not stand_ins[environment] then return environment, environment end
  local metatable = debug.getmetatable(environment)
  return metatable.globals, metatable.__index, metatable.origin
end

---@param source string|function
---@return string? text nil if it is too long
local function read_source(source)
  local pieces, size = { source }, type(source) == "string" and #source or 0
  if type(source) ~= "string" then
    check.value(source, "function", "load: the text or its reader")
    pieces = {}
    repeat
      local piece = check.value(source() or "", "string", "load: what the reader gives")
      pieces[#pieces + 1], size = piece, size + #piece
    until piece == "" or size > MOST_MEGABYTES * 2 ^ 20
  end
  return size <= MOST_MEGABYTES * 2 ^ 20 and table.concat(pieces) or nil
end

---A name that begins with "@" is a file's, and could pass for the engine's or another pack's.
---@param name string
---@return string
local function chunk_name(name)
  return (name:sub(1, LONGEST_NAME):gsub("^@", "="))
end

---@param where function|integer a level counts from the caller of this function's caller
---@return function
local function function_at(where)
  if type(where) == "function" then return where end
  local level = check.value(where, "number", "the function or level")
  local frame = level >= 0 and level < 1000 and debug.getinfo(level + 2, "f")
  return frame and frame.func or check.fail("there is no function at level %s", level)
end

---@param globals table a pack's, which gains the functions
function chunks.add_to(globals)
  ---Compiles text, never bytecode.
  ---@param source string|function
  ---@param name? string
  ---@param _? string the mode
  ---@param target? table
  ---@return function? chunk
  ---@return string? problem
  function globals.load(source, name, _, target)
    local text = read_source(source)
    if not text then return nil, ("load takes at most %d MB of text"):format(MOST_MEGABYTES) end
    if text:byte() == 27 then return nil, "this is compiled code; load takes only Lua text" end
    target = check.value(target or globals, "table", "load: the environment")
    name = chunk_name(check.value(name or text, "string", "load: the name"))
    return portable.load(text, name, chunks.stand_in(globals, target, check.caller()))
  end
  globals.loadstring = globals.load

  ---@param where? function|integer
  ---@return table
  function globals.getfenv(where)
    local owner, visible = chunks.environment_of(function_at(where or 1))
    return rawequal(owner, globals) and visible or globals
  end

  ---@param where function|integer
  ---@param target table
  ---@return function
  function globals.setfenv(where, target)
    local fn = function_at(where)
    local owner, _, origin = chunks.environment_of(fn)
    if not rawequal(owner, globals) then
      check.fail("setfenv can change only a pack's own functions")
    end
    check.value(target, "table", "setfenv: the environment")
    return (setfenv(fn, chunks.stand_in(globals, target, origin)))
  end
end

return chunks
