-- Notices saved files in the packs' folders, and among the stock shaders.
local names = require "alula.packs.names"
local order = require "alula.script.order"
local system = require "alula.native.system"
local watch = require "alula.native.watch"

---@class alula.Watcher
---@field private watch alula.Watch
---@field private packs alula.Pack[]
---@field private changed table<string, true> absolute paths
---@field private first_change number
---@field private last_change number
local Watcher = {}
Watcher.__index = Watcher

-- One save is often several writes. Wait for a lull, but not for ever.
local LULL, LONGEST_WAIT = 0.01, 0.05

local STOCK_SHADERS = system.stock .. "/shaders"

---@param packs alula.Pack[]
---@return alula.Watcher? watcher
---@return string? problem
function Watcher.new(packs)
  local folders, problem = watch.new()
  if not folders then return nil, problem end
  for _, pack in ipairs(packs) do
    for _, folder in ipairs(pack.folders) do
      problem = select(2, folders:add(folder)) or problem
    end
  end
  folders:add(STOCK_SHADERS)
  return setmetatable({ watch = folders, packs = packs, changed = {} }, Watcher), problem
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
  -- Files can appear in a new folder before it is watched.
  pack:scan()
  for _, path in ipairs(paths) do
    local below = "^(" .. path:lower():gsub("%p", "%%%0") .. "/.*)$"
    for _, file in ipairs(pack:find(path) and { path } or pack:matching(below)) do
      saved[pack.id .. "/" .. pack:find(file)] = true
    end
  end
end

---@return string[]? names the files that have been saved, as "PACK/PATH" or "shaders/NAME"
function Watcher:poll()
  local now = system.now()
  for _, path in ipairs(self.watch:poll()) do
    if not names.is_ignored(path:match("[^/]*$")) then
      if not next(self.changed) then self.first_change = now end
      self.changed[path], self.last_change = true, now
    end
  end
  if not next(self.changed) then return end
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
  self.changed = {}
  return next(saved) and order.keys(saved)
end

return Watcher
