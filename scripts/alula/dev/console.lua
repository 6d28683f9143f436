-- What the packs print, and a Lua prompt inside a pack's environment. Its globals last until the game restarts.
local evaluate = require "alula.dev.evaluate"
local inspect = require "alula.base.inspect"
local printable = require "alula.base.printable"
local ui = require "alula.ui"

---@class alula.Console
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

---@param sim alula.Simulation
---@param pack_id string the pack that it runs as, at first
---@param changed function called after each line, which may have changed the simulation
---@return alula.Console
function Console.new(sim, pack_id, changed)
  local console = { sim = sim, changed = changed, globals = {}, history = {}, typed = "" }
  console.pack_id = pack_id
  return setmetatable(console, Console)
end

---@param line string an expression, or statements
function Console:run(line)
  local sim, id = self.sim, self.pack_id
  sim.host:add_to_console("> " .. line)
  if self.history[#self.history] ~= line then table.insert(self.history, line) end
  self.globals[id] = self.globals[id] or evaluate.globals(sim, id)
  local results, problem = evaluate.run(sim, id, line, self.globals[id])
  local words = { problem }
  for i = 1, results and results.n or 0 do
    words[i] = inspect.text(assert(results)[i])
  end
  if words[1] then sim.host:add_to_console(table.concat(words, ", ")) end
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
  local lines = self.sim.host.printed
  for i = math.max(1, #lines - MOST_LINES + 1), #lines do
    ui.label(printable.line(lines[i], LONGEST_LINE), { dim = lines[i]:find("^> ") ~= nil })
  end
end

function Console:leave()
  self.opened = false
end

return Console
