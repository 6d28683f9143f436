-- What the loaded files have declared, arranged for looking up. It depends on the files alone, read
-- in the order of a fresh start, so no history of reloads can change it.

---@class alula.Entry
---@field type "require"|"handler"|"definition"|"wrap"|"adjustment"|"placement"|"amendment"|"description"
---@field name string
---@field origin? alula.Origin
---@field file? string
---@field pack? alula.Pack
---@field registry? string
---@field replaces? boolean it was defined under another pack's name
---@field is_spawned? boolean a placement that a handler made
---@field top_line? integer of a placement: the line of its file's top level that led to it
---@field unchanged? alula.Entry a placement as it was before level.change
---@field value? any

---@class alula.Registry
---@field names string[] "pack:name", in load order
---@field entries table<string, alula.Entry>
---@field namesakes table<string, string[]> the full names that share each bare name
---@field found table<table, table<string, alula.Entry>> remembers lookups, by who asked

---@class alula.Index
---@field reached table<string, true> the files that are part of the program
---@field handlers table<string, alula.Entry[]> by event
---@field wraps table<string, alula.Entry[]> by hook
---@field adjustments table<string, alula.Entry[]> by tunable
---@field registries table<string, alula.Registry>
---@field placements alula.Entry[]
---@field amendments alula.Entry[] of placements
---@field description? alula.Entry
---@field faults {entry: alula.Entry, earlier: alula.Entry?}[] defined twice, or replacing nothing
---@field unverified table<"wrap"|"adjustment", alula.Entry[]> whose targets are not yet checked
---@field private suspended table<any, true> entries to leave out
---@field private files table<string, alula.File>
---@field private root_numbers table<string, integer>
---@field private last_root integer the number of the last root that is loaded
local Index = {}
Index.__index = Index

---@param name string
---@return alula.Registry
function Index:registry(name)
  local registries = self.registries
  registries[name] = registries[name] or { names = {}, entries = {}, namesakes = {}, found = {} }
  return registries[name]
end

---@generic T
---@param lists table<string, T[]>
---@param key string
---@param item T
local function append(lists, key, item)
  lists[key] = lists[key] or {}
  table.insert(lists[key], item)
end

---@type table<string, fun(index: alula.Index, entry: alula.Entry)>
local ADD = {
  require = function(index, entry)
    index:add_file(entry.name)
  end,
  handler = function(index, entry)
    append(index.handlers, entry.name, entry)
  end,
  wrap = function(index, entry)
    append(index.wraps, entry.name, entry)
    append(index.unverified, "wrap", entry)
  end,
  adjustment = function(index, entry)
    append(index.adjustments, entry.name, entry)
    append(index.unverified, "adjustment", entry)
  end,
  placement = function(index, entry)
    table.insert(index.placements, entry)
  end,
  amendment = function(index, entry)
    table.insert(index.amendments, entry)
  end,
  description = function(index, entry)
    index.description = entry
  end,
  definition = function(index, entry)
    local registry = index:registry(entry.registry)
    local earlier = registry.entries[entry.name]
    if (earlier ~= nil) ~= (entry.replaces == true) then
      table.insert(index.faults, { entry = entry, earlier = earlier })
    end
    if not earlier then
      table.insert(registry.names, entry.name)
      append(registry.namesakes, entry.name:match(":(.*)$"), entry.name)
    end
    registry.entries[entry.name] = entry
    if next(registry.found) then registry.found = {} end
  end,
}

---@param entry alula.Entry
function Index:add_entry(entry)
  if not self.suspended[entry] then ADD[entry.type](self, entry) end
end

---@param name string
function Index:add_file(name)
  local file = self.files[name]
  if not file or self.reached[name] then return end
  self.reached[name] = true
  self.last_root = math.max(self.last_root, self.root_numbers[name] or 0)
  for _, entry in ipairs(file.entries) do
    self:add_entry(entry)
  end
end

---Whether what this running file declares next comes after everything that is indexed.
---@param file alula.File
---@return boolean
function Index:ends_with(file)
  if file.required_by then return self:ends_with(file.required_by) end
  return (self.root_numbers[file.name] or -1) >= self.last_root
end

---@param type "wrap"|"adjustment"
---@return alula.Entry[] entries that have been added since this was last asked
function Index:take_unverified(type)
  local entries = self.unverified[type] or {}
  self.unverified[type] = nil
  return entries
end

---@param files table<string, alula.File>
---@param roots string[] in load order
---@param suspended table<any, true>
---@return alula.Index
function Index.build(files, roots, suspended)
  local index = setmetatable({
    files = files,
    suspended = suspended,
    root_numbers = {},
    last_root = 0,
    reached = {},
    handlers = {},
    wraps = {},
    adjustments = {},
    registries = {},
    placements = {},
    amendments = {},
    faults = {},
    unverified = {},
  }, Index)
  for number, root in ipairs(roots) do
    index.root_numbers[root] = number
  end
  for _, root in ipairs(roots) do
    index:add_file(root)
  end
  return index
end

return Index
