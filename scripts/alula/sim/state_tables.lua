-- game.state: each pack's named tables.
local check = require "alula.check"
local order = require "alula.script.order"
local plain = require "alula.sim.plain"
local program = require "alula.script.program"
local snapshot = require "alula.sim.snapshot"

local state_tables = {}

---Where each table was declared.
---@type table<table, alula.Origin>
local origins = setmetatable({}, { __mode = "k" })

---Raises at the caller's line unless the table holds only plain data.
---@param values table
---@param name string
function state_tables.check_plain(values, name)
  local foreign = plain.find_foreign(values, name)[1]
  if foreign then check.fail("%s", foreign.message) end
end

---@param name string
---@return string
local function label(name)
  return ("game.state(%q)"):format(name)
end

---A new key is checked as it is assigned. Anything else is found by the next audit.
---@param name string
---@return table
local function new_table(name)
  return setmetatable({}, {
    __metatable = "state",
    __newindex = function(self, key, value)
      if value == nil then return end
      state_tables.check_plain({ [key] = value }, label(name))
      rawset(self, key, value)
    end,
  })
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param name string
---@param defaults table
---@return table
function state_tables.declare(sim, pack, name, defaults)
  defaults = plain.copy(defaults)
  state_tables.check_plain(defaults, label(name))
  local tables = sim.state.tables[pack.id]
  tables[name] = tables[name] or new_table(name)
  origins[tables[name]] = check.caller()

  local file = program.calling_file(sim)
  local notes = file and sim:notes_of(file.name) or {}
  local key = "defaults of " .. name
  plain.fill(tables[name], defaults, notes[key])
  notes[key] = snapshot.constant(defaults)
  return tables[name]
end

---@param sim alula.Simulation
---@param root table
---@param name string
---@param origin alula.Origin?
---@param faults string[]
local function remove_from(sim, root, name, origin, faults)
  for _, foreign in ipairs(plain.find_foreign(root, name)) do
    local value, at = foreign.holder and foreign.holder[foreign.key], origin
    local written = type(value) == "function" and debug.getinfo(value, "S")
    if written and sim.files[written.source:sub(2)] then
      at = { file = written.source:sub(2), line = written.linedefined }
    end
    if foreign.holder then rawset(foreign.holder, foreign.key, nil) end
    table.insert(faults, (at and ("%s:%d: "):format(at.file, at.line) or "") .. foreign.message)
  end
end

---Takes out whatever a snapshot or a reload could not carry.
---@param sim alula.Simulation
---@return string[] faults
function state_tables.remove_foreign(sim)
  local faults = {}
  for _, pack in ipairs(sim.packs) do
    for name, root in order.pairs(sim.state.tables[pack.id]) do
      remove_from(sim, root, label(name), origins[root], faults)
    end
  end
  for _, record in ipairs(sim.state.level and sim.state.level.layout.records or {}) do
    local object = record.object
    if next(object.state) then
      remove_from(sim, object.state, object.id .. ": state", record.kind.origin, faults)
    end
  end
  return faults
end

---@param sim alula.Simulation
function state_tables.audit(sim)
  for _, fault in ipairs(state_tables.remove_foreign(sim)) do
    sim.problems:add(sim.problems:describe { error = fault })
  end
end

return state_tables
