-- A pack that is a folder. Names match in any case, so that a pack works on every system.
local files = require "alula.files"
local manifest = require "alula.packs.manifest"
local order = require "alula.script.order"
local system = require "alula.native.system"

---@class alula.Pack
---@field id string
---@field manifest alula.Manifest
---@field root string
---@field folders string[] every folder of the pack, absolute
---@field private paths table<string, string> each file's real path, by its lower-case one
local Pack = {}
Pack.__index = Pack

local MOST_ENTRIES = 100000

---Hidden files, what archivers add, and editors' swap, lock and backup files.
---@param name string
---@return boolean
function Pack.ignores(name)
  return name:find("^[.#]") ~= nil or name:find("~$") ~= nil or name == "__MACOSX"
end

---Lists the pack's files again.
---@return string? problem
function Pack:scan()
  local paths, folders, prefixes, seen, entries = {}, { self.root }, { "" }, {}, 0
  local problem
  for i, folder in ipairs(folders) do
    for _, name in ipairs(system.list(folder) or {}) do
      entries = entries + 1
      if entries > MOST_ENTRIES then
        return ("%s holds over %d files; move out what it does not need"):format(
          self.root,
          MOST_ENTRIES
        )
      end
      local absolute, path = folder .. "/" .. name, prefixes[i] .. name
      local kind = not Pack.ignores(name) and system.kind(absolute)
      local twin = paths[path:lower()]
      if kind == "file" and twin then
        problem = ("%s: %s and %s differ only in case; rename one"):format(self.root, twin, path)
      elseif kind == "file" then
        paths[path:lower()] = path
      elseif kind == "folder" then
        -- A link can lead back to a folder above it.
        local resolved = system.resolve(absolute) or self.root
        if not seen[resolved] and resolved ~= self.root then
          seen[resolved] = true
          folders[#folders + 1], prefixes[#folders + 1] = absolute, path .. "/"
        end
      end
    end
  end
  self.paths, self.folders = paths, folders
  return problem
end

---@param path string
---@return string? path as the file is really spelt
function Pack:find(path)
  return self.paths[path:lower()]
end

---@param path string
---@return string? bytes
function Pack:read(path)
  local real = self:find(path)
  return real and (files.read(self.root .. "/" .. real))
end

---@param pattern string matched against lower-case paths
---@return string[] captures sorted
function Pack:matching(pattern)
  local captures = {}
  for path in order.pairs(self.paths) do
    captures[#captures + 1] = path:match(pattern)
  end
  return captures
end

---@return string[] names such as "emberwake:playground"
function Pack:levels()
  local names = self:matching("^levels/(.*)%.lua$")
  for i, name in ipairs(names) do
    names[i] = self.id .. ":" .. name
  end
  return names
end

---@return alula.Manifest?
---@return string? problem
function Pack:read_manifest()
  local label = (self.id or self.root:match("[^/]*$")) .. "/pack.lua"
  -- The watchdog lets code under alula/ run on, as the engine's.
  label = label:gsub("^alula/", "./alula/")
  return manifest.parse(self:read("pack.lua") or "", label)
end

---@param folder string
---@return boolean
local function has_manifest(folder)
  for _, name in ipairs(system.list(folder) or {}) do
    if name:lower() == "pack.lua" then return true end
  end
  return false
end

---@param folder string
---@return alula.Pack?
---@return string? problem
function Pack.open(folder)
  local root = system.kind(folder) == "folder" and system.resolve(folder)
  if not root then
    return nil, folder .. ": there is no such folder; a pack is a folder with a pack.lua"
  end
  if not has_manifest(root) then
    return nil,
      folder .. ': there is no pack.lua; add one: return { id = "my_pack", version = "1.0.0" }'
  end
  local pack = setmetatable({ root = root }, Pack)
  local problem = pack:scan()
  if problem then return nil, problem end
  local read
  read, problem = pack:read_manifest()
  if not read then return nil, problem end
  pack.id, pack.manifest = read.id, read
  return pack
end

return Pack
