-- A pack, whether a folder or a zip. Names match in any case, so that it works on every system.
local Folder = require "alula.packs.folder"
local Zip = require "alula.packs.zip"
local manifest = require "alula.packs.manifest"
local order = require "alula.base.order"
local printable = require "alula.base.printable"
local state = require "alula.native.state"
local system = require "alula.native.system"

---Where a pack's files are kept.
---@class alula.PackStore
---@field root string
---@field list fun(self: alula.PackStore): table<string, string>, string[], string?
---@field read fun(self: alula.PackStore, path: string): string?, string?

---@class alula.Pack
---@field id string
---@field manifest alula.Manifest
---@field root string its folder or its zip, absolute
---@field folders string[] every folder of the pack, absolute; a zip has none
---@field drafts table<string, string> the editor's unsaved texts, which `read` gives in place of the files
---@field private store alula.PackStore
---@field private matches table<string, string[]> remembers `matching`
---@field private paths table<string, string> each file's real path, by its lower-case one
local Pack = {}
Pack.__index = Pack

---Lists the pack's files again.
---@return string? problem
function Pack:scan()
  local problem
  self.paths, self.folders, problem = self.store:list()
  self.matches = {}
  return problem
end

---@param path string
---@return string? path as the file is really spelt
function Pack:find(path)
  return self.paths[path:lower()]
end

---@param path string
---@return string? bytes
---@return string? problem if it is there, but cannot be read
function Pack:read(path)
  local real = self:find(path)
  if self.drafts[real] then return self.drafts[real] end
  if real then return self.store:read(real) end
  return nil
end

---@param pattern string matched against lower-case paths
---@return string[] captures sorted
function Pack:matching(pattern)
  local captures = self.matches[pattern]
  if not captures then
    captures = {}
    for path in order.pairs(self.paths) do
      captures[#captures + 1] = path:match(pattern)
    end
    self.matches[pattern] = captures
  end
  return table.move(captures, 1, #captures, 1, {})
end

---@return string[] names such as "my_pack:valley"
function Pack:levels()
  local names = self:matching("^levels/(.*)%.lua$")
  for i, name in ipairs(names) do
    names[i] = self.id .. ":" .. name
  end
  return names
end

---A digest of its files' names and bytes, which a folder and its zip share. It reads every file.
---@return string digest
---@return string? problem if a file cannot be read
function Pack:hash()
  local digest, first_problem = "", nil
  for _, path in order.pairs(self.paths) do
    local bytes, problem = self:read(path)
    digest, first_problem = state.digest { digest, path, bytes or false }, first_problem or problem
  end
  return digest, first_problem
end

---What messages call the pack: its id or, until that is known, its folder or zip.
---@return string
function Pack:label()
  local label = self.id or self.root:match("[^/]*$")
  -- The watchdog takes a file named alula/... for the engine's, and would never stop it.
  return label == "alula" and "./alula" or label
end

---@return alula.Manifest?
---@return string? problems one on each line
---@return alula.Manifest? salvaged
function Pack:read_manifest()
  local text, problem = self:read("pack.lua")
  if problem then return nil, self.root .. ": " .. problem end
  return manifest.parse(text or "", self:label() .. "/pack.lua")
end

local NO_MANIFEST = 'there is no pack.lua; add one: return { id = "my_pack", version = "1.0.0" }'

---Finds the files, and leaves the manifest unread.
---@param path string a folder or a zip
---@return alula.Pack?
---@return string? problem
function Pack.list(path)
  local kind = system.kind(path)
  if not kind then return nil, path .. ": there is no such folder or zip" end
  local store, problem = (kind == "folder" and Folder or Zip).open(path)
  local pack = store and setmetatable({ root = store.root, store = store, drafts = {} }, Pack)
  if pack then problem = pack:scan() end
  if pack and not problem then return pack end
  return nil, printable.line(("%s: %s"):format(path, problem or NO_MANIFEST))
end

---@param path string a folder or a zip
---@return alula.Pack?
---@return string? problem
function Pack.open(path)
  local pack, problem = Pack.list(path)
  if not pack then return nil, problem end
  local read
  read, problem = pack:read_manifest()
  if not read then return nil, problem end
  pack.id, pack.manifest = read.id, read
  return pack
end

return Pack
