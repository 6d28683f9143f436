-- Where a frame's time goes, by pack and by file, averaged over half a second.
local order = require "alula.base.order"
local system = require "alula.native.system"

---@class alula.Cost
---@field name string
---@field ms number a frame

---@class alula.Profile: alula.Profiler
---@field frame_ms number
---@field systems alula.Cost[] the engine's
---@field packs alula.Cost[] slowest first
---@field files alula.Cost[] slowest first
---@field private sums table<string, number> seconds, by file
---@field private system_sums number[]
---@field private frames integer
---@field private since number
local Profile = {}
Profile.__index = Profile

local SECONDS_AVERAGED = 0.5
local SYSTEMS = {
  "Packs' ticks",
  "Packs' drawing",
  "Input, menus and tools",
  "Rendering",
  "Waiting for the driver",
}

---@return alula.Profile
function Profile.new()
  local profile = setmetatable({ frame_ms = 0, systems = {}, packs = {}, files = {} }, Profile)
  profile:reset()
  return profile
end

---@private
function Profile:reset()
  self.sums, self.system_sums, self.frames, self.since = {}, { 0, 0, 0, 0, 0 }, 0, system.now()
end

---@param file string
---@param drawing boolean
---@param seconds number
function Profile:add(file, drawing, seconds)
  local phase = drawing and 2 or 1
  self.sums[file] = (self.sums[file] or 0) + seconds
  self.system_sums[phase] = self.system_sums[phase] + seconds
end

---@param sums table<string, number>
---@param scale number
---@return alula.Cost[]
local function ranked(sums, scale)
  local costs = {}
  for name, seconds in order.pairs(sums) do
    table.insert(costs, { name = name, ms = seconds * scale })
  end
  table.sort(costs, function(a, b)
    return a.ms > b.ms
  end)
  return costs
end

---@param composing number seconds, the packs' share included
---@param rendering number
---@param waiting number
function Profile:end_frame(composing, rendering, waiting)
  local sums, elapsed = self.system_sums, system.now() - self.since
  sums[3], sums[4], sums[5] = sums[3] + composing, sums[4] + rendering, sums[5] + waiting
  self.frames = self.frames + 1
  if elapsed < SECONDS_AVERAGED then return end

  local scale, by_pack = 1000 / self.frames, {}
  sums[3] = math.max(0, sums[3] - sums[1] - sums[2])
  for i, name in ipairs(SYSTEMS) do
    self.systems[i] = { name = name, ms = sums[i] * scale }
  end
  for file, seconds in pairs(self.sums) do
    local id = file:match("^[^/]*")
    by_pack[id] = (by_pack[id] or 0) + seconds
  end
  self.frame_ms, self.packs, self.files =
    elapsed * scale, ranked(by_pack, scale), ranked(self.sums, scale)
  self:reset()
end

return Profile
