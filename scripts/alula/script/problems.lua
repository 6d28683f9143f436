-- The errors that have not been mended yet: shown on screen, written once to standard error.
local chunks = require "alula.sandbox.chunks"
local printable = require "alula.base.printable"
local undeclared = require "alula.sandbox.undeclared"

---@class alula.Problem
---@field headline string "PACK/FILE.lua:LINE: message"
---@field details string[] the source line, and the stack
---@field files table<string, true> reloading any of these clears it
---@field suspends table<any, true>
---@field replacement? alula.Entry a definition that replaced another pack's, and is the cause
---@field pack? string the id of the pack that is blamed
---@field from_loading? boolean the next attempt to load clears it

---@class alula.Problems
---@field list alula.Problem[]
---@field suspended table<any, true> the functions, adjustments and definitions that are passed over
---@field private rank_of fun(file: string): integer
---@field private text_of fun(file: string): string?
---@field private write fun(text: string)
local Problems = {}
Problems.__index = Problems

-- Frames beyond this one belong to whoever emitted the event, or required the file.
local GUARD = "alula/script/guard.lua"

local MOST_PROBLEMS, MOST_FRAMES, LONGEST_MESSAGE = 100, 12, 2000

---@param text string
local function write_to_standard_error(text)
  io.stderr:write(text, "\n")
end

---@param text_of fun(file: string): string? the text of a pack's file; nil for any other
---@param rank_of fun(file: string): integer where the pack of a file comes in load order
---@param write? fun(text: string)
---@return alula.Problems
function Problems.new(text_of, rank_of, write)
  local problems = { list = {}, suspended = {}, text_of = text_of, rank_of = rank_of }
  problems.write = write or write_to_standard_error
  return setmetatable(problems, Problems)
end

---@param text string
---@param wanted integer
---@return string?
local function line_of(text, wanted)
  local number = 0
  for line in (text:gsub("^\239\187\191", "") .. "\n"):gmatch("([^\n]*)\n") do
    number = number + 1
    if number == wanted then return line:sub(1, 200):match("^%s*(.-)%s*$") end
  end
end

---Runs no code of the pack's, such as a __tostring that never returns.
---@param value any
---@return string
local function message_of(value)
  if type(value) == "table" then value = rawget(value, "message") or value end
  if type(value) == "string" or type(value) == "number" then
    return tostring(value):sub(1, LONGEST_MESSAGE)
  end
  return ("error raised with a %s value"):format(type(value))
end

---@param frames alula.Frame[]
---@return string[]
local function describe_stack(frames)
  local lines = {}
  for _, frame in ipairs(frames) do
    local name = frame.name and (" in '%s'"):format(frame.name) or ""
    local line = ("  at %s:%d%s"):format(frame.file, frame.line, name)
    if line ~= lines[#lines] and #lines < MOST_FRAMES then lines[#lines + 1] = line end
  end
  return lines
end

---@param failure alula.Failure
---@param fn? function what was called, to blame where the stack shows no pack's file
---@return alula.Problem
function Problems:describe(failure, fn)
  local frames, files, own_count = {}, {}, nil
  for _, frame in ipairs(failure) do
    if self.text_of(frame.file) then frames[#frames + 1] = frame end
    if frame.file == GUARD and frames[1] then own_count = own_count or #frames end
  end
  local called = fn and debug.getinfo(fn, "S")
  if called and #frames == 0 and self.text_of(called.source:sub(2)) then
    frames[1] = { file = called.source:sub(2), line = called.linedefined }
  elseif fn and #frames == 0 then
    local origin = select(3, chunks.environment_of(fn))
    frames[1] = origin and self.text_of(origin.file) and origin or nil
  end

  local message, at = message_of(failure.error), frames[1]
  local file, line, rest = message:match("^([^\n]-%.lua):(%d+): (.*)$")
  if file and self.text_of(file) then
    message, at = rest, { file = file, line = tonumber(line) }
  elseif file and at and (file:find("^alula/") or file:find("^%.%.%.")) then
    message = rest
  end

  -- Of two packs that took part, the one that loads later knows of the other and chose how to use
  -- it. So it supplied the arguments, the options or the function that failed.
  local involved = { unpack(frames, 1, own_count or #frames) }
  involved[#involved + 1] = failure.asked_at
  involved[#involved + 1] = failure.replacement and failure.replacement.origin
  for _, frame in ipairs(involved) do
    if at and self.rank_of(frame.file) > self.rank_of(at.file) then at = frame end
  end
  local pack = at and at.file:match("^[^/]*")

  local details = describe_stack(frames)
  for _, frame in ipairs(frames) do
    files[frame.file] = true
  end
  if at then
    files[at.file] = true
    local source = line_of(self.text_of(at.file) --[[@as string]], at.line)
    message = ("%s:%d: %s"):format(at.file, at.line, undeclared.annotate(message, source or ""))
    if source then table.insert(details, 1, ("  %d | %s"):format(at.line, source)) end
  end
  return {
    headline = message,
    details = details,
    files = files,
    suspends = {},
    pack = pack,
    replacement = failure.replacement,
  }
end

---Further lines are indented, so that no message can pass for another's headline.
---@param text string
---@return string
local function as_one_message(text)
  return (printable.text(text):gsub("\n", "\n    "))
end

---@param problem alula.Problem
---@param culprit? any a function, adjustment or definition, to be passed over from now on
function Problems:add(problem, culprit)
  local listed
  local headline = as_one_message(problem.headline)
  for _, earlier in ipairs(self.list) do
    if earlier == problem or earlier.headline == headline then listed = earlier end
  end
  if not listed and #self.list < MOST_PROBLEMS then
    problem.headline = headline
    for i, detail in ipairs(problem.details) do
      problem.details[i] = as_one_message(detail)
    end
    table.insert(self.list, problem)
    setmetatable(problem.suspends, { __mode = "k" })
    self.write(table.concat({ problem.headline, unpack(problem.details) }, "\n"))
  end
  listed = listed or self.list[#self.list]
  for file in pairs(problem.files) do
    listed.files[file] = true
  end
  if culprit then
    listed.suspends[culprit], self.suspended[culprit] = true, true
  end
end

---Adds a problem that no script raised.
---@param headline string
---@param file? string saving this clears it
function Problems:say(headline, file)
  local files = file and { [file] = true } or {}
  self:add { headline = headline, details = {}, files = files, suspends = {} }
end

---Gives whatever was suspended another chance, as a level begins. The messages stay.
function Problems:resume_all()
  for _, problem in ipairs(self.list) do
    problem.suspends = setmetatable({}, { __mode = "k" })
  end
  self.suspended = setmetatable({}, { __mode = "k" })
end

---@return fun() restore puts back the problems and suspended handlers that there are now
function Problems:save()
  local list, suspended = { unpack(self.list) }, {}
  for fn in pairs(self.suspended) do
    suspended[#suspended + 1] = fn
  end
  return function()
    self.list, self.suspended = { unpack(list) }, {}
    for _, fn in ipairs(suspended) do
      self.suspended[fn] = true
    end
  end
end

---@param is_cleared fun(problem: alula.Problem): boolean?
function Problems:clear(is_cleared)
  local earlier = self.list
  self.list, self.suspended = {}, setmetatable({}, { __mode = "k" })
  for _, problem in ipairs(earlier) do
    if not is_cleared(problem) then
      table.insert(self.list, problem)
      for culprit in pairs(problem.suspends) do
        self.suspended[culprit] = true
      end
    end
  end
end

return Problems
