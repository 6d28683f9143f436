-- Notices saved files in the packs' folders, and among the stock shaders.
-- The system reports most changes at once. It misses some, such as a swapped parent folder, a
-- write through a hard link, or a flood of changes, so a few files are also looked at each frame.
local files = require "alula.base.files"
local names = require "alula.packs.names"
local order = require "alula.base.order"
local system = require "alula.native.system"
local watch = require "alula.native.watch"

---@class alula.Watcher
---@field private watch alula.Watch
---@field private packs alula.Pack[]
---@field private stamps table<alula.Pack, table<string, number>> of files and folders, by absolute path
---@field private patrol fun(): boolean looks at one path; true when it has been round them all
---@field private refused string[] the folders of packs that did not load
---@field wants_restart? boolean the manifest of a refused pack has been saved, so it may load now
---@field private changed table<string, true> absolute paths
---@field private first_change number
---@field private last_change number
local Watcher = {}
Watcher.__index = Watcher

-- One save is often several writes. Wait for a lull, but not for ever.
local LULL, LONGEST_WAIT = 0.01, 0.05

local PATROL_SECONDS = 0.0001

local STOCK_SHADERS = system.stock .. "/shaders"

---@param pack alula.Pack
---@return table<string, number>
local function take_stamps(pack)
  local stamps = {}
  if not pack.folders[1] then return stamps end
  for _, folder in ipairs(pack.folders) do
    stamps[folder] = system.stamp(folder)
  end
  for _, name in ipairs(pack:matching(".*")) do
    local path = pack.root .. "/" .. pack:find(name)
    stamps[path] = system.stamp(path)
  end
  return stamps
end

---@param packs alula.Pack[]
---@param named string[] paths, some of which may be packs that were refused
---@return alula.Watcher? watcher
---@return string? problem
function Watcher.new(packs, named)
  local folders, problem = watch.new()
  if not folders then return nil, problem end
  local watcher, is_loaded =
    { watch = folders, packs = packs, changed = {}, stamps = {}, refused = {} }, {}
  for _, pack in ipairs(packs) do
    is_loaded[pack.root], watcher.stamps[pack] = true, take_stamps(pack)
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
  setmetatable(watcher, Watcher)
  watcher.patrol = coroutine.wrap(function()
    watcher:go_round()
  end)
  return watcher, problem
end

---@param pack alula.Pack
---@param reported table<string, true> absolute paths
---@param saved table<string, true>
---@private
function Watcher:collect(pack, reported, saved)
  pack:scan()
  for _, folder in ipairs(pack.folders) do
    self.watch:add(folder)
  end
  -- Files can appear in a new folder before it is watched.
  pack:scan()
  local before = self.stamps[pack]
  self.stamps[pack] = take_stamps(pack)
  for path, stamp in pairs(self.stamps[pack]) do
    local file = pack:find(path:sub(#pack.root + 2))
    if file and (reported[path] or stamp ~= before[path]) then
      saved[pack.id .. "/" .. file] = true
    end
  end
end

---Runs in a coroutine, and yields after each path.
function Watcher:go_round()
  while true do
    for _, pack in ipairs(self.packs) do
      for path in pairs(self.stamps[pack]) do
        local stamp = self.stamps[pack][path]
        if stamp and system.stamp(path) ~= stamp and not self.changed[path] then self:note(path) end
        coroutine.yield(false)
      end
    end
    coroutine.yield(true)
  end
end

---@param path string
---@private
function Watcher:note(path)
  if not next(self.changed) then self.first_change = system.now() end
  self.changed[path], self.last_change = true, system.now()
end

---@return string[]? names the files that have been saved, as "PACK/PATH" or "shaders/NAME"
function Watcher:poll()
  local ends = system.now() + PATROL_SECONDS
  repeat
  until self.patrol() or system.now() > ends
  for _, path in ipairs(self.watch:poll()) do
    if not names.is_ignored(path:match("[^/]*$")) then self:note(path) end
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
    local paths = {}
    for path in pairs(self.changed) do
      if files.is_within(path, pack.root) then paths[path] = true end
    end
    if next(paths) then self:collect(pack, paths, saved) end
  end
  for path in pairs(self.changed) do
    local folder, name = path:match("^(.*)/(.*)$")
    if folder == STOCK_SHADERS then saved["shaders/" .. name] = true end
  end
  for _, folder in ipairs(self.refused) do
    local manifest = folder .. "/pack.lua"
    self.wants_restart = self.wants_restart
      or self.changed[manifest] and (system.size(manifest) or 0) > 0
  end
  self.changed = {}
  return next(saved) and order.keys(saved)
end

return Watcher
