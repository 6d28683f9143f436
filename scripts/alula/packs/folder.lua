-- The files of a pack that is a folder.
local Listing = require "alula.packs.listing"
local files = require "alula.base.files"
local names = require "alula.packs.names"
local system = require "alula.native.system"

---@class alula.FolderStore: alula.PackStore
local Folder = {}
Folder.__index = Folder

local MOST_WRAPPERS = 8

---Unzipping often leaves a pack inside a folder of the same name.
---@param folder string
---@return string? root
local function find_root(folder)
  for _ = 0, MOST_WRAPPERS do
    local inner = {}
    for _, name in ipairs(system.list(folder) or {}) do
      local path = folder .. "/" .. name
      if name:lower() == "pack.lua" then return system.resolve(folder) end
      if not names.is_ignored(name) and system.kind(path) == "folder" then
        table.insert(inner, path)
      end
    end
    if #inner ~= 1 then return end
    folder = inner[1]
  end
end

---@param path string
---@return alula.PackStore? store nil if it has no pack.lua
function Folder.open(path)
  local root = find_root(path)
  return root and setmetatable({ root = root }, Folder)
end

---@return table<string, string> paths
---@return string[] folders
---@return string? problem
function Folder:list()
  local listing, folders, prefixes, followed = Listing.new(), { self.root }, { "" }, {}
  local count, problem = 0, nil
  for i, folder in ipairs(folders) do
    local listed = system.list(folder) or {}
    count = count + #listed
    local excess = Listing.check_count(count)
    if excess then return listing.paths, folders, excess end
    for _, name in ipairs(listed) do
      local entry, path = folder .. "/" .. name, prefixes[i] .. name
      local real = not names.is_ignored(name) and system.resolve(entry) or nil
      local kind = real and system.kind(real)
      if real and not files.is_within(real, self.root) then
        problem = path .. " is a link that leads outside the pack; put a copy there"
      elseif kind == "file" then
        problem = listing:add(path, system.size(entry)) or problem
      elseif
        kind == "folder"
        and not followed[entry]
        and not (folder .. "/"):find(real .. "/", 1, true)
      then
        -- Links can lead round in a circle.
        followed[entry] = real ~= entry
        folders[#folders + 1], prefixes[#folders + 1] = real, path .. "/"
      end
    end
  end
  return listing.paths, folders, problem
end

---@param path string
---@return string? bytes
---@return string? problem
function Folder:read(path)
  return files.read(self.root .. "/" .. path)
end

return Folder
