-- Snapshots of the whole simulation. Restoring refills the same tables and the same C objects, so
-- every local that points at one stays right.
local native = require "alula.native.state"
local traversal = require "alula.sandbox.traversal"

local snapshot = {}

---@class alula.Snapshot
---@field tables table<table, table> each table's contents
---@field metatables table<table, table>
---@field objects table<table, userdata> the C objects that it saved, by their links; weak

local constants = setmetatable({}, { __mode = "k" })

---Marks a table that is replaced but never changed, so that snapshots need not look inside.
---@generic T
---@param t T
---@return T
function snapshot.constant(t)
  constants[t] = true
  return t
end

---@param t table
---@return table
local function shallow_copy(t)
  local copy = {}
  for key, value in next, t do
    copy[key] = value
  end
  return copy
end

-- A snapshot saves every instance, garbage included. If it kept that garbage alive, the next one
-- would save it again, for ever. So each object keeps its own saved copies, under this key of its
-- links, for as long as their snapshots last.
local SAVED = {}
local WEAK_KEYS, WEAK = { __mode = "k" }, { __mode = "kv" }

---@param taken alula.Snapshot
---@param object userdata
local function save_object(taken, object)
  local copy, links = native.save(object)
  if not copy then return end
  links[SAVED] = links[SAVED] or setmetatable({}, WEAK_KEYS)
  links[SAVED][taken] = { copy = copy, links = shallow_copy(links) }
  taken.objects[links] = object
end

---@param sim alula.Simulation
---@return alula.Snapshot
function snapshot.take(sim)
  traversal.release_all()
  local tables, seen, queue = { [sim.code.files] = shallow_copy(sim.code.files) }, {}, {}
  local metatables = {}
  for id in pairs(sim.code.globals) do
    local globals = sim.code.environments[id]
    tables[globals], metatables[globals] = shallow_copy(globals), debug.getmetatable(globals)
  end
  local taken = { tables = tables, metatables = metatables, objects = setmetatable({}, WEAK) }
  ---@param value any
  local function include(value)
    local kind = type(value)
    if kind == "table" and not tables[value] and not constants[value] then
      tables[value], metatables[value] = shallow_copy(value), debug.getmetatable(value)
      queue[#queue + 1] = value
    elseif kind == "userdata" and not seen[value] and native.serial(value) then
      seen[value] = true
      save_object(taken, value)
    end
  end

  for _, instance in next, shallow_copy(sim.code.context.instances) do
    include(instance)
  end
  include(sim.state)
  for _, t in ipairs(queue) do
    for key, value in next, t do
      include(key)
      include(value)
    end
  end
  return taken
end

---@param t table
---@param contents table
local function refill(t, contents)
  for key in next, t do
    if contents[key] == nil then t[key] = nil end
  end
  for key, value in next, contents do
    rawset(t, key, value)
  end
end

---@param sim alula.Simulation
---@param saved alula.Snapshot
function snapshot.restore(sim, saved)
  traversal.release_all()
  for t, contents in next, saved.tables do
    refill(t, contents)
    if saved.metatables[t] or native.table_kind(t) == "instance" then
      debug.setmetatable(t, saved.metatables[t])
    end
  end
  for id, names in pairs(sim.code.globals) do
    local globals = sim.code.environments[id]
    for name in pairs(saved.tables[globals] and {} or names) do
      rawset(globals, name, nil)
    end
  end
  for links, object in next, saved.objects do
    local kept = links[SAVED][saved]
    native.restore(object, kept.copy)
    refill(links, kept.links)
  end
  sim.code:forget_index()
end

return snapshot
