-- The globals of a pack's files: an allow-list, with copies of the safe libraries.
local basics = require "alula.sandbox.basics"
local bytecode = require "alula.sandbox.bytecode"
local check = require "alula.base.check"
local chunks = require "alula.sandbox.chunks"
local inspect = require "alula.base.inspect"
local libraries = require "alula.sandbox.libraries"
local plain = require "alula.base.plain"
local portable = require "alula.base.portable"
local undeclared = require "alula.sandbox.undeclared"
local view = require "alula.base.view"
local watchdog = require "alula.native.watchdog"

local sandbox = {}

---What a pack's globals need from its simulation.
---@class alula.OwnServices
---@field require function
---@field package table
---@field print fun(text: string)
---@field random function
---@field randomseed function
---@field now fun(): integer the tick
---@field before_resume fun(born: integer)
---@field is_strict fun(file: string): boolean? an undeclared global is an error there
---@field is_loading fun(): boolean
---@field on_global fun(name: any) called when a new one is set

local prepared = false

---A method that a pack has added to its own `string` serves that pack's strings.
---@param _ table
---@param name any
---@return any
local function added_string_method(_, name)
  local globals = chunks.environment_of(debug.getinfo(2, "f").func)
  local library = not rawequal(globals, _G) and rawget(globals, "string")
  if type(library) == "table" then return rawget(library, name) end
end

---Starts the watchdog and locks the strings' shared metatable. Call it before any pack's code runs.
function sandbox.prepare()
  if prepared then return end
  prepared = true
  watchdog.start()
  -- Any string's methods lead to the real library. gsub holds 8 KB of C stack round its callback.
  local strings = getmetatable("")
  strings.__metatable = "string"
  strings.__index.dump = nil
  strings.__index.gsub = libraries.checking_stack(string.gsub)
  setmetatable(strings.__index, { __index = added_string_method })
end

---A copy of a module for one pack to keep, so that it cannot alter another's.
---@param library table
---@return table
function sandbox.copy(library)
  local copy = {}
  for name, value in pairs(library) do
    copy[name] = type(value) == "table" and view.of(value) or value
    if type(value) == "function" then plain.defined_by[value] = 0 end
  end
  local metatable = getmetatable(library)
  return metatable and setmetatable(copy, { __call = metatable.__call }) or copy
end

---@type table<function, table<string, true>>
local names_used = setmetatable({}, { __mode = "k" })

---@param own alula.OwnServices
---@param name any
---@return boolean whether the function that used this global wrote its bare name, in a strict file
local function is_mistake(own, name)
  local frame = debug.getinfo(3, "Sf")
  if not frame or not own.is_strict(frame.source:sub(2)) or frame.source:sub(1, 1) ~= "@" then
    return false
  end
  if not names_used[frame.func] then
    local names = {}
    bytecode.each(frame.func, function(_, _, global)
      names[global or ""] = true
    end)
    names_used[frame.func] = names
  end
  return names_used[frame.func][name] == true
end

---@param globals table
---@param own alula.OwnServices
local function watch_undeclared(globals, own)
  local declared = {}
  setmetatable(globals, {
    __index = function(_, name)
      if declared[name] or undeclared.is_withheld(name) or not is_mistake(own, name) then
        return nil
      end
      check.fail("%s", undeclared.explain(name))
    end,
    __newindex = function(_, name, value)
      if not (declared[name] or own.is_loading()) and is_mistake(own, name) then
        check.fail(undeclared.NO_SETTING, name)
      end
      rawset(globals, name, value)
      declared[name] = true
      own.on_global(name)
    end,
  })
end

---@param globals table
---@param package table
local function add_modules(globals, package)
  local setfenv = globals.setfenv
  globals.package = package

  ---@param module table
  function package.seeall(module)
    setmetatable(module, { __index = globals })
  end

  ---@param name string
  ---@param ... function
  function globals.module(name, ...)
    local holder, last = globals, check.value(name, "string", "module: the name"):match("[^.]*$")
    for part in name:gmatch("([^.]+)%.") do
      holder[part] = holder[part] or {}
      holder = holder[part]
    end
    local module = package.loaded[name] or holder[last] or {}
    module._M, module._NAME, module._PACKAGE = module, name, name:sub(1, -#last - 1)
    package.loaded[name], holder[last] = module, module
    setfenv(2, module)
    for _, option in ipairs { ... } do
      option(module)
    end
  end
end

---@param own alula.OwnServices
---@return table globals
function sandbox.environment(own)
  local globals = libraries.new(own) ---@type table<string, any>
  for name, library in pairs(globals) do
    own.package.loaded[name] = library
  end
  own.package.loaded._G, own.package.loaded.package = globals, own.package
  own.package.loaded["table.clear"] = globals.table.clear
  for name, value in pairs(basics) do
    globals[name] = value
  end
  globals._G, globals.require = globals, own.require
  ---@param ... any
  function globals.print(...)
    own.print(inspect.words(...))
  end
  chunks.add_to(globals)
  add_modules(globals, own.package)
  watch_undeclared(globals, own)
  return globals
end

---The globals that every pack starts with.
---@diagnostic disable-next-line: missing-fields
sandbox.STANDARD = sandbox.environment {
  package = { loaded = {} },
  require = require,
  random = math.random,
  randomseed = math.randomseed,
}
setmetatable(sandbox.STANDARD, nil)

-- With these alone, a chunk runs each instruction once and builds nothing larger than its own text.
local DATA_OPERATIONS = {}
for name in ("KSTR KSHORT KNUM KPRI KNIL CAT TNEW TDUP TSETS TSETB TSETV RET0 RET1"):gmatch("%S+") do
  DATA_OPERATIONS[name] = true
end

---@param chunk function
---@param name string
local function check_data(chunk, name)
  bytecode.each(chunk, function(operation, line, global)
    if DATA_OPERATIONS[operation] then return end
    local hint = operation == "GGET" and ("is '%s' missing its quotes?"):format(global)
    local at = { file = name, line = line }
    check.fail_at(at, "it must be plain data; %s", hint or "return one table, and run no code")
  end)
end

---Compiles text, never bytecode.
---@param text string
---@param name string as messages will show it
---@param environment? table without one, it must be data alone
---@return function
function sandbox.compile(text, name, environment)
  if text:find("^\255\254") or text:find("^\254\255") then
    check.fail_at({ file = name, line = 1 }, "this file is saved as UTF-16; save it as UTF-8")
  end
  local chunk, problem = portable.load(text, "@" .. name, environment or {})
  if chunk and not environment then check_data(chunk, name) end
  if chunk then return chunk end
  -- LuaJIT shortens a long name in its messages.
  local line, message = tostring(problem):match("^.-:(%d+): (.*)$")
  line = tonumber(line) or 1
  error(("%s:%d: %s"):format(name, line, message or "this is compiled code, not Lua text"), 0)
end

return sandbox
