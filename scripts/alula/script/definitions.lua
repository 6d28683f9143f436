-- What the loaded files have declared. The index is derived from the files alone, in the order of a
-- fresh start, so no history of reloads can change it.
local check = require "alula.check"
local order = require "alula.script.order"
local program = require "alula.script.program"

local definitions = {}

---@class alula.Entry
---@field type "require"|"handler"|"definition"|"wrap"|"adjustment"|"placement"|"description"
---@field name string
---@field origin? alula.Origin
---@field file? string
---@field pack? alula.Pack
---@field registry? string
---@field replaces? boolean it was defined under another pack's name
---@field value? any

---@class alula.Registry
---@field names string[] "pack:name", in load order
---@field entries table<string, alula.Entry>
---@field found table<alula.Pack, table<string, alula.Entry>> remembers `find`

---@class alula.Index
---@field reached table<string, true> the files that are part of the program
---@field handlers table<string, alula.Entry[]>
---@field wraps table<string, alula.Entry[]>
---@field registries table<string, alula.Registry>
---@field adjustments alula.Entry[]
---@field placements alula.Entry[]
---@field description? alula.Entry
---@field faults {entry: alula.Entry, earlier: alula.Entry?}[] defined twice, or replacing nothing

---Adds a declaration to the file that is loading.
---@param sim alula.Simulation
---@param pack alula.Pack
---@param what string the function that was called
---@param entry alula.Entry
function definitions.declare(sim, pack, what, entry)
  local file = sim.loading
  if not file then
    check.fail("%s belongs at the top level of a file, where a reload can replace it", what)
    return
  end
  entry.pack, entry.file = pack, file.name
  entry.origin = check.caller() or { file = file.name, line = 1 }
  table.insert(file.entries, entry)
  sim:forget_definitions()
end

---@param index alula.Index
---@param name string
---@return alula.Registry
function definitions.registry(index, name)
  index.registries[name] = index.registries[name] or { names = {}, entries = {}, found = {} }
  return index.registries[name]
end

---@param lists table<string, alula.Entry[]>
---@param entry alula.Entry
local function append(lists, entry)
  lists[entry.name] = lists[entry.name] or {}
  table.insert(lists[entry.name], entry)
end

---@type table<string, fun(index: alula.Index, entry: alula.Entry)>
local ADD = {
  handler = function(index, entry)
    append(index.handlers, entry)
  end,
  wrap = function(index, entry)
    append(index.wraps, entry)
  end,
  adjustment = function(index, entry)
    table.insert(index.adjustments, entry)
  end,
  placement = function(index, entry)
    table.insert(index.placements, entry)
  end,
  description = function(index, entry)
    index.description = entry
  end,
  definition = function(index, entry)
    local registry = definitions.registry(index, entry.registry)
    local earlier = registry.entries[entry.name]
    if (earlier ~= nil) ~= (entry.replaces == true) then
      table.insert(index.faults, { entry = entry, earlier = earlier })
    end
    if not earlier then table.insert(registry.names, entry.name) end
    registry.entries[entry.name] = entry
  end,
}

---@param sim alula.Simulation
---@return alula.Index
function definitions.build_index(sim)
  local index = { reached = {}, handlers = {}, wraps = {}, registries = {} }
  index.adjustments, index.placements, index.faults = {}, {}, {}
  ---@param name string
  local function visit(name)
    local file = sim.files[name]
    if not file or index.reached[name] then return end
    index.reached[name] = true
    for _, entry in ipairs(file.entries) do
      if entry.type == "require" then
        visit(entry.name)
      else
        ADD[entry.type](index, entry)
      end
    end
  end
  for _, root in ipairs(program.roots(sim)) do
    visit(root)
  end
  return index
end

---@param pack alula.Pack
---@param name string
---@return string name with its pack, as in "emberwake:flap"
function definitions.qualify(pack, name)
  return name:find(":", 1, true) and name or pack.id .. ":" .. name
end

---@param registry alula.Registry
---@param name string
---@param pack? alula.Pack
---@return alula.Entry?
local function search(registry, name, pack)
  local exact = registry.entries[pack and definitions.qualify(pack, name) or name]
  if exact then return exact end
  local first
  for _, full_name in ipairs(registry.names) do
    local id, bare = full_name:match("^([^:]*):(.*)$")
    if bare == name then
      if not pack or pack.manifest.requires[id] then return registry.entries[full_name] end
      first = first or registry.entries[full_name]
    end
  end
  return first
end

---A bare name is the asking pack's own, else that of a pack it requires, else the first defined.
---@param sim alula.Simulation
---@param registry_name string
---@param name string
---@param pack? alula.Pack
---@return alula.Entry?
function definitions.find(sim, registry_name, name, pack)
  local registry = definitions.registry(sim:index(), registry_name)
  local asker = pack or registry
  registry.found[asker] = registry.found[asker] or {}
  local found = registry.found[asker]
  found[name] = found[name] or search(registry, name, pack)
  return found[name]
end

---@param sim alula.Simulation
---@param registry string
---@return string[] names without their packs
function definitions.bare_names(sim, registry)
  local names = {}
  for i, full_name in ipairs(definitions.registry(sim:index(), registry).names) do
    names[i] = full_name:match(":(.*)$")
  end
  return names
end

local MOST_LISTED = 16

---@param sim alula.Simulation
---@param registry_name string
---@param name string
---@return string
local function explain_missing(sim, registry_name, name)
  local label = registry_name:match("[^:]*$")
  local id = name:match("^([^:]*):")
  if id and not sim.pack_by_id[id] then
    return ("there is no %s '%s': the pack %s is not loaded"):format(label, name, id)
  end
  local names = id and definitions.registry(sim:index(), registry_name).names
    or definitions.bare_names(sim, registry_name)
  local listed = #names > 0
    and #names <= MOST_LISTED
    and "; there are " .. table.concat(names, ", ")
  return ("there is no %s '%s'%s%s"):format(label, name, check.suggest(name, names), listed or "")
end

---Like `find`, but raises where there is none.
---@param sim alula.Simulation
---@param registry string
---@param name string
---@param pack? alula.Pack
---@param origin? alula.Origin
---@return alula.Entry
function definitions.get(sim, registry, name, pack, origin)
  if type(name) ~= "string" then check.value(name, "string", "the name of the " .. registry) end
  local entry = definitions.find(sim, registry, name, pack)
  if entry then return entry end
  return check.fail_at(origin or check.caller(), "%s", explain_missing(sim, registry, name))
end

---Raises if a name is defined twice, or a wrap or a replacement has nothing to act on.
---@param sim alula.Simulation
function definitions.verify(sim)
  local index = sim:index()
  for _, fault in ipairs(index.faults) do
    local entry, at = fault.entry, fault.earlier and fault.earlier.origin
    local label = entry.registry:match("[^:]*$")
    if at then
      check.fail_at(
        entry.origin,
        "the %s '%s' is already defined at %s:%d",
        label,
        entry.name,
        at.file,
        at.line
      )
    end
    check.fail_at(entry.origin, "there is no %s '%s' to replace", label, entry.name)
  end
  for name, wraps in order.pairs(index.wraps) do
    definitions.get(sim, "hook", name, nil, wraps[1].origin)
  end
end

return definitions
