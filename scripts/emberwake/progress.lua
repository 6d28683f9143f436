-- What the player has done: the kit's records, with checkpoints and secrets.
local course = require "course"
local game = require "alula.game"
local new_records = require "kit_courses:records"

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
