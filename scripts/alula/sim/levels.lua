-- Starting and ending levels.
local audio = require "alula.native.audio"
local check = require "alula.base.check"
local dry_run = require "alula.sim.dry_run"
local events = require "alula.sim.events"
local layout = require "alula.sim.layout"
local object = require "alula.sim.object"
local physics = require "alula.physics"
local plain = require "alula.base.plain"
local plain_text = require "alula.base.plain_text"
local program = require "alula.script.program"
local snapshot = require "alula.sim.snapshot"
local state_tables = require "alula.sim.state_tables"
local storage = require "alula.sim.storage"
local transaction = require "alula.sim.transaction"
local tuning = require "alula.sim.tuning"
local watchdog = require "alula.native.watchdog"

local levels = {}

---@class alula.Level
---@field name string
---@field file string
---@field data any what level.start was given
---@field began {ticks: integer, random: table<string, alula.Stream>} what a shared run starts from
---@field ticks integer
---@field world alula.World
---@field objects table<string, alula.Object>
---@field layout alula.Layout
---@field removed table<string, true> placed objects that a script has removed, by id
---@field spawned integer how many spawned objects there are
---@field last_spawn integer numbers their ids

---@param packs alula.Pack[]
---@return string[] names
function levels.names(packs)
  local names = {}
  for _, pack in ipairs(packs) do
    for _, name in ipairs(pack:levels()) do
      table.insert(names, name)
    end
  end
  return names
end

---@param packs alula.Pack[]
---@param name string "PACK:NAME"
---@return string? file
---@return string? problem
function levels.find(packs, name)
  local id, bare = name:match("^([^:]*):(.*)$")
  for _, pack in ipairs(packs) do
    local path = pack.id == id and pack:find("levels/" .. bare .. ".lua")
    if path then return id .. "/" .. path end
  end
  local names = levels.names(packs)
  local listed = #names > 0 and "the levels are " .. table.concat(names, ", ") or "no pack has any"
  return nil, ("there is no level '%s'%s; %s"):format(name, check.suggest(name, names), listed)
end

---Only a level's own file knows its title, so that is run, and then undone.
---@param sim alula.Simulation
---@param file string
---@return string|false
function levels.title_in(sim, file)
  local cache, key = sim.code.cache, "title of " .. file
  if cache[key] ~= nil then return cache[key] end
  local drawing, loaded, result = sim.drawing, false, nil
  dry_run.and_undo(sim, function()
    sim.drawing = false
    loaded, result = watchdog.load(program.load, sim.code, file)
  end)
  sim.drawing, cache[key] = drawing, false
  for _, entry in ipairs(loaded and result and result.entries or {}) do
    if entry.type == "description" then cache[key] = entry.value.title end
  end
  return cache[key]
end

---@param owned alula.Timer|alula.Change
---@return boolean?
local function is_in_level(owned)
  return owned.in_level
end

---@param sim alula.Simulation
local function finish(sim)
  local level = sim.state.level
  if not level then return end
  events.fire(sim, "level_end", level.name)
  for _, record in ipairs(layout.records(level)) do
    object.remove(record.object, level)
  end
  sim.state.level, sim.state.views = nil, 1
  events.cancel_all(sim, is_in_level)
  for _, run in ipairs(sim.state.sequences) do
    if run.in_level then run.ended = true end
  end
  tuning.drop(sim, is_in_level)
  transaction.unload_unreached(sim)
  tuning.verify(sim)
end

---@param data any
---@param what string
---@return table? copy
function levels.check_data(data, what)
  if data == nil then return end
  data = plain.copy(check.value(data, "table", what))
  local _, problem = plain_text.write(data, what)
  if problem then check.fail("%s", problem) end
  return data
end

---If the new level fails to load, the old one plays on.
---@param sim alula.Simulation
---@param name string
---@param data? any
---@return boolean started
function levels.start(sim, name, data)
  sim.code.problems:resume_all()
  local ends_one = sim.state.level ~= nil
  ---@return string[] roots
  local function begin()
    local file, missing = levels.find(sim.code.packs, name)
    if not file then error(missing, 0) end
    finish(sim)
    state_tables.begin_level(sim)
    local level = { name = name:lower(), file = file, ticks = 0, world = physics.world() }
    level.data = data
    level.began =
      snapshot.constant { ticks = sim.state.ticks, random = plain.copy(sim.state.random) }
    level.objects, level.layout, level.removed = {}, layout.new(), {}
    level.spawned, level.last_spawn = 0, 0
    sim.state.level = level
    sim.code:forget_index()
    return { file }
  end
  local problem = transaction.run(sim, begin)
  -- A pack that has broken one of the level's kinds must not keep the level from starting.
  while problem and problem.replacement do
    sim.code.problems:add(problem, problem.replacement)
    problem = transaction.run(sim, begin)
  end
  if problem then
    sim.code.problems:add(problem)
    return false
  end
  if ends_one then
    storage.save_all(sim)
    if sim.host:is_heard() then audio.stop_all() end
  end
  events.fire(sim, "level_start", sim.state.level.name)
  return true
end

return levels
