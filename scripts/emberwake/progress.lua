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

---@param list any
---@return boolean
local function is_strings(list)
  for _, item in pairs(type(list) == "table" and list or { false }) do
    if type(item) ~= "string" then return false end
  end
  return true
end

---@param value any
---@param most number
---@return boolean
local function is_amount(value, most)
  return type(value) == "number" and value >= 0 and value <= most
end

local MEDALS = { gold = true, silver = true, bronze = true }

---@type table<string, fun(value: any): boolean?> whether each field of a record can be used
local USABLE = {
  finished = function(value)
    return type(value) == "boolean"
  end,
  best = function(value)
    return is_amount(value, 1e9)
  end,
  medal = function(value)
    return MEDALS[value]
  end,
  adjusted_by = is_strings,
  ghost = function(value)
    return type(value) == "string"
  end,
  checkpoint = function(value)
    return type(value) == "table"
      and type(value.beacon) == "string"
      and is_strings(value.done)
      and is_amount(value.embers, 100000)
      and is_amount(value.seconds, 1e9)
  end,
}

---@param holder any
---@param key string
---@return table
local function table_in(holder, key)
  return type(holder[key]) == "table" and holder[key] or {}
end

---A copy of a level's saved table, to read. People edit saves, so a field that is missing or of no
---use counts as unset.
---@param name string
---@return emberwake.Record
function progress.saved(name)
  local record = table_in(table_in(game.storage, "levels"), name)
  local usable = { found = table_in(record, "found") }
  for key, is_usable in pairs(USABLE) do
    if record[key] ~= nil and is_usable(record[key]) then usable[key] = record[key] end
  end
  return usable
end

---The saved table itself, to change. Call `game.save` afterwards.
---@param name string
---@return emberwake.Record
function progress.record(name)
  local levels = table_in(game.storage, "levels")
  local record = table_in(levels, name)
  game.storage.levels, levels[name], record.found = levels, record, table_in(record, "found")
  return record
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
