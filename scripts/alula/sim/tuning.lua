-- Tunables, and the adjustments that packs make to them.
local check = require "alula.base.check"
local definitions = require "alula.script.definitions"
local guard = require "alula.script.guard"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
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
---@field merged? integer how many adjustments it stands for, if more than one

-- Past this many that handlers have made to one tunable, the oldest are merged.
local MOST_SEPARATE = 100

-- Sums and products stop here, so that no infinity or NaN can come of them.
local HUGE = 1e300

---Where each adjustment was made. It is no part of the state, since an edit moves it.
---@type table<alula.Change, alula.Origin>
local origins = setmetatable({}, { __mode = "k" })

---@param value number
---@return number
local function saturate(value)
  return math.min(math.max(value, -HUGE), HUGE)
end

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
    value = saturate(value + (change.add or 0))
  end
  for _, change in ipairs(changes) do
    value = saturate(value * (change.times or 1))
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
  local tunable = definitions.get(sim.code, "tunable", change.target, nil, origin).value
  local kind = type(tunable.default)
  if change.set ~= nil then
    check.value(change.set, kind --[[@as alula.TypeName]], change.target .. ": set", origin)
    local wanted = tunable.choices and preferences.check(tunable, change.set)
    if wanted then
      local message = "%s: set must be %s, not '%s'"
      check.fail_at(origin or check.caller(), message, change.target, wanted, change.set)
    end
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
  local changes, suspended = {}, sim.code.problems.suspended
  for _, entry in ipairs(sim.code:index().adjustments[name] or {}) do
    local change = entry.value
    if not (sim.state.withdrawn[change.id] or suspended[change]) then
      table.insert(changes, change)
    end
  end
  for _, change in ipairs(sim.state.adjustments[name] or {}) do
    if not suspended[change] then table.insert(changes, change) end
  end
  return changes
end

---Reports and suspends the adjustments that make a computation fail.
---@param sim alula.Simulation
---@param compute function
---@return boolean found false if it fails with none of them
local function suspend_culprits(sim, compute)
  local problems, suspects = sim.code.problems, {}
  ---@return boolean finished
  ---@return alula.Failure failure
  local function try()
    sim.tuned = {}
    return guard.try(compute)
  end
  -- The tunables that it reads are those that it leaves in the cache.
  try()
  for _, name in ipairs(order.keys(sim.tuned)) do
    for _, change in ipairs(tuning.changes_to(sim, name)) do
      suspects[#suspects + 1], problems.suspended[change] = change, true
    end
  end
  local works_without = suspects[1] ~= nil and try()
  for _, change in ipairs(suspects) do
    problems.suspended[change] = nil
    local finished, failure = true, nil
    if works_without then
      finished, failure = try()
    end
    if not finished and failure then
      local origin, cause = origins[change], check.without_place(failure.error)
      local message = ("%s:%d: this adjustment of %s is ignored, because %s"):format(
        origin.file,
        origin.line,
        change.target,
        cause
      )
      problems:add(problems:describe { error = message }, change)
    end
  end
  sim.tuned = {}
  return works_without
end

---Runs the function of a `game.tuned`, without any adjustment that makes it fail.
---@param sim alula.Simulation
---@param compute fun(): any
---@return any
function tuning.compute(sim, compute)
  local finished, result = guard.try(compute)
  if finished then return result end
  if not suspend_culprits(sim, compute) then guard.pass_on(result) end
  return compute()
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
  for name, changes in pairs(sim.state.adjustments) do
    for i = #changes, 1, -1 do
      if is_dropped(changes[i]) then table.remove(changes, i) end
    end
    if not changes[1] then sim.state.adjustments[name] = nil end
  end
  sim.tuned = {}
end

---Merges the oldest two adjustments that end together, so that a handler which adjusts in every
---tick costs no more as time passes.
---@param changes alula.Change[]
local function merge_oldest(changes)
  for i, older in ipairs(changes) do
    for j = i + 1, #changes do
      local newer = changes[j]
      if older.file == newer.file and older.in_level == newer.in_level then
        if newer.set == nil then newer.set = older.set end
        newer.add = older.add and saturate(older.add + (newer.add or 0)) or newer.add
        newer.times = older.times and saturate(older.times * (newer.times or 1)) or newer.times
        newer.merged = (older.merged or 1) + (newer.merged or 1)
        table.remove(changes, i)
        return
      end
    end
  end
end

---@param sim alula.Simulation
---@param made alula.Change as it was made
local function take_back(sim, made)
  local changes = sim.state.adjustments[made.target] or {}
  for i, change in ipairs(changes) do
    local ends_with_it = change.file == made.file and change.in_level == made.in_level
    if change.id == made.id or change.merged and ends_with_it and change.id > made.id then
      if (change.merged or 1) == 1 then
        table.remove(changes, i)
        if not changes[1] then sim.state.adjustments[made.target] = nil end
      else
        change.merged = change.merged - 1
        change.add = change.add and saturate(change.add - (made.add or 0))
        change.times = change.times
          and saturate(change.times / (made.times ~= 0 and made.times or 1))
      end
      return
    end
  end
end

---@param sim alula.Simulation
---@param made alula.Change
---@return alula.Adjustment
local function new_handle(sim, made)
  local handle, methods, level = { id = made.id }, {}, sim.state.level
  function methods.remove()
    sim:check_not_drawing("adjustment:remove")
    if type(made.id) == "string" then
      sim.state.withdrawn[made.id] = true
    elseif not handle.removed and (not made.in_level or level == sim.state.level) then
      take_back(sim, made)
      -- A rewind forgets this, as long as the handle is kept in the state.
      handle.removed = true
    end
    sim.tuned = {}
  end
  return order.register(setmetatable(handle, { __index = methods, __metatable = "adjustment" }))
end

---At the top level of a file an adjustment is a definition. In a handler it is state.
---@param sim alula.Simulation
---@param pack alula.Pack
---@param change alula.Change
---@return alula.Adjustment
function tuning.adjust(sim, pack, change)
  local file = sim.code:calling_file()
  change.file = file and file.name or sim.code:main_of(pack) or ""
  origins[change] = check.caller() or { file = change.file, line = 1 }
  if sim.code.loading then
    change.id = program.key_in(sim.code.loading, change.file .. " adjusts " .. change.target)
    local entry = { type = "adjustment", name = change.target, value = change }
    definitions.declare(sim.code, pack, "game.adjust", entry)
  else
    sim:check_not_drawing("game.adjust")
    check_change(sim, change)
    change.id, change.in_level = sim:new_id(), sim.state.level ~= nil
    local changes = sim.state.adjustments[change.target] or {}
    sim.state.adjustments[change.target] = changes
    if #changes >= MOST_SEPARATE then merge_oldest(changes) end
    table.insert(changes, change)
    -- Making every tuned value again is what costs, and a repeated `set` changes none.
    local before = sim.tuned[change.target]
    sim.tuned[change.target] = nil
    if tuning.value(sim, change.target) ~= before then sim.tuned = {} end
  end
  return new_handle(sim, plain.copy(change))
end

return tuning
