-- The engine's menus: which are open, and what opens them.
local faulty_file = require "alula.menus.faulty_file"
local intents = require "alula.ui.intents"
local packs = require "alula.packs.screen"
local panels = require "alula.ui.panels"
local pause = require "alula.menus.pause"
local prompts = require "alula.packs.prompts"
local settings = require "alula.menus.settings"

---Draws itself, and gives true to close.
---@alias alula.Menu fun(): boolean?

---@class alula.Menus
---@field private session alula.Session
---@field private open_ones alula.Menu[]
---@field private pause_menu? alula.Menu
---@field pack_changes integer the game starts again for them, once no menu is open
---@field capture? fun(event: alula.DeviceEvent): boolean? takes events while a control is chosen
local Menus = {}
Menus.__index = Menus

---@type table<string, fun(session: alula.Session): alula.Menu>
local NAMED = { settings = settings, packs = packs }

---@param session alula.Session
---@return alula.Menus
function Menus.new(session)
  local menus, request = setmetatable({ session = session, open_ones = {} }, Menus), session.request
  menus.pack_changes = 0
  local has_player = not request.headless and not request.ticks
  table.insert(session.loop.interceptors, function(event)
    -- A designer's window loses the focus at every edit.
    local absent = event.type == "pad_removed" or (event.type == "focus_lost" and not request.dev)
    if absent and has_player and not (intents.shown and intents.shown.modal) then
      session.loop:pause(true)
    end
    if event.type == "drop" then
      session.loop:pause(true)
      menus:push(prompts.dropped(session, event.control))
    end
    return menus.capture and menus.capture(event)
  end)
  for _, store in ipairs(has_player and not session.user.read_only and session.user:faulty() or {}) do
    menus:push(faulty_file(session, store))
  end
  local stall_question = prompts.after_stall(session)
  if stall_question and has_player then menus:push(stall_question) end
  return menus
end

---@param menu alula.Menu
function Menus:push(menu)
  table.insert(self.open_ones, menu)
end

---@param name string
function Menus:open(name)
  self:push(NAMED[name](self.session))
end

function Menus:draw()
  local session, open_ones = self.session, self.open_ones
  if session.sim.menu_wanted and not open_ones[1] then self:open(session.sim.menu_wanted) end
  session.sim.menu_wanted = nil
  self.pause_menu = session.loop.paused and (self.pause_menu or pause(session)) or nil

  local top = #open_ones
  panels.hidden = top > 0
  if self.pause_menu and self.pause_menu() then session.loop:pause(false) end
  for i = 1, top do
    panels.hidden = i < top
    if open_ones[i]() then table.remove(open_ones, i) end
  end
  panels.hidden = false
  if self.pack_changes > 0 and not open_ones[1] then
    self.pack_changes = 0
    session:restart()
  end
  panels.covered = open_ones[1] ~= nil or session.loop.paused
end

return Menus
