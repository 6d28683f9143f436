-- The file of a shared run: a zip that holds one text. docs/sharing.md describes the format.
local archive = require "alula.native.archive"
local check = require "alula.base.check"
local plain_text = require "alula.base.plain_text"
local recording = require "alula.replay.recording"

local run_file = {}

run_file.EXTENSION = ".alularun"
run_file.MOST_TICKS = 30 * 60 * 120
run_file.TICKS_BETWEEN_SAMPLES = 24

local ENTRY, FORMAT, LARGEST = "run.txt", 1, 32 * 2 ^ 20

---@class alula.Run
---@field runtime string
---@field level string
---@field data? table what the level was started with
---@field seed number
---@field began {ticks: integer, random: table<string, alula.Stream>}
---@field packs alula.RecordedPack[]
---@field settings alula.Overrides
---@field result {value: number, text: string}
---@field ghost string
---@field frames alula.InputFrame[]

local HEADER = {
  required = {
    runtime = "string",
    level = "string",
    seed = "number",
    began = "table",
    packs = "table",
    settings = "table",
    result = "table",
    ghost = "string",
  },
  optional = { data = "table" },
}
local BEGAN = { required = { ticks = "number", random = "table" } }
local STREAM = { required = { position = "number" }, ranges = { position = { 0, 2 ^ 53 } } }
local PACK = { required = { id = "string", version = "string", hash = "string" } }
local RESULT = { required = { value = "number", text = "string" } }

---@param path string
---@param run alula.Run
---@return true? written
---@return string? problem
function run_file.write(path, run)
  local header = {}
  for key, value in pairs(run) do
    header[key] = key ~= "frames" and value or nil
  end
  local lines = { "alula run " .. FORMAT, assert(plain_text.write(header, "the run")) }
  local last, count = nil, 0
  for tick = 1, #run.frames + 1 do
    local frame = run.frames[tick]
    local input = frame and recording.input_text(frame)
    if last and input ~= last then
      table.insert(lines, count .. " " .. last)
      count = 0
    end
    last, count = input, count + 1
  end
  return archive.write(path, { { name = ENTRY, bytes = table.concat(lines, "\n") .. "\n" } })
end

---@param text string
---@return alula.Run
local function read_header(text)
  local data, problem = plain_text.read(text)
  if problem then error(problem, 0) end
  local run = check.options(data, HEADER, "the header")
  check.whole(check.options(run.began, BEGAN, "its start").ticks, 0, 2 ^ 31 - 1, "its first tick")
  for _, stream in pairs(run.began.random) do
    check.options(stream, STREAM, "a random stream")
  end
  for _, pack in pairs(run.packs) do
    check.options(pack, PACK, "a pack")
  end
  check.options(run.result, RESULT, "the result")
  return run
end

---@param frames alula.InputFrame[]
---@param line string
local function add_frames(frames, line)
  local count, input = line:match("^(%d+) (.*)$")
  if not count then error("a line is not a count and an input", 0) end
  if #frames + count > run_file.MOST_TICKS then error("it is longer than half an hour", 0) end
  local frame = recording.read_input(input)
  if frame.events then error("it holds more than a player's controls", 0) end
  for _, value in pairs(frame.values) do
    if math.abs(value) > 1 then error("a control is pushed further than it can go", 0) end
  end
  for _ = 1, count + 0 do
    frames[#frames + 1] = frame
  end
end

---@param text string
---@return alula.Run?
---@return string? problem
function run_file.parse(text)
  local format, header, rest = text:match("^alula run (%d+)\r?\n([^\r\n]*)(.*)$")
  if not format then return nil, "it is not a run" end
  if format + 0 > FORMAT then return nil, "it is from a later version of Alula" end
  local finished, run = pcall(function()
    local run = read_header(header)
    run.frames = {}
    for line in rest:gmatch("[^\r\n]+") do
      add_frames(run.frames, line)
    end
    return run
  end)
  if finished then return run end
  return nil, "it is damaged: " .. check.without_place(run)
end

---A run is known by what it holds, since chat programs rename files.
---@param path string
---@return boolean
function run_file.is_one(path)
  local zip = archive.open(path)
  if zip and zip:count() == 1 and zip:entry(1).name == ENTRY then return true end
  return path:lower():sub(-#run_file.EXTENSION) == run_file.EXTENSION
end

---@param path string
---@return alula.Run?
---@return string? problem
function run_file.load(path)
  local zip = archive.open(path)
  local entry = zip and zip:count() == 1 and zip:entry(1)
  if entry and entry.size > LARGEST then return nil, "it is larger than any run can be" end
  local text = zip and entry and entry.name == ENTRY and zip:read(1)
  if not text then return nil, "it is cut off or damaged; get it again" end
  return run_file.parse(text)
end

return run_file
