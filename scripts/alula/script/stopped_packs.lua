-- Packs that the watchdog has stopped altogether: reports them, and frees what a leak held.
local chunks = require "alula.sandbox.chunks"
local sandbox = require "alula.sandbox.environment"
local table_clear = require "table.clear"
local watchdog = require "alula.native.watchdog"

local stopped_packs = {}

---Its functions stay defined, so that whatever names them still works, but none will run again.
---@param value any a definition or a module
---@param environment table
---@param seen table<any, true>
---@param depth integer of tables to look into
local function clear_upvalues(value, environment, seen, depth)
  if type(value) == "table" and depth > 0 then
    for _, item in next, value do
      clear_upvalues(item, environment, seen, depth - 1)
    end
  elseif type(value) == "function" and not seen[value] then
    seen[value] = true
    local source = debug.getinfo(value, "Su")
    for i = 1, source.what == "Lua" and source.nups or 0 do
      -- The engine's wrappers hold the pack's function as an upvalue.
      clear_upvalues(select(2, debug.getupvalue(value, i)), environment, seen, 0)
      if rawequal(chunks.environment_of(value), environment) then
        debug.setupvalue(value, i, nil)
      end
    end
  end
end

---@param code alula.Code
---@param id string
local function release(code, id)
  local seen = {}
  for name, file in pairs(code.files) do
    if file.pack.id == id then
      clear_upvalues(file.value, code.environments[id], seen, 1)
      clear_upvalues(file.entries, code.environments[id], seen, 4)
      clear_upvalues(file.locals, code.environments[id], seen, 1)
      file.locals, file.definitions = {}, nil
      if type(file.value) == "table" and not getmetatable(file.value) then
        table_clear(file.value)
      end
      -- The next save runs all of it afresh.
      code.refused_texts[name] = code.refused_texts[name] or file.text
    end
  end
  for name in next, code.environments[id] do
    if sandbox.STANDARD[name] == nil then rawset(code.environments[id], name, nil) end
  end
  code.owner.on_leak(id)
end

---The code that each admitted environment is part of. A stop can surface in another simulation's
---call, since all of them share one limit on memory.
---@type table<table, alula.Code>
local code_of = setmetatable({}, { __mode = "kv" })

---@param code alula.Code
---@param stop alula.Stop
---@param failure? alula.Failure
local function report(code, stop, failure)
  local problem = code.problems:describe(
    failure and failure.error == stop.reason and failure or { error = stop.reason }
  )
  if not next(problem.files) then
    problem.headline = ("%s/pack.lua:1: %s"):format(stop.id, stop.reason)
  end
  code.stopped[stop.id] = problem
  code.problems:add(problem)
end

---Deals with the packs that have been stopped since the last call.
---@param failure? alula.Failure of the call that has just ended
function stopped_packs.settle(failure)
  while watchdog.stops[1] do
    local stop = table.remove(watchdog.stops, 1)
    local code = code_of[stop.environment]
    if code then report(code, stop, failure) end
    if code and stop.leaked then release(code, stop.id) end
  end
end

---Call this before a file runs. A stopped pack gets another chance once it has been saved.
---@param code alula.Code
---@param file alula.File
function stopped_packs.admit(code, file)
  local id = file.pack.id
  local problem = code.stopped[id]
  if problem then
    if not code.staged_texts[file.name] and file.name:lower() ~= id .. "/main.lua" then return end
    code.stopped[id] = nil
    code.problems:clear(function(other)
      return other == problem
    end)
  end
  code_of[code.environments[id]] = code
  watchdog.admit(code.environments[id], id)
end

return stopped_packs
