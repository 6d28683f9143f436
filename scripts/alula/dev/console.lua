-- A Lua prompt inside a pack's environment. Its globals last until the game restarts.
local context = require "alula.base.context"
local plain = require "alula.base.plain"
local plain_text = require "alula.base.plain_text"
local sandbox = require "alula.sandbox.environment"
local ui = require "alula.ui"
local view = require "alula.base.view"
local watchdog = require "alula.native.watchdog"

---@class alula.Console
---@field lines string[] what it has shown
---@field private sim alula.Simulation
---@field private changed function
---@field private pack_id string
---@field private globals table<string, table> by pack
---@field private history string[]
---@field private typed string
---@field private opened? boolean
local Console = {}
Console.__index = Console

local MOST_LINES, LONGEST_LINE = 14, 400
local READY = { "game", "level", "vec3" }

---@param sim alula.Simulation
---@param pack_id string the pack that it runs as, at first
---@param changed function called after each line, which may have changed the simulation
---@return alula.Console
function Console.new(sim, pack_id, changed)
  local console =
    { sim = sim, changed = changed, lines = {}, globals = {}, history = {}, typed = "" }
  console.pack_id = pack_id
  return setmetatable(console, Console)
end

---@param line string
---@private
function Console:show(line)
  table.insert(self.lines, #line > LONGEST_LINE and line:sub(1, LONGEST_LINE) .. "…" or line)
  if #self.lines > MOST_LINES then table.remove(self.lines, 1) end
end

---@return table
---@private
function Console:environment()
  local packs_own = self.sim.code.environments[self.pack_id]
  if not self.globals[self.pack_id] then
    self.globals[self.pack_id] = setmetatable({}, { __index = packs_own })
    for _, name in ipairs(READY) do
      self.globals[self.pack_id][name] = packs_own.require("alula." .. name)
    end
  end
  return self.globals[self.pack_id]
end

---@param ... any
---@return string
local function describe(...)
  local words = { ... }
  for i = 1, select("#", ...) do
    local value = view.target(words[i])
    local is_data = plain.is_container(value) and not tostring(getmetatable(value)):find("^[vq]")
    words[i] = is_data and plain_text.write(value, "") or tostring(value)
  end
  return table.concat(words, ", ")
end

---@param line string an expression, or statements
function Console:run(line)
  local sim, print, environment = self.sim, self.sim.host.print, self:environment()
  self:show("> " .. line)
  if self.history[#self.history] ~= line then table.insert(self.history, line) end
  function sim.host.print(text)
    self:show(text)
  end
  local outer = context.enter(sim.code.context)
  local finished, result = watchdog.call(function()
    local is_expression, chunk = pcall(sandbox.compile, "return " .. line, "console", environment)
    return describe((is_expression and chunk or sandbox.compile(line, "console", environment))())
  end)
  context.enter(outer)
  sim.host.print = print
  result = finished and result
    or sim.code.problems:describe(result).headline:gsub("^console:1: ", "")
  if result ~= "" then self:show(result) end
  self.changed()
end

function Console:rows()
  local ids = {}
  for i, pack in ipairs(self.sim.code.packs) do
    ids[i] = pack.id
  end
  self.pack_id = ui.choice("Run as", self.pack_id, ids)
  local hint = "Lua; game, level and vec3 are ready"
  local typed, entered =
    ui.field(self.typed, { hint = hint, history = self.history, focus = not self.opened })
  self.typed, self.opened = entered and "" or typed, true
  if entered and typed:find("%S") then self:run(typed) end
  for _, line in ipairs(self.lines) do
    ui.label(line, { dim = line:find("^> ") ~= nil })
  end
end

function Console:leave()
  self.opened = false
end

return Console
