-- What the player has done on each level, kept in the game's own storage.
local level = require "alula.level"

---@class kit.Record
---@field finished? boolean
---@field best? number seconds, in a timed run
---@field medal? string
---@field adjusted_by? string[] the packs that changed the game in that run
---@field assisted? boolean
---@field ghost? string of that run
---@field seed? string|number of that run, for a level that is made from `level.data.seed`
---@field rival? {ghost: string, text: string, confirmed: boolean, seed: any} the last shared run
---@field [string] any

---@class kit.RecordsOptions
---@field campaign? string[] levels of which each opens the next; all others are always open
---@field is_assisted? fun(): boolean whether this run had help, which marks its result
---@field fields? table<string, fun(value: any): boolean?> further fields, and whether a value is usable

local MEDALS = { gold = true, silver = true, bronze = true }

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

---@type table<string, fun(value: any): boolean?>
local FIELDS = {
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
  seed = function(value)
    return type(value) == "string" or type(value) == "number"
  end,
  assisted = function(value)
    return value == true
  end,
  ghost = function(value)
    return type(value) == "string"
  end,
  rival = function(value)
    return type(value) == "table" and type(value.ghost) == "string" and type(value.text) == "string"
  end,
}

---@param holder any
---@param key string
---@return table
local function table_in(holder, key)
  return type(holder[key]) == "table" and holder[key] or {}
end

---@param game alula.game
---@param course kit.Course
---@param options? kit.RecordsOptions
---@return kit.Records
return function(game, course, options)
  options = options or {}
  local campaign = options.campaign or {}

  ---@class kit.Records
  local records = { CAMPAIGN = campaign, is_strings = is_strings, is_amount = is_amount }

  ---@type {is_new_best: boolean}
  records.state = game.level_state("records", { is_new_best = false })

  ---A copy of a level's saved table, to read. People edit saves, so a field that is missing or of
  ---no use counts as unset.
  ---@param name string
  ---@return kit.Record
  function records.saved(name)
    local record, usable = table_in(table_in(game.storage, "levels"), name), {}
    for _, fields in ipairs { FIELDS, options.fields } do
      for key, is_usable in pairs(fields) do
        if record[key] ~= nil and is_usable(record[key]) then usable[key] = record[key] end
      end
    end
    return usable
  end

  ---The saved table itself, to change. Call `game.save` afterwards.
  ---@param name string
  ---@return kit.Record
  function records.record(name)
    local levels = table_in(game.storage, "levels")
    local record = table_in(levels, name)
    game.storage.levels, levels[name] = levels, record
    return record
  end

  ---@param name string
  ---@return boolean
  function records.is_open(name)
    for i = 2, #campaign do
      if campaign[i] == name then return records.saved(campaign[i - 1]).finished == true end
    end
    return true
  end

  ---Where Continue goes: the first level of the campaign that is not finished, or else the last.
  ---@return string?
  function records.next_level()
    for _, name in ipairs(campaign) do
      if not records.saved(name).finished then return name end
    end
    return campaign[#campaign]
  end

  ---@param name string
  ---@return string? level that follows it in the campaign
  function records.after(name)
    for i, each in ipairs(campaign) do
      if each == name then return campaign[i + 1] end
    end
  end

  ---@param seconds number
  ---@return string time such as "2:07.35"
  function records.clock(seconds)
    local hundredths = math.floor(math.max(0, seconds) * 100 + 0.5)
    return ("%d:%05.2f"):format(hundredths / 6000, hundredths % 6000 / 100)
  end

  game.on("finished", function(outcome)
    if course.players.first.pilot then return end
    local record = records.record(level.name)
    record.finished = true
    if outcome.timed and course.players.people() <= 1 then
      local is_best = outcome.seconds < (records.saved(level.name).best or math.huge)
      records.state.is_new_best = is_best
      local is_assisted = options.is_assisted and options.is_assisted() or nil
      local shown = records.clock(outcome.seconds) .. (is_assisted and " *" or "")
      level.report { value = outcome.seconds, text = shown, keep = is_best }
      if is_best then
        local adjusters = game.adjusters(game.id)
        record.best, record.medal, record.assisted = outcome.seconds, outcome.medal, is_assisted
        record.adjusted_by = adjusters[1] and adjusters or nil
        game.emit("new_best", outcome)
      end
    end
    game.save()
  end)

  return records
end
