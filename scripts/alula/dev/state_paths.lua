-- The state as a designer browses it. A value is named by the keys that lead to it, since a rewind
-- or a new level may put another table in the place of one.
local inspect = require "alula.base.inspect"
local plain = require "alula.base.plain"
local view = require "alula.base.view"

local state_paths = {}

---@alias alula.StatePath any[] the name of a root, and then keys

local OBJECTS, PLAYERS, STORAGE = "Objects", "Players", " storage"
local MOST_SEARCHED = 200000

---@param sim alula.Simulation
---@param name string a pack's id for its game.state tables, or one of the names above
---@return table?
local function root(sim, name)
  local state = sim.state
  if name == OBJECTS then return state.level and state.level.objects end
  if name == PLAYERS then return state.players end
  local stored = not state.tables[name] and state.stored[name:sub(1, -#STORAGE - 1)]
  return stored and stored.storage or state.tables[name]
end

---@param sim alula.Simulation
---@return alula.Content[] roots that hold anything, with the last pack's first
function state_paths.roots(sim)
  local names, roots = {}, {}
  for _, pack in ipairs(sim.code.packs) do
    table.insert(names, 1, pack.id .. STORAGE)
    table.insert(names, 1, pack.id)
  end
  table.insert(names, OBJECTS)
  table.insert(names, PLAYERS)
  for _, name in ipairs(names) do
    local value = root(sim, name)
    if inspect.has_fields(value) then roots[#roots + 1] = { key = name, value = value } end
  end
  return roots
end

---@param sim alula.Simulation
---@param path alula.StatePath
---@return any
function state_paths.read(sim, path)
  local value = root(sim, path[1]) ---@type any
  for i = 2, #path do
    value = inspect.field(value, path[i])
  end
  return value
end

---@param path alula.StatePath
---@param key any
---@return alula.StatePath
function state_paths.extend(path, key)
  local longer = { unpack(path) }
  longer[#longer + 1] = key
  return longer
end

---@param path alula.StatePath
---@return string
function state_paths.text(path)
  local text = path[1]
  for i = 2, #path do
    text = plain.path_to(text, path[i])
  end
  return text
end

---@param sim alula.Simulation
---@param wanted table|userdata
---@return alula.StatePath? shortest nil if it is not in the state
function state_paths.find(sim, wanted)
  local queue, seen = state_paths.roots(sim), {}
  wanted = view.target(wanted)
  for _, field in ipairs(queue) do
    if rawequal(field.value, wanted) then
      local path, link = {}, field ---@type any[], any
      while link do
        table.insert(path, 1, link.key)
        link = link.parent
      end
      return path
    end
    for _, inner in
      ipairs(
        #queue < MOST_SEARCHED and type(field.value) == "table" and inspect.fields(field.value)
          or {}
      )
    do
      if inspect.has_fields(inner.value) and not seen[inner.value] then
        seen[inner.value] = true
        queue[#queue + 1] = { key = inner.key, value = inner.value, parent = field }
      end
    end
  end
end

return state_paths
