-- What `alula check` has found.
local printable = require "alula.base.printable"

---@class alula.Report
---@field problems integer
---@field warnings integer
---@field first_problem? string
---@field private said table<string, true> messages, and the places of problems
local Report = {}
Report.__index = Report

---@return alula.Report
function Report.new()
  return setmetatable({ problems = 0, warnings = 0, said = {} }, Report)
end

---@param message string
---@param tally "problems"|"warnings"
---@private
function Report:write(message, tally)
  if self.said[message] then return end
  self.said[message], self[tally] = true, self[tally] + 1
  self.first_problem = self.first_problem or tally == "problems" and message or nil
  io.stderr:write(printable.text(message), "\n")
end

---@param messages string one on each line, with its place if it has one
function Report:add(messages)
  for message in messages:gmatch("[^\n]+") do
    self.said[message:match("^.-:%d+:") or ""] = true
    self:write(message, "problems")
  end
end

---Adds what running the pack has shown, unless reading it has found a problem on that line already.
---@param message string
function Report:add_if_new(message)
  if not self.said[message:match("^.-:%d+:")] then self:write(message, "problems") end
end

---@param text string
---@return boolean whether it is part of something already said
function Report:mentions(text)
  for message in pairs(self.said) do
    if message:find(text, 1, true) then return true end
  end
  return false
end

---@param at alula.Origin
---@param format string
---@param ... any
function Report:problem(at, format, ...)
  self:add(printable.line(("%s:%d: " .. format):format(at.file, at.line, ...)))
end

---@param at alula.Origin
---@param format string
---@param ... any
function Report:warning(at, format, ...)
  self:write(("%s:%d: warning: " .. format):format(at.file, at.line, ...), "warnings")
end

---@return string
function Report:summary()
  ---@param count integer
  ---@param noun string
  ---@return string
  local function counted(count, noun)
    return ("%s %s%s"):format(count == 0 and "no" or count, noun, count == 1 and "" or "s")
  end
  local warnings = self.warnings > 0 and ", " .. counted(self.warnings, "warning") or ""
  return counted(self.problems, "problem") .. warnings
end

return Report
