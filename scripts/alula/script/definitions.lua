-- Declares things, and finds what has been defined by its name.
local check = require "alula.base.check"

local definitions = {}

---Adds a declaration to the file that is loading.
---@param code alula.Code
---@param pack alula.Pack
---@param what string the function that was called
---@param entry alula.Entry
function definitions.declare(code, pack, what, entry)
  local file = code.loading
  if not file then
    check.fail("%s belongs at the top level of a file, where a reload can replace it", what)
    return
  end
  entry.pack, entry.file = pack, file.name
  -- Where another pack's helper declares it, the line to show is the one that called the helper.
  entry.origin = check.caller(file.pack.id) or { file = file.name, line = 1 }
  code:add_entry(file, entry)
end

---@param pack alula.Pack
---@param name string
---@return string name with its pack, as in "my_pack:flap"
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
  local namesakes = registry.namesakes[name]
  if not namesakes then return end
  for _, full_name in ipairs(namesakes) do
    if pack and pack.manifest.requires[full_name:match("^[^:]*")] then
      return registry.entries[full_name]
    end
  end
  return registry.entries[namesakes[1]]
end

---A bare name is the asking pack's own, else that of a pack it requires, else the first defined.
---@param code alula.Code
---@param registry_name string
---@param name string
---@param pack? alula.Pack
---@return alula.Entry?
function definitions.find(code, registry_name, name, pack)
  local registry = code:registry(registry_name)
  local asker = pack or registry
  registry.found[asker] = registry.found[asker] or {}
  local found = registry.found[asker]
  found[name] = found[name] or search(registry, name, pack)
  return found[name]
end

---@param code alula.Code
---@param registry string
---@return string[] names without their packs
function definitions.bare_names(code, registry)
  local names = {}
  for i, full_name in ipairs(code:registry(registry).names) do
    names[i] = full_name:match(":(.*)$")
  end
  return names
end

local MOST_LISTED = 16

---@param code alula.Code
---@param registry_name string
---@param name string
---@return string
local function explain_missing(code, registry_name, name)
  local label = registry_name:match("[^:]*$")
  local id = name:match("^([^:]*):")
  if id and not code.pack_by_id[id] then
    return ("there is no %s '%s': the pack %s is not loaded"):format(label, name, id)
  end
  local names = id and code:registry(registry_name).names
    or definitions.bare_names(code, registry_name)
  local listed = #names > 0
    and #names <= MOST_LISTED
    and "; there are " .. table.concat(names, ", ")
  return ("there is no %s '%s'%s%s"):format(label, name, check.suggest(name, names), listed or "")
end

---Like `find`, but raises where there is none.
---@param code alula.Code
---@param registry string
---@param name string
---@param pack? alula.Pack
---@param origin? alula.Origin
---@return alula.Entry
function definitions.get(code, registry, name, pack, origin)
  if type(name) ~= "string" then check.value(name, "string", "the name of the " .. registry) end
  local entry = definitions.find(code, registry, name, pack)
  if entry then return entry end
  return check.fail_at(origin or check.caller(), "%s", explain_missing(code, registry, name))
end

---Raises if a name is defined twice, or a wrap or a replacement has nothing to act on.
---@param code alula.Code
function definitions.verify(code)
  local index = code:index()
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
  for _, wrap in ipairs(index:take_unverified("wrap")) do
    definitions.get(code, "hook", wrap.name, nil, wrap.origin)
  end
end

return definitions
