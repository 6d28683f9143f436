-- Tunables, and the adjustments that packs make to them.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local order = require "alula.base.order"
local preferences = require "alula.saves.preferences"
local program = require "alula.script.program"

local tuning = {}

---@class alula.Change
---@field id string|integer
---@field target string
---@field file string
---@field set? any
---@field add? number
---@field times? number
---@field in_level? boolean it ends with the level

---@param value any
---@param changes alula.Change[]
---@param limits {min: number?, max: number?}
---@return any
local function combine(value, changes, limits)
  for _, change in ipairs(changes) do
    if type(change.set) == type(value) then value = change.set end
  end
  if type(value) ~= "number" then return value end
  for _, change in ipairs(changes) do
    value = value + (change.add or 0)
  end
  for _, change in ipairs(changes) do
    value = value * (change.times or 1)
  end
  return math.min(math.max(value, limits.min or -math.huge), limits.max or math.huge)
end

---@param sim alula.Simulation
---@param name string
---@return any
function tuning.value(sim, name)
  local value = sim.tuned[name]
  if value ~= nil then return value end
  local tunable = definitions.get(sim.code, "tunable", name).value
  value = sim.state.overrides[name]
  if value == nil or preferences.check(tunable, value) then value = tunable.default end
  value = combine(value, tuning.changes_to(sim, name), tunable)
  sim.tuned[name] = value
  return value
end

---@param sim alula.Simulation
---@param change alula.Change
---@param origin? alula.Origin
local function check_change(sim, change, origin)
  local kind = type(definitions.get(sim.code, "tunable", change.target, nil, origin).value.default)
  if change.set ~= nil then
    check.value(change.set, kind --[[@as alula.TypeName]], change.target .. ": set", origin)
  end
  if kind ~= "number" and (change.add or change.times) then
    check.fail_at(
      origin or check.caller(),
      "%s is a %s, so it can only be set",
      change.target,
      kind
    )
  end
end

---Raises if an adjustment that a file has declared does not suit its tunable.
---@param sim alula.Simulation
function tuning.verify(sim)
  for _, entry in ipairs(sim.code:index():take_unverified("adjustment")) do
    check_change(sim, entry.value, entry.origin)
  end
end

---Forgets the withdrawal of each adjustment that no file declares any more.
---@param sim alula.Simulation
function tuning.forget_withdrawn(sim)
  local declared = {}
  for _, entries in pairs(sim.code:index().adjustments) do
    for _, entry in ipairs(entries) do
      declared[entry.value.id] = true
    end
  end
  for id in pairs(sim.state.withdrawn) do
    if not declared[id] then sim.state.withdrawn[id] = nil end
  end
end

---@param sim alula.Simulation
---@param name string
---@return alula.Change[] changes in force, in the order in which they apply
function tuning.changes_to(sim, name)
  local changes = {}
  for _, entry in ipairs(sim.code:index().adjustments[name] or {}) do
    if not sim.state.withdrawn[entry.value.id] then table.insert(changes, entry.value) end
  end
  for _, change in ipairs(sim.state.adjustments) do
    if change.target == name then table.insert(changes, change) end
  end
  return changes
end

---@param sim alula.Simulation
---@param id string
---@return string[] ids of the other packs that adjust, wrap or replace something of this one's
function tuning.adjusters(sim, id)
  local index, found = sim.code:index(), {}
  ---@param name string
  ---@param file string
  local function note(name, file)
    local by = file:match("^[^/]*")
    if name:match("^[^:]*") == id and by ~= id then found[by] = true end
  end
  for _, name in ipairs(index:registry("tunable").names) do
    for _, change in ipairs(name:match("^[^:]*") == id and tuning.changes_to(sim, name) or {}) do
      note(name, change.file)
    end
  end
  for name, wraps in pairs(index.wraps) do
    for _, wrap in ipairs(wraps) do
      note(name, wrap.file)
    end
  end
  for _, registry in pairs(index.registries) do
    for name, entry in pairs(registry.entries) do
      note(name, entry.file)
    end
  end
  return order.keys(found)
end

---Removes adjustments that were made while the game ran.
---@param sim alula.Simulation
---@param is_dropped fun(change: alula.Change): boolean?
function tuning.drop(sim, is_dropped)
  local changes = sim.state.adjustments
  for i = #changes, 1, -1 do
    if is_dropped(changes[i]) then table.remove(changes, i) end
  end
  sim.tuned = {}
end

---@param sim alula.Simulation
---@param id string|integer
---@return alula.Adjustment
local function new_handle(sim, id)
  local methods = {}
  function methods.remove()
    sim:check_not_drawing("adjustment:remove")
    if type(id) == "string" then sim.state.withdrawn[id] = true end
    tuning.drop(sim, function(change)
      return change.id == id
    end)
  end
  return order.register(
    setmetatable({ id = id }, { __index = methods, __metatable = "adjustment" })
  )
end

---At the top level of a file an adjustment is a definition. In a handler it is state.
---@param sim alula.Simulation
---@param pack alula.Pack
---@param change alula.Change
---@return alula.Adjustment
function tuning.adjust(sim, pack, change)
  local file = sim.code:calling_file()
  change.file = file and file.name or sim.code:main_of(pack) or ""
  if sim.code.loading then
    change.id = program.key_in(sim.code.loading, change.file .. " adjusts " .. change.target)
    definitions.declare(
      sim.code,
      pack,
      "game.adjust",
      { type = "adjustment", name = change.target, value = change }
    )
  else
    sim:check_not_drawing("game.adjust")
    check_change(sim, change)
    change.id, change.in_level = sim:new_id(), sim.state.level ~= nil
    table.insert(sim.state.adjustments, change)
    sim.tuned = {}
  end
  return new_handle(sim, change.id)
end

return tuning
