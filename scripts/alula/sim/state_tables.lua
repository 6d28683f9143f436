-- game.state: each pack's named tables.
local check = require "alula.base.check"
local layout = require "alula.sim.layout"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local snapshot = require "alula.sim.snapshot"
local table_clear = require "table.clear"
local top_level = require "alula.script.top_level"
local traversal = require "alula.sandbox.traversal"

local state_tables = {}

---Where each table was declared.
---@type table<table, alula.Origin>
local origins = setmetatable({}, { __mode = "k" })

---Raises at the caller's line unless the table holds only what the state may.
---@param values table
---@param name string
---@param is_loading? any if given, any function passes: they are checked once the file has run
function state_tables.check_plain(values, name, is_loading)
  local foreign = plain.find_foreign(values, name, is_loading ~= nil)[1]
  if foreign then check.fail("%s", foreign.message) end
end

---@param name string
---@return string
local function label(name)
  return ("game.state(%q)"):format(name)
end

---A new key is checked as it is assigned. Anything else is found by the next audit.
---@param code alula.Code
---@param name string
---@return table
local function new_table(code, name)
  return setmetatable({}, {
    __metatable = "state",
    __newindex = function(self, key, value)
      if value == nil then return end
      state_tables.check_plain({ [key] = value }, label(name), code.loading)
      rawset(self, key, value)
    end,
  })
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param name string
---@param defaults table
---@param lasts_a_level? boolean
---@return table
function state_tables.declare(sim, pack, name, defaults, lasts_a_level)
  defaults = plain.copy(defaults)
  state_tables.check_plain(defaults, label(name), sim.code.loading)
  local tables = sim.state.tables[pack.id]
  tables[name] = tables[name] or new_table(sim.code, name)
  origins[tables[name]] = check.caller()

  local file = sim.code:calling_file()
  local notes = file and sim:notes_of(file.name) or {}
  local key = "defaults of " .. name
  traversal.release_all()
  plain.fill(tables[name], defaults, notes[key])
  notes[key] = snapshot.constant(defaults)
  if lasts_a_level then sim.state.level_defaults[tables[name]] = notes[key] end
  return tables[name]
end

---Puts each table of game.level_state back to its defaults.
---@param sim alula.Simulation
function state_tables.begin_level(sim)
  traversal.release_all()
  for root, defaults in pairs(sim.state.level_defaults) do
    table_clear(root)
    plain.fill(root, plain.copy(defaults))
  end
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
    if written and sim.code.files[written.source:sub(2)] then
      at = { file = written.source:sub(2), line = written.linedefined }
    end
    if foreign.holder then rawset(foreign.holder, foreign.key, nil) end
    table.insert(faults, check.place_of(at) .. foreign.message)
  end
end

---Visits each table of state that scripts fill: those of game.state, each object's and each sequence's.
---@param sim alula.Simulation
---@param visit fun(root: table, name: string, pack: alula.Pack, origin: alula.Origin?)
function state_tables.each(sim, visit)
  for _, pack in ipairs(sim.code.packs) do
    for name, root in order.pairs(sim.state.tables[pack.id]) do
      visit(root, label(name), pack, origins[root])
    end
  end
  for _, record in ipairs(layout.records(sim.state.level)) do
    local object, kind = record.object, record.kind
    if next(object.state) then
      visit(object.state, object.id .. ": state", kind.pack, kind.origin)
    end
  end
  for i, run in ipairs(sim.state.sequences) do
    local entry = next(run.data) and sim.code:registry("sequence").entries[run.name]
    if entry then
      visit(run.data, ("%s, run %d: data"):format(run.name, i), entry.pack, entry.origin)
    end
  end
end

---Gives the state the new classes and functions of the files that have run again.
---@param sim alula.Simulation
---@param earlier table<string, alula.File>
function state_tables.upgrade(sim, earlier)
  local replacements, roots = top_level.replacements(earlier, sim.code.files), {}
  if not next(replacements) then return end
  state_tables.each(sim, function(root)
    roots[#roots + 1] = root
  end)
  roots[#roots + 1] = sim.state.timers.by_id
  roots[#roots + 1] = sim.state.sequences
  top_level.replace_in(roots, replacements)
end

---Takes out whatever a snapshot or a reload could not carry.
---@param sim alula.Simulation
---@return string[] faults
function state_tables.remove_foreign(sim)
  local faults = {}
  state_tables.each(sim, function(root, name, _, origin)
    remove_from(sim, root, name, origin, faults)
  end)
  return faults
end

---Drops all that one pack holds in the state, after it has run out of memory.
---@param sim alula.Simulation
---@param id string
function state_tables.release(sim, id)
  local state = sim.state
  for name, file in pairs(sim.code.files) do
    if file.pack.id == id then state.notes[name] = nil end
  end
  for _, root in pairs(state.tables[id]) do
    table_clear(root)
  end
  for _, record in ipairs(layout.records(state.level)) do
    if record.kind.pack.id == id then record.object.state = plain.clone(record.kind.value.state) end
  end
  for _, run in ipairs(state.sequences) do
    if run.name:match("^[^:]*") == id then
      run.data, run.ended = {}, true
    end
  end
  for _, timer in pairs(state.timers.by_id) do
    if timer.event:match("^[^:]*") == id then timer.data = nil end
  end
end

---@param sim alula.Simulation
function state_tables.audit(sim)
  for _, fault in ipairs(state_tables.remove_foreign(sim)) do
    sim.code.problems:add(sim.code.problems:describe { error = fault })
  end
end

return state_tables
