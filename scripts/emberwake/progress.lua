-- What the player has done: the kit's records, with checkpoints and secrets.
local course = require "course"
local game = require "alula.game"
local level = require "alula.level"
local new_records = require "kit_courses:records"
local wingbeats = require "skill.wingbeats"

---@class emberwake.Checkpoint
---@field beacon string its id
---@field done string[] the ids of the goals that were reached
---@field embers integer
---@field seconds number

---@class emberwake.Progress: kit.Records
local progress

progress = new_records(game, course, {
  campaign = {
    "emberwake:first_light",
    "emberwake:orchard",
    "emberwake:ramparts",
    "emberwake:pilgrims_road",
    "emberwake:broken_ring",
    "emberwake:last_beacon",
  },
  is_assisted = function()
    return wingbeats.state.was_assisted
  end,
  fields = {
    found = function(value)
      return type(value) == "table"
    end,
    checkpoint = function(value)
      return type(value) == "table"
        and type(value.beacon) == "string"
        and progress.is_strings(value.done)
        and progress.is_amount(value.embers, 100000)
        and progress.is_amount(value.seconds, 1e9)
    end,
  },
})

---@param name string of a level of the campaign
---@return string name of the course that it had in version 0.1
function progress.earlier(name)
  return (name:gsub(":", ":earlier/"))
end

-- The campaign's courses changed, so their times and ghosts go with the earlier courses.
game.migrate("0.2.0", function()
  for _, name in ipairs(progress.CAMPAIGN) do
    if progress.saved(name).best then
      local record, earlier = progress.record(name), progress.record(progress.earlier(name))
      earlier.finished = true
      for _, key in ipairs { "best", "medal", "ghost", "adjusted_by" } do
        earlier[key], record[key] = record[key], nil
      end
    end
  end
end)

---@param object alula.Object a secret or a challenge of the running level
---@return boolean
function progress.has_feather(object)
  return (progress.saved(level.name).found or {})[object.id] ~= nil
end

---Saves and announces an object's golden feather, unless the player already has it.
---@param object alula.Object
---@param position alula.Vec3
function progress.give_feather(object, position)
  if progress.has_feather(object) then return end
  local found = progress.saved(level.name).found or {}
  progress.record(level.name).found, found[object.id] = found, true
  game.save()
  game.emit("found", { position = position })
end

---@param name string
---@return integer count of the level's secrets that have been found
function progress.secrets(name)
  local count = 0
  for _ in pairs(progress.saved(name).found or {}) do
    count = count + 1
  end
  return count
end

return progress
