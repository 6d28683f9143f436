-- Notices saved files in the packs' folders, and among the stock shaders.
local names = require "alula.packs.names"
local order = require "alula.base.order"
local system = require "alula.native.system"
local watch = require "alula.native.watch"

---@class alula.Watcher
---@field private watch alula.Watch
---@field private packs alula.Pack[]
---@field private lost table<alula.Pack, true> those whose folders are gone
---@field private refused string[] the folders of packs that did not load
---@field mended? boolean the manifest of one of those has been saved
---@field private changed table<string, true> absolute paths
---@field private first_change number
---@field private last_change number
local Watcher = {}
Watcher.__index = Watcher

-- One save is often several writes. Wait for a lull, but not for ever.
local LULL, LONGEST_WAIT = 0.01, 0.05

local STOCK_SHADERS = system.stock .. "/shaders"

---@param packs alula.Pack[]
---@param named string[] paths, some of which may be packs that were refused
---@return alula.Watcher? watcher
---@return string? problem
function Watcher.new(packs, named)
  local folders, problem = watch.new()
  if not folders then return nil, problem end
  local watcher, is_loaded =
    { watch = folders, packs = packs, changed = {}, lost = {}, refused = {} }, {}
  for _, pack in ipairs(packs) do
    is_loaded[pack.root] = true
    for _, folder in ipairs(pack.folders) do
      problem = select(2, folders:add(folder)) or problem
    end
  end
  for _, path in ipairs(named) do
    local folder = system.resolve(path)
    if
      folder
      and not is_loaded[folder]
      and system.kind(folder) == "folder"
      and folders:add(folder)
    then
      table.insert(watcher.refused, folder)
    end
  end
  folders:add(STOCK_SHADERS)
  return setmetatable(watcher, Watcher), problem
end

---@param pack alula.Pack
---@param paths string[] within the pack
---@param saved table<string, true>
---@private
function Watcher:collect(pack, paths, saved)
  pack:scan()
  for _, folder in ipairs(pack.folders) do
    self.watch:add(folder)
  end
  self.lost[pack] = not system.kind(pack.root) or nil
  -- Files can appear in a new folder before it is watched.
  pack:scan()
  for _, path in ipairs(paths) do
    local below = "^(" .. path:lower():gsub("%p", "%%%0") .. "/.*)$"
    for _, file in ipairs(pack:find(path) and { path } or pack:matching(below)) do
      saved[pack.id .. "/" .. pack:find(file)] = true
    end
  end
end

---A folder that is made anew has no watch on it, so it must be looked for.
---@private
function Watcher:find_lost()
  for pack in pairs(self.lost) do
    if system.kind(pack.root) then
      self:collect(pack, {}, {})
      for _, path in ipairs(pack:matching(".*")) do
        self:note(pack.root .. "/" .. path)
      end
    end
  end
end

---@param path string
---@private
function Watcher:note(path)
  if names.is_ignored(path:match("[^/]*$")) then return end
  if not next(self.changed) then self.first_change = system.now() end
  self.changed[path], self.last_change = true, system.now()
end

---@return string[]? names the files that have been saved, as "PACK/PATH" or "shaders/NAME"
function Watcher:poll()
  self:find_lost()
  for _, path in ipairs(self.watch:poll()) do
    self:note(path)
  end
  if not next(self.changed) then return end
  local now = system.now()
  if now - self.last_change < LULL and now - self.first_change < LONGEST_WAIT then
    -- Waiting here is quicker than waiting for the next frame, which can be 30 ms away.
    system.sleep(LULL)
    return self:poll()
  end

  local saved = {}
  for _, pack in ipairs(self.packs) do
    local paths, prefix = {}, pack.root .. "/"
    for path in pairs(self.changed) do
      if path:sub(1, #prefix) == prefix then table.insert(paths, path:sub(#prefix + 1)) end
    end
    if #paths > 0 then self:collect(pack, paths, saved) end
  end
  for path in pairs(self.changed) do
    local folder, name = path:match("^(.*)/(.*)$")
    if folder == STOCK_SHADERS then saved["shaders/" .. name] = true end
  end
  for _, folder in ipairs(self.refused) do
    local manifest = folder .. "/pack.lua"
    self.mended = self.mended or self.changed[manifest] and (system.size(manifest) or 0) > 0
  end
  self.changed = {}
  return next(saved) and order.keys(saved)
end

return Watcher
