-- The text of a recording. docs/designing.md describes the format.
local check = require "alula.base.check"
local files = require "alula.base.files"
local order = require "alula.base.order"
local plain_text = require "alula.base.plain_text"
local version = require "alula.base.version"

local recording = {}

local FORMAT = 2

recording.FIRST_LINE = "alula recording " .. FORMAT

recording.TICKS_BETWEEN_SAMPLES = 4
recording.MOST_TICKS = 4 * 3600 * 120

---@class alula.RecordedPack
---@field id string
---@field version string
---@field hash string
---@field root? string where it lay; only format 1 has this

---@class alula.RecordingHeader
---@field runtime string
---@field seed number
---@field level? string
---@field packs alula.RecordedPack[]
---@field stored table<string, alula.Stored>
---@field overrides alula.Overrides

---@class alula.Recording
---@field header alula.RecordingHeader
---@field frames alula.InputFrame[]
---@field hashes string[]
---@field samples string[] of the tracked body, for alula.ghost; empty where there was none
---@field levels table<integer, string> by the tick in which each began
---@field is_closed boolean false if the game was stopped while it was recording

---@param hash string
---@return string
function recording.shorten(hash)
  return hash:sub(1, 8)
end

---@param frame alula.InputFrame
---@param level? string if it began in this tick
---@return string
function recording.input_text(frame, level)
  local written = { events = frame.events, overrides = frame.overrides, level = level }
  for _, part in ipairs { "values", "pressed", "travel" } do
    written[part] = next(frame[part]) and frame[part] or nil
  end
  return (assert(plain_text.write(written, "the input")))
end

local HEADER = {
  required = {
    runtime = "string",
    seed = "number",
    packs = "table",
    stored = "table",
    overrides = "table",
  },
  optional = { level = "string" },
}
local PACK = {
  required = { id = "string", version = "string", hash = "string" },
  optional = { root = "string" },
}
local STORED = { required = { version = "string", storage = "table" } }
local EVENT = { required = { name = "string" }, optional = { data = "any" } }
local INPUT = {
  optional = {
    values = "table",
    pressed = "table",
    travel = "table",
    events = "table",
    overrides = "table",
    level = "string",
  },
}

---@param text string
---@return any
local function read_data(text)
  local data, problem = plain_text.read(text)
  if problem then error(problem, 0) end
  return data
end

---@param text string
---@return alula.RecordingHeader
local function read_header(text)
  local header = check.options(read_data(text), HEADER, "the header")
  for _, pack in order.pairs(header.packs) do
    check.options(pack, PACK, "a pack")
    if not (pack.id:find("^[%w_-]+$") and version.parse(pack.version)) then
      error("a pack has no valid id or version", 0)
    end
  end
  for _, stored in order.pairs(header.stored) do
    if not version.parse(check.options(stored, STORED, "a pack's storage").version) then
      error("a pack's storage has no version", 0)
    end
  end
  return header
end

---@param text string
---@return alula.InputFrame
---@return string? level
function recording.read_input(text)
  local frame = check.options(read_data(text), INPUT, "the input")
  frame.values, frame.pressed, frame.travel =
    frame.values or {}, frame.pressed or {}, frame.travel or {}
  for _, numbers in ipairs { frame.values, frame.travel } do
    for name, value in pairs(numbers) do
      check.value(value, "number", tostring(name))
    end
  end
  for _, event in pairs(frame.events or {}) do
    check.options(event, EVENT, "an event")
  end
  return frame, frame.level
end

---Format 1 has seven numbers with spaces between them, of which the last is the speed.
---@param text string
---@return string sample empty if there is none
function recording.read_sample(text)
  local numbers = {}
  for word in text:gmatch("[^%s,]+") do
    if not (word:find("^%-?%d+%.%d+$") and math.abs(word + 0) <= 1e6) then
      error(("'%s' is no part of a pose"):format(word:sub(1, 20)), 0)
    end
    numbers[#numbers + 1] = word
  end
  if numbers[1] and #numbers ~= 6 and #numbers ~= 7 then error("a pose must be six numbers", 0) end
  return table.concat(numbers, ",", 1, math.min(#numbers, 6))
end

---@param tick integer
---@return integer? number of the sample that this tick has, if it has one
function recording.sample_number(tick)
  local number = (tick - 1) / recording.TICKS_BETWEEN_SAMPLES + 1
  return number == math.floor(number) and number or nil
end

---@param read alula.Recording
---@param line string
local function read_tick(read, line)
  local tick = #read.frames + 1
  if tick > recording.MOST_TICKS then error("it is longer than four hours", 0) end
  local hash, pose, input = line:match("^(%x%x%x%x%x%x%x%x)([^{]*)(.*)$")
  if not hash then error("this is not the line of a tick", 0) end
  local sample, number = recording.read_sample(pose), recording.sample_number(tick)
  read.hashes[tick] = hash
  if number then read.samples[number] = sample end
  if input == "" and tick > 1 then
    read.frames[tick], read.levels[tick] = read.frames[tick - 1], read.levels[tick - 1]
  else
    read.frames[tick], read.levels[tick] = recording.read_input(input)
  end
end

---@param read alula.Recording
---@param kept number how many ticks stay
local function go_back(read, kept)
  if kept > #read.frames then error("it goes back to a tick that it has not reached", 0) end
  for tick = #read.frames, kept + 1, -1 do
    read.frames[tick], read.hashes[tick], read.levels[tick] = nil, nil, nil
    read.samples[recording.sample_number(tick) or 0] = nil
  end
end

---@param read alula.Recording
---@param line string
local function read_line(read, line)
  local word, count = line:match("^(%l+) (%d+)%s*$")
  if read.is_closed then
    if line:find("%S") then error("there is more after its last line", 0) end
  elseif not read.header then
    read.header = read_header(line)
  elseif word == "back" then
    go_back(read, count + 0)
  elseif word == "end" then
    if #read.frames ~= count + 0 then
      error(("it should hold %s ticks, but holds %d"):format(count:sub(1, 20), #read.frames), 0)
    end
    read.is_closed = true
  else
    read_tick(read, line)
  end
end

---@param text string
---@return boolean
function recording.is_one(text)
  return text:gsub("^\239\187\191", ""):find("^alula recording %d") ~= nil
end

---@param text string
---@param name string
---@return alula.Recording?
---@return string? problem
function recording.parse(text, name)
  if not recording.is_one(text) then return nil, name .. " is not an Alula recording" end
  local format, rest = text:match("(%d+)%s*(.*)$")
  if format + 0 > FORMAT then
    return nil, ("%s has format %s, from a later version of Alula"):format(name, format:sub(1, 9))
  end
  -- A game that was killed may have written half of its last line.
  if not rest:sub(-200):find("\nend %d+%s*$") then rest = rest:match("^.*\n") or "" end

  local read, number = { frames = {}, hashes = {}, samples = {}, levels = {}, is_closed = false }, 1
  local finished, problem = pcall(function()
    for line in rest:gmatch("[^\r\n]+") do
      number = number + 1
      read_line(read, line)
    end
  end)
  if finished and read.header then return read end
  if finished then return nil, name .. " is cut off before its first tick" end
  local cause = check.without_place(problem)
  return nil, ("%s:%d: the recording is damaged: %s"):format(name, number, cause)
end

---@param path string
---@return alula.Recording?
---@return string? problem
function recording.load(path)
  local text, problem = files.read(path)
  if not text then return nil, problem end
  return recording.parse(text, path)
end

return recording
