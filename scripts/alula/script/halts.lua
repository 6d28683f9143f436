-- Packs that the watchdog has stopped altogether: reports them, and frees what a leak held.
local plain = require "alula.sim.plain"
local watchdog = require "alula.native.watchdog"

local halts = {}

---@type table<alula.Simulation, table<string, alula.Problem>>
local standing = setmetatable({}, { __mode = "k" })

---@param t table
local function empty(t)
  for key in next, t do
    rawset(t, key, nil)
  end
end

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
      if getfenv(value) == environment then debug.setupvalue(value, i, nil) end
    end
  end
end

---@param sim alula.Simulation
---@param id string
local function release(sim, id)
  local state, seen = sim.state, {}
  for name, file in pairs(sim.files) do
    if file.pack.id == id then
      clear_upvalues(file.value, sim.environments[id], seen, 1)
      clear_upvalues(file.entries, sim.environments[id], seen, 4)
      if type(file.value) == "table" and not getmetatable(file.value) then empty(file.value) end
      -- The next save runs all of it afresh.
      sim.refused_texts[name], state.notes[name] = sim.refused_texts[name] or file.text, nil
    end
  end
  for _, root in pairs(state.tables[id]) do
    empty(root)
  end
  for _, record in ipairs(state.level and state.level.layout.records or {}) do
    if record.kind.pack.id == id then record.object.state = plain.copy(record.kind.value.state) end
  end
  for _, timer in ipairs(state.timers) do
    if timer.event:match("^[^:]*") == id then timer.data = nil end
  end
end

---Deals with the packs that have been stopped since the last call.
---@param sim alula.Simulation
---@param failure? alula.Failure of the call that has just ended
function halts.settle(sim, failure)
  standing[sim] = standing[sim] or {}
  while watchdog.halts[1] do
    local halt = table.remove(watchdog.halts, 1)
    if sim.pack_by_id[halt.id] then
      local problem = sim.problems:describe(
        failure and failure.error == halt.reason and failure or { error = halt.reason }
      )
      if not next(problem.files) then
        problem.headline = ("%s/pack.lua:1: %s"):format(halt.id, halt.reason)
      end
      standing[sim][halt.id] = problem
      sim.problems:add(problem)
      if halt.leaked then release(sim, halt.id) end
    end
  end
end

---@param sim alula.Simulation
---@param id string?
---@return alula.Problem? problem for which that pack is stopped
function halts.problem_of(sim, id)
  return standing[sim] and standing[sim][id]
end

---Call this before a file runs. A stopped pack gets another chance once it has been saved.
---@param sim alula.Simulation
---@param file alula.File
function halts.admit(sim, file)
  local id = file.pack.id
  local problem = halts.problem_of(sim, id)
  if problem then
    if not sim.staged_texts[file.name] and file.name:lower() ~= id .. "/main.lua" then return end
    standing[sim][id] = nil
    sim.problems:clear(function(other)
      return other == problem
    end)
  end
  watchdog.admit(sim.environments[id], id)
end

return halts
