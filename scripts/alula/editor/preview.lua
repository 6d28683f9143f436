-- Shows changes while they are dragged, without running the level's file.
local Patch = require "alula.source.patch"
local events = require "alula.sim.events"
local objects = require "alula.sim.objects"
local plain = require "alula.base.plain"
local quat = require "alula.quat"
local system = require "alula.native.system"
local watchdog = require "alula.native.watchdog"

---@class alula.Preview
---@field changes alula.OptionChanges that are shown
---@field private sim alula.Simulation
---@field private given table<string, table> each object's options before any was shown
---@field private is_slow? boolean building the objects again takes much of a frame
local Preview = {}
Preview.__index = Preview

-- Past this, an object whose pose alone has changed is moved, instead of being built again.
local SECONDS_A_FRAME = 0.004

local POSE = { position = true, rotation = true, yaw = true, pitch = true, roll = true }

---@param sim alula.Simulation
---@return alula.Preview
function Preview.new(sim)
  return setmetatable({ sim = sim, changes = {}, given = {} }, Preview)
end

---@param changes table
---@return boolean
local function is_pose_alone(changes)
  for key in pairs(changes) do
    if not POSE[key] then return false end
  end
  return true
end

---@param id string
---@param changes table
---@param may_build boolean
---@return boolean? was_built
---@private
function Preview:show_one(id, changes, may_build)
  local record = self.sim.state.level.layout.by_id[id]
  if not record then return end
  self.given[id] = self.given[id] or record.placement.value.options
  local options = {}
  for _, source in ipairs { self.given[id], changes } do
    for key, value in pairs(source) do
      options[key] = value
      if value == Patch.NONE then options[key] = nil end
    end
  end
  if is_pose_alone(changes) and (self.is_slow or not may_build) then
    local turns = changes.yaw or changes.pitch or changes.roll
    local rotation = changes.rotation
      or turns and quat.angles(options.yaw or 0, options.pitch, options.roll)
    record.object:move { position = options.position, rotation = rotation or nil }
    return false
  end
  if not may_build and changes.position then
    return record.object:move { position = options.position }
  end
  watchdog.restart_clock()
  objects.preview(self.sim, id, options)
  return true
end

---@param changes alula.OptionChanges
---@return boolean is_new
function Preview:show(changes)
  if plain.equal(changes, self.changes) then return false end
  local deadline, any_built = system.processor_time() + SECONDS_A_FRAME, false
  for id, its_changes in pairs(changes) do
    any_built = self:show_one(id, its_changes, system.processor_time() < deadline) or any_built
  end
  -- Games keep lists of their goals, and turn gates to face along the route.
  if any_built then events.fire(self.sim, "alula:reloaded") end
  self.changes, self.is_slow = changes, self.is_slow or system.processor_time() > deadline
  return true
end

---Moves each object back to where it was last built. Running the level's file then undoes the rest.
function Preview:finish()
  for id in pairs(self.given) do
    local record = self.sim.state.level.layout.by_id[id]
    if record then
      record.object:move { position = record.shape.position, rotation = record.shape.rotation }
    end
  end
end

return Preview
