-- The text of a recording. docs/designing.md describes the format.
local check = require "alula.check"
local files = require "alula.files"
local order = require "alula.script.order"
local plain_text = require "alula.plain_text"
local version = require "alula.packs.version"

local recording = {}

local FORMAT = 1

recording.TICKS_BETWEEN_POSES = 4
recording.MOST_TICKS = 4 * 3600 * 120

---@class alula.RecordedPack
---@field id string
---@field version string
---@field hash string
---@field root string where it lay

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
---@field poses table<integer, number[]> x, y, z, yaw, pitch, roll and speed, by tick
---@field levels table<integer, string> by the tick in which each began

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

---@param body alula.Body
---@return string
function recording.pose_text(body)
  local at = body.position
  return (" %.3f %.3f %.3f %.3f %.3f %.3f %.2f"):format(
    at.x,
    at.y,
    at.z,
    body.yaw,
    body.pitch,
    body.roll,
    body.speed
  )
end

---@param header_text string
---@param lines string[] one for each tick
---@return string
function recording.text(header_text, lines)
  local body = table.concat(lines, "\n") .. (lines[1] and "\n" or "")
  return ("alula recording %d\n%s\n%send %d\n"):format(FORMAT, header_text, body, #lines)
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
local PACK = { required = { id = "string", version = "string", hash = "string", root = "string" } }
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
local function read_input(text)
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

---@param text string
---@return number[]?
local function read_pose(text)
  local pose = {}
  for word in text:gmatch("%S+") do
    local number = tonumber(word)
    if not (number and math.abs(number) <= 1e6) then
      error(("'%s' is no part of a pose"):format(word:sub(1, 20)), 0)
    end
    pose[#pose + 1] = number
  end
  if pose[1] and #pose ~= 7 then error("a pose must be seven numbers", 0) end
  return pose[1] and pose
end

---@param read alula.Recording
---@param line string
local function read_tick(read, line)
  local tick = #read.frames + 1
  local hash, pose, input = line:match("^(%x%x%x%x%x%x%x%x)([^{]*)(.*)$")
  if not hash then error("this is not the line of a tick", 0) end
  read.hashes[tick], read.poses[tick] = hash, read_pose(pose)
  if input == "" and tick > 1 then
    read.frames[tick], read.levels[tick] = read.frames[tick - 1], read.levels[tick - 1]
  else
    read.frames[tick], read.levels[tick] = read_input(input)
  end
end

---@param text string
---@param name string
---@return alula.Recording?
---@return string? problem
function recording.parse(text, name)
  local format, rest = text:gsub("^\239\187\191", ""):match("^alula recording (%d+)%s+(.*)$")
  if not format then return nil, name .. " is not an Alula recording" end
  if format + 0 > FORMAT then
    return nil, ("%s has format %s, from a later version of Alula"):format(name, format:sub(1, 9))
  end
  local ticks = tonumber(rest:sub(-200):match("\nend (%d+)%s*$"))
  if not ticks then return nil, name .. " is cut off: its last line is missing" end
  if ticks > recording.MOST_TICKS then return nil, name .. " is longer than four hours" end

  local read, number = { frames = {}, hashes = {}, poses = {}, levels = {} }, 1
  local finished, problem = pcall(function()
    for line in rest:gmatch("[^\r\n]+") do
      number = number + 1
      if line:find("^end ") or #read.frames > ticks then break end
      if read.header then
        read_tick(read, line)
      else
        read.header = read_header(line)
      end
    end
    if not read.header or #read.frames ~= ticks then
      error(("it should hold %d ticks, but holds %d"):format(ticks, #read.frames), 0)
    end
  end)
  if finished then return read end
  return nil,
    ("%s:%d: the recording is damaged: %s"):format(
      name,
      number,
      (tostring(problem):gsub("^[^\n]-%.lua:%d+: ", ""))
    )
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
