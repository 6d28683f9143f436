-- What the player has done, which outlasts the run. The menus read it.
local game = require "alula.game"

local progress = {}

progress.CAMPAIGN = {
  "emberwake:first_light",
  "emberwake:orchard",
  "emberwake:ramparts",
  "emberwake:pilgrims_road",
  "emberwake:broken_ring",
  "emberwake:last_beacon",
}

---@class emberwake.Checkpoint
---@field beacon string its id
---@field done string[] the ids of the goals that were reached
---@field embers integer
---@field seconds number

---@class emberwake.Record
---@field finished? boolean
---@field best? number seconds, in a timed run
---@field medal? string
---@field adjusted_by? string[] the packs that changed Emberwake in that run
---@field ghost? string of that run
---@field checkpoint? emberwake.Checkpoint
---@field found table<string, true> secrets, by their ids

---A level's saved table, to read.
---@param name string
---@return emberwake.Record
function progress.saved(name)
  return (game.storage.levels or {})[name] or { found = {} }
end

---The same, to change. Call `game.save` afterwards.
---@param name string
---@return emberwake.Record
function progress.record(name)
  game.storage.levels = game.storage.levels or {}
  game.storage.levels[name] = progress.saved(name)
  return game.storage.levels[name]
end

---@class emberwake.Progress
---@field open boolean each level of the campaign opens the next; all others are always open
---@field finished boolean
---@field best? number
---@field medal? string
---@field adjusted_by? string[]
---@field secrets integer how many were found
---@field checkpoint boolean whether it can be resumed from a beacon

---@param name string "PACK:NAME"
---@return emberwake.Progress
function progress.of(name)
  local record, open, secrets = progress.saved(name), true, 0
  for i = 2, #progress.CAMPAIGN do
    if progress.CAMPAIGN[i] == name then
      open = progress.saved(progress.CAMPAIGN[i - 1]).finished
    end
  end
  for _ in pairs(record.found) do
    secrets = secrets + 1
  end
  return {
    open = open == true,
    finished = record.finished == true,
    best = record.best,
    medal = record.medal,
    adjusted_by = record.adjusted_by,
    secrets = secrets,
    checkpoint = record.checkpoint ~= nil,
  }
end

---Where Continue goes: the first level that is not finished, or else the last.
---@return string
function progress.next_level()
  for _, name in ipairs(progress.CAMPAIGN) do
    if not progress.saved(name).finished then return name end
  end
  return progress.CAMPAIGN[#progress.CAMPAIGN]
end

---@param name string
---@return string? level that follows it in the campaign
function progress.after(name)
  for i, each in ipairs(progress.CAMPAIGN) do
    if each == name then return progress.CAMPAIGN[i + 1] end
  end
end

---@param seconds number
---@return string time such as "2:07.35"
function progress.clock(seconds)
  local hundredths = math.floor(seconds * 100 + 0.5)
  return ("%d:%05.2f"):format(hundredths / 6000, hundredths % 6000 / 100)
end

return progress
