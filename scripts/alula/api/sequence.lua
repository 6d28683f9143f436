-- alula.sequence, as one pack sees it. scripts/types/sequence.lua describes each function.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local plain = require "alula.base.plain"
local properties = require "alula.api.properties"
local sequences = require "alula.sim.sequences"
local state_tables = require "alula.sim.state_tables"
local steps = require "alula.api.sequence_steps"

---@param sim alula.Simulation
---@param what string
local function check_in_tick(sim, what)
  sim:check_not_drawing(what)
  if sim.code.loading then check.fail("%s belongs in a handler", what) end
end

---@param sim alula.Simulation
---@param name string
---@return table
local function new_handle(sim, name)
  local handle = { name = name }

  function handle.start(self, data)
    if self ~= handle and getmetatable(self) == nil then
      check.fail("write sequence:start(), with a colon")
    end
    check_in_tick(sim, "sequence:start")
    data = plain.copy(check.value(data == nil and {} or data, "table", "sequence:start: the data"))
    state_tables.check_plain(data, "sequence:start: the data")
    sequences.start(sim, name, data)
  end

  function handle.skip()
    check_in_tick(sim, "sequence:skip")
    for _, run in ipairs(sequences.runs_of(sim, name)) do
      sequences.skip(sim, run)
    end
  end

  function handle.stop()
    check_in_tick(sim, "sequence:stop")
    for _, run in ipairs(sequences.runs_of(sim, name)) do
      run.ended = true
    end
  end

  return properties(handle, "a sequence", {
    running = function()
      return sequences.runs_of(sim, name)[1] ~= nil
    end,
  })
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return table
return function(sim, pack)
  local api = {}
  steps.add_to(api, sim, pack)

  function api.define(name, list)
    name = pack.id .. ":" .. check.value(name, "string", "sequence.define: the name")
    check.value(list, "table", "sequence.define: the list of steps")
    local value = steps.read(getmetatable(list) and { list } or list, "sequence.define")
    local entry = { type = "definition", registry = "sequence", name = name, value = value }
    definitions.declare(sim.code, pack, "sequence.define", entry)
    return new_handle(sim, name)
  end

  function api.line()
    local step = sequences.find(sim, "say")
    return step and step.line()
  end

  function api.view(alpha)
    check.value(alpha, "number", "sequence.view: alpha")
    local step, progress, run = sequences.find(sim, "camera")
    if not (step and progress and run) then return nil end
    return step.view(progress, run, sim.state.ticks - progress.began - 1 + alpha, alpha)
  end

  return properties(api, "alula.sequence", {})
end
