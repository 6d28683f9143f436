-- The files of a pack that is a zip.
local Listing = require "alula.packs.listing"
local archive = require "alula.native.archive"
local names = require "alula.packs.names"
local system = require "alula.native.system"

---@class alula.ZipStore: alula.PackStore
---@field private archive alula.Archive
---@field private paths table<string, string>
---@field private indices table<string, integer>
local Zip = {}
Zip.__index = Zip

local LARGEST_ZIP = 2 ^ 30

---@class alula.ZipEntry: alula.ArchiveEntry
---@field index integer
---@field parts string[]

---@param opened alula.Archive
---@return alula.ZipEntry[]? files
---@return string? problem
local function read_entries(opened)
  local entries, excess = {}, Listing.check_count(opened:count())
  if excess then return nil, excess end
  for index = 1, opened:count() do
    local entry = opened:entry(index) --[[@as alula.ZipEntry]]
    local name = entry.name:gsub("\\", "/")
    local parts = not name:find("^/") and not name:find("^%a:/") and names.split(name)
    if not parts then
      return nil, ("%s leads outside the pack; do not trust this zip"):format(name:sub(1, 200))
    end
    entry.index, entry.parts = index, parts
    if parts[1] and not name:find("/$") then table.insert(entries, entry) end
  end
  return entries
end

---@param parts string[]
---@param from integer
---@return boolean
local function is_ignored(parts, from)
  for i = from, #parts do
    if names.is_ignored(parts[i]) then return true end
  end
  return false
end

---The folder of the shallowest pack.lua. One in an ignored folder counts if there is no other.
---@param entries alula.ZipEntry[]
---@return string? root with a slash after each folder
---@return string? problem
local function find_root(entries)
  local roots, best = {}, math.huge
  for _, entry in ipairs(entries) do
    local parts = entry.parts
    if parts[#parts]:lower() == "pack.lua" then
      local rank = #parts + (is_ignored(parts, 1) and 2 ^ 16 or 0)
      local root = table.concat(parts, "/"):sub(1, -#"pack.lua" - 1)
      if rank < best then
        roots, best = { root }, rank
      elseif rank == best and root ~= roots[1] then
        roots[2] = root
      end
    end
  end
  if roots[2] then
    return nil, ("it holds several packs (%s and %s); zip each by itself"):format(unpack(roots))
  end
  return roots[1]
end

---@param path string
---@return alula.PackStore? store
---@return string? problem none if it merely has no pack.lua
function Zip.open(path)
  if system.size(path) > LARGEST_ZIP then
    return nil, ("it is over %d MB; a pack must be smaller"):format(LARGEST_ZIP / 2 ^ 20)
  end
  local opened, problem = archive.open(path)
  if not opened then return nil, problem .. "; get it again, or zip it again" end
  local entries, root
  entries, problem = read_entries(opened)
  if not entries then return nil, problem end
  root, problem = find_root(entries)
  if not root then return nil, problem end

  local listing, indices, depth = Listing.new(), {}, select(2, root:gsub("/", ""))
  for _, entry in ipairs(entries) do
    local full = table.concat(entry.parts, "/")
    if full:sub(1, #root) == root and not is_ignored(entry.parts, depth + 1) then
      local name = full:sub(#root + 1)
      problem = entry.is_link and name .. " is a link; zip a copy of the file instead"
        or entry.is_encrypted and name .. " needs a password; zip it without one"
        or listing:add(name, entry.size)
      if problem then return nil, problem end
      indices[name] = entry.index
    end
  end
  local store = { archive = opened, paths = listing.paths, indices = indices }
  store.root = system.resolve(path)
  return setmetatable(store, Zip), nil
end

---@return table<string, string> paths
---@return string[] folders
function Zip:list()
  return self.paths, {}
end

---@param path string
---@return string? bytes
---@return string? problem
function Zip:read(path)
  local bytes, problem = self.archive:read(self.indices[path])
  return bytes, problem and ("%s is damaged (%s); get the zip again"):format(path, problem)
end

return Zip
