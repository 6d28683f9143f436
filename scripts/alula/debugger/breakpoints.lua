-- Breakpoints on lines, and what they share with data breakpoints: conditions and hit counts.
local Sources = require "alula.debugger.sources"
local evaluate = require "alula.dev.evaluate"
local inspect = require "alula.base.inspect"
local tracer = require "alula.native.tracer"

---@class alula.Breakpoint
---@field id integer
---@field hits integer
---@field condition? string
---@field hit_test? fun(hits: integer): boolean
---@field log_message? string
---@field asked_line? integer
---@field line? integer the first with code, from the one that was asked for
---@field problem? string why it cannot be set
---@field line_problem? string why it has no line
---@field path? alula.StatePath of a data breakpoint
---@field seen? any what was last found at that path
---@field shown? string the same, as text

---@class alula.Breakpoints
---@field by_file table<string, table<integer, alula.Breakpoint[]>>
---@field data alula.Breakpoint[]
---@field private sources alula.Sources
---@field private lists table<string|integer, {source: alula.DapSource, [integer]: alula.Breakpoint}>
---@field private last_id integer
local Breakpoints = {}
Breakpoints.__index = Breakpoints

local HIT_TESTS = {
  [""] = function(hits, n)
    return hits == n
  end,
  [">"] = function(hits, n)
    return hits > n
  end,
  [">="] = function(hits, n)
    return hits >= n
  end,
  ["<"] = function(hits, n)
    return hits < n
  end,
  ["<="] = function(hits, n)
    return hits <= n
  end,
  ["%"] = function(hits, n)
    return hits % n == 0
  end,
}

---@param sources alula.Sources
---@return alula.Breakpoints
function Breakpoints.new(sources)
  return setmetatable(
    { sources = sources, by_file = {}, data = {}, lists = {}, last_id = 0 },
    Breakpoints
  )
end

---@param text any
---@return string? text nil if it is blank
local function given(text)
  return type(text) == "string" and text:find("%S") and text or nil
end

---@param asked {condition: string?, hitCondition: string?, logMessage: string?}
---@return alula.Breakpoint
function Breakpoints:make(asked)
  self.last_id = self.last_id + 1
  local made = {
    id = self.last_id,
    hits = 0,
    condition = given(asked.condition),
    log_message = given(asked.logMessage),
  }
  made.problem = made.condition and select(2, evaluate.compile(made.condition, {}))
  made.problem = made.problem and "the condition is not Lua: " .. made.problem
  if given(asked.hitCondition) then
    local operator, count = asked.hitCondition:match("^%s*([<>=%%]*)%s*(%d+)%s*$")
    local test = operator and HIT_TESTS[operator:gsub("^==?$", "")]
    made.hit_test = test and function(hits)
      return test(hits, tonumber(count))
    end
    made.problem = made.problem or not test and "a hit count must be like 5, >= 5 or % 5" or nil
  end
  return made
end

---@param list {source: alula.DapSource, [integer]: alula.Breakpoint}
---@private
function Breakpoints:find_lines(list)
  local text = self.sources:text_of(list.source)
  local lines, problem = Sources.lines_with_code(text or "")
  problem = not text and "this file cannot be read" or problem
  for _, breakpoint in ipairs(list) do
    -- While a file does not compile, its last good text runs on.
    if not problem then
      breakpoint.line = nil
      for _, line in ipairs(assert(lines)) do
        breakpoint.line = breakpoint.line or line >= breakpoint.asked_line and line or nil
      end
    end
    breakpoint.line_problem = not breakpoint.line and (problem or "there is no code from here on")
      or nil
  end
end

---@param is_marked boolean
---@private
function Breakpoints:mark(is_marked)
  for file, lines in pairs(self.by_file) do
    for line in pairs(lines) do
      tracer.mark(file, line, is_marked)
    end
  end
end

---Call this when the packs or their files have changed.
---@return alula.Breakpoint[] moved those that the editor must be told about
function Breakpoints:place()
  local moved = {}
  self:mark(false)
  self.by_file = {}
  for _, list in pairs(self.lists) do
    local name, before = self.sources:name_of(list.source), {}
    for i, breakpoint in ipairs(list) do
      before[i] = breakpoint.line or breakpoint.line_problem
    end
    self:find_lines(list)
    for i, breakpoint in ipairs(list) do
      if self.sources.code and not name then
        breakpoint.line, breakpoint.line_problem = nil, "this file is in none of the running packs"
      end
      local line = breakpoint.line
      if before[i] and before[i] ~= (line or breakpoint.line_problem) then
        table.insert(moved, breakpoint)
      end
      if name and line and not breakpoint.problem then
        self.by_file[name] = self.by_file[name] or {}
        self.by_file[name][line] = self.by_file[name][line] or {}
        table.insert(self.by_file[name][line], breakpoint)
      end
    end
  end
  self:mark(true)
  return moved
end

---Replaces those of one file. Call `place` next.
---@param source alula.DapSource
---@param list alula.Breakpoint[]
function Breakpoints:set(source, list)
  local key = (source.sourceReference or 0) > 0 and source.sourceReference or source.path or ""
  self.lists[key] = list[1] and { source = source, unpack(list) }
end

---@param message string with expressions in braces
---@param run fun(text: string): table?, string?
---@return string
function Breakpoints.fill(message, run)
  return (
    message:gsub("%b{}", function(braced)
      local results, problem = run(braced:sub(2, -2))
      if not results then return ("<%s>"):format(problem) end
      return type(results[1]) == "string" and results[1] or inspect.text(results[1])
    end)
  )
end

return Breakpoints
