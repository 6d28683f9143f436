-- Snapshots of the whole simulation. Restoring refills the same tables and the same C objects, so
-- every local that points at one stays right.
local native = require "alula.native.state"

local snapshot = {}

---@class alula.Snapshot
---@field tables table<table, table> each table's contents
---@field objects table<userdata, userdata|false> each C object's saved copy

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

---@param sim alula.Simulation
---@return alula.Snapshot
function snapshot.take(sim)
  local tables, objects, queue = { [sim.files] = shallow_copy(sim.files) }, {}, {}
  ---@param value any
  local function include(value)
    local kind = type(value)
    if kind == "table" and not tables[value] and not constants[value] then
      tables[value] = shallow_copy(value)
      queue[#queue + 1] = value
    elseif kind == "userdata" and objects[value] == nil and native.serial(value) then
      local saved, links = native.save(value)
      objects[value] = saved or false
      if saved then tables[links] = shallow_copy(links) end
    end
  end

  for _, instance in ipairs(native.instances()) do
    include(instance)
  end
  include(sim.state)
  for _, t in ipairs(queue) do
    for key, value in next, t do
      include(key)
      include(value)
    end
  end
  return { tables = tables, objects = objects }
end

---@param sim alula.Simulation
---@param saved alula.Snapshot
function snapshot.restore(sim, saved)
  for t, contents in next, saved.tables do
    for key in next, t do
      if contents[key] == nil then t[key] = nil end
    end
    for key, value in next, contents do
      rawset(t, key, value)
    end
  end
  for object, copy in next, saved.objects do
    if copy then native.restore(object, copy) end
  end
  sim:forget_definitions()
end

return snapshot
