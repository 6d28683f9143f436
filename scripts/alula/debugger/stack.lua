-- The packs' functions that are on the stack at a stop, and the names that each can see.
local evaluate = require "alula.dev.evaluate"
local order = require "alula.base.order"
local tracer = require "alula.native.tracer"

local stack = {}

---@class alula.StackFrame
---@field thread? thread none for the frame that stands for a stop between two calls
---@field level integer
---@field fn function
---@field name string
---@field file? alula.File
---@field file_name? string
---@field line integer
---@field pack_id string

---@class alula.Variable: alula.Content
---@field set? fun(value: any)
---@field name? string as the editor shows it

local MOST_FRAMES, MOST_LEVELS = 200, 1000

---@param sim alula.Simulation
---@param info debuginfo
---@param caller? debuginfo
---@return string
local function name_of(sim, info, caller)
  if info.what == "main" then return "top level" end
  local file = sim.code.files[info.source:sub(2)]
  for _, entry in ipairs(file and file.entries or {}) do
    if rawequal(entry.value, info.func) then return ("%s %s"):format(entry.name, entry.type) end
    for key, value in next, type(entry.value) == "table" and entry.value or {} do
      if rawequal(value, info.func) and type(key) == "string" then
        return ("%s of %s"):format(key, entry.name)
      end
    end
  end
  local is_named = info.name and caller and not caller.source:find("^@alula/")
  return is_named and info.name or ("function at line %d"):format(info.linedefined)
end

---@param sim alula.Simulation
---@param threads thread[] innermost first
---@param most? integer
---@return alula.StackFrame[] frames innermost first, and at least one
function stack.frames(sim, threads, most)
  local frames = {}
  for _, thread in ipairs(threads) do
    for level = 0, MOST_LEVELS do
      local info = #frames < (most or MOST_FRAMES) and debug.getinfo(thread, level, "Slfn")
      if not info then break end
      local file_name = info.source:match("^@(.*)")
      local pack_id = file_name and file_name:match("^[^/]*")
      if sim.code.pack_by_id[pack_id] then
        local frame = { thread = thread, level = level, fn = info.func, pack_id = pack_id }
        frame.name = name_of(sim, info, debug.getinfo(thread, level + 1, "S"))
        frame.file, frame.file_name = sim.code.files[file_name], file_name
        frame.line = info.currentline > 0 and info.currentline or info.linedefined
        table.insert(frames, frame)
      end
    end
  end
  local packs = sim.code.packs
  frames[1] = frames[1]
    or { name = "between ticks", line = 0, pack_id = packs[1] and packs[#packs].id }
  return frames
end

---@param name string?
---@return boolean whether a script could have written it
local function is_written(name)
  return name ~= nil and name:find("^[%a_]") ~= nil
end

---@param frame alula.StackFrame
---@return alula.Variable[]
function stack.locals(frame)
  local variables, places, thread, level = {}, {}, frame.thread, frame.level
  if not thread then return variables end
  for i = 1, math.huge do
    local name, value = debug.getlocal(thread, level, i)
    if not name then break end
    if is_written(name) then
      -- A later local hides an earlier one of the same name.
      places[name] = places[name] or #variables + 1
      variables[places[name]] = {
        key = name,
        value = value,
        set = function(new)
          debug.setlocal(thread, level, i, new)
        end,
      }
    end
  end
  local extra = {}
  while debug.getlocal(thread, level, -#extra - 1) do
    extra[#extra + 1] = {
      key = ("... %d"):format(#extra + 1),
      value = select(2, debug.getlocal(thread, level, -#extra - 1)),
    }
    variables[#variables + 1] = extra[#extra]
  end
  return variables
end

---@param fn function?
---@return alula.Variable[]
function stack.upvalues(fn)
  local variables = {}
  if not fn then return variables end
  for i = 1, debug.getinfo(fn, "u").nups do
    local name, value = debug.getupvalue(fn, i)
    if is_written(name) then
      table.insert(variables, {
        key = name,
        value = value,
        set = function(new)
          debug.setupvalue(fn, i, new)
        end,
      })
    end
  end
  return variables
end

---@param variables alula.Variable[]
---@param name any
---@return alula.Variable?
local function named(variables, name)
  for _, variable in ipairs(variables) do
    if variable.key == name then return variable end
  end
end

---A top-level local that this function does not use, as some other function of the file has it now.
---@param file alula.File
---@param name any
---@return alula.Variable?
local function in_file(file, name)
  local functions = {}
  for i, entry in ipairs(file.entries) do
    functions[i] = entry.value or false
  end
  for _, value in order.pairs(file.definitions and file.definitions.values or {}) do
    functions[#functions + 1] = value
  end
  for _, fn in ipairs(functions) do
    local is_own = type(fn) == "function" and debug.getinfo(fn, "S").source == "@" .. file.name
    local variable = is_own and named(stack.upvalues(fn), name)
    if variable then return variable end
  end
  return file.locals[name] ~= nil and { key = name, value = file.locals[name] } or nil
end

---@param frame alula.StackFrame
---@param name any
---@return alula.Variable?
function stack.find(frame, name)
  return named(stack.locals(frame), name)
    or named(stack.upvalues(frame.fn), name)
    or frame.file and in_file(frame.file, name)
end

-- LuaJIT runs no hook within a hook, so no guard could stop what is evaluated at a breakpoint. But
-- it lifts that rule when an error reaches a pcall that began outside any hook, as this one does.
---@return function allow_hooks for one use
local function prepare_to_allow_hooks()
  local allow_hooks = coroutine.wrap(function()
    pcall(function()
      coroutine.yield()
      error()
    end)
  end)
  allow_hooks()
  return allow_hooks
end
local allow_hooks = prepare_to_allow_hooks()

---@param sim alula.Simulation
---@param frame alula.StackFrame
---@param text string
---@param is_stopped? boolean the guards' clock is being held
---@return {n: integer, [integer]: any}? results
---@return string? problem
function stack.evaluate(sim, frame, text, is_stopped)
  if not frame.pack_id then return nil, "no pack is running" end
  allow_hooks()
  allow_hooks = prepare_to_allow_hooks()
  local globals, own = evaluate.globals(sim, frame.pack_id), sim.code.environments[frame.pack_id]
  -- A function that the text leaves behind must not reach into a stack that has since changed.
  local is_current = true
  local names = setmetatable({}, {
    __metatable = "scope",
    __index = function(_, name)
      local variable = is_current and stack.find(frame, name)
      if variable then return variable.value end
      return globals[name]
    end,
    __newindex = function(_, name, value)
      local variable = is_current and stack.find(frame, name)
      if variable and not variable.set then
        error(("no function uses '%s', so it cannot be set"):format(name), 0)
      end
      if variable then return variable.set(value) end
      own[name] = value
    end,
  })
  if is_stopped then tracer.hold_clock(false) end
  local results, problem = evaluate.run(sim, frame.pack_id, text, names)
  if is_stopped then tracer.hold_clock(true) end
  is_current = false
  return results, problem
end

return stack
