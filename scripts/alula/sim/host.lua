-- What a simulation gets from the program that runs it. None of this is in a snapshot.
local Seats = require "alula.input.seats"
local User = require "alula.saves.user"

---@class alula.SentEvent
---@field name string
---@field data any

---Is told how long each handler, and each frame, took.
---@class alula.Profiler
---@field add fun(self: alula.Profiler, file: string, drawing: boolean, seconds: number)
---@field end_frame fun(self: alula.Profiler, composing: number, rendering: number, waiting: number)

---@class alula.Host
---@field user alula.User
---@field is_live boolean it is the game that the player sees and hears
---@field quiet boolean ticks are being run again: nothing prints, sounds, rumbles or saves
---@field is_editing? boolean the level editor is showing the level, and no ticks run
---@field only_drawn? alula.Record[] the editor has kept what the other objects drew earlier
---@field in_hand alula.InHand for prompts and rumble
---@field seats alula.Seats
---@field viewer integer the player whose view is being drawn
---@field watched integer the player whom the designer's tools follow
---@field on_result? fun(result: alula.RunResult) hears of level.report
---@field print fun(line: string)
---@field printed string[] the latest lines, for the console
---@field on_warning fun(at: alula.Origin, text: string)
---@field private warned table<string, true>
---@field profile? alula.Profiler
---@field on_event? fun(event: string, data: any)
---@field menu_wanted? string
---@field outbox? alula.SentEvent[] sent from menus, for the next tick
local Host = {}
Host.__index = Host

local LINES_KEPT, LONGEST_LINE_KEPT = 40, 1000

---@param at alula.Origin
---@param text string
function Host.write_warning(at, text)
  io.stderr:write(("%s:%d: warning: %s\n"):format(at.file, at.line, text))
end

---@param options alula.SimulationOptions
---@return alula.Host
function Host.new(options)
  return setmetatable({
    user = options.user or User.guest(),
    is_live = options.is_live == true,
    quiet = false,
    in_hand = { device = "keys" },
    seats = Seats.new(),
    viewer = 1,
    watched = 1,
    print = options.print or print,
    on_warning = options.warn or Host.write_warning,
    printed = {},
    warned = {},
  }, Host)
end

---@return boolean whether sound and rumble should reach the player now
function Host:is_heard()
  return self.is_live and not self.quiet
end

---@param player integer
---@return alula.InHand
function Host:held_by(player)
  return self.seats[2] and self.seats[player] or self.in_hand
end

---Shows a line in the console, without printing it.
---@param line string
function Host:add_to_console(line)
  table.insert(self.printed, line:sub(1, LONGEST_LINE_KEPT))
  if #self.printed > LINES_KEPT then table.remove(self.printed, 1) end
end

---@param line string that a pack has printed
function Host:say(line)
  self.print(line)
  self:add_to_console(line)
end

---Tells the designer, once for each line, of something that works but is probably a mistake.
---@param at alula.Origin
---@param text string
function Host:warn(at, text)
  local key = at.file .. ":" .. at.line
  if not self.warned[key] then self.on_warning(at, text) end
  self.warned[key] = true
end

---@param event alula.SentEvent
function Host:send(event)
  self.outbox = self.outbox or {}
  table.insert(self.outbox, event)
end

---@return alula.SentEvent[]?
function Host:take_sent()
  local sent = self.outbox
  self.outbox = nil
  return sent
end

return Host
