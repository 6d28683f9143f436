-- The engine's menus: which are open, and what opens them.
local PhotoMode = require "alula.app.photo_mode"
local dropped_run = require "alula.app.menus.dropped_run"
local faulty_file = require "alula.app.menus.faulty_file"
local intents = require "alula.ui.intents"
local packs = require "alula.app.menus.packs"
local panels = require "alula.ui.panels"
local pause = require "alula.app.menus.pause"
local prompts = require "alula.app.menus.pack_prompts"
local run_file = require "alula.replay.run_file"
local settings = require "alula.app.menus.settings"

---Draws itself, and gives true to close.
---@alias alula.Menu fun(): boolean?

---@class alula.Menus
---@field private session alula.Session
---@field private stack alula.Menu[]
---@field private pause_menu? alula.Menu
---@field private escaped? {page: string, tick: integer} the pack's panel that was last sent Escape
---@field photo? alula.PhotoMode
---@field named table<string, fun(session: alula.Session): alula.Menu> those that game.open can ask for
---@field pack_changes integer the game starts again for them, once no menu is open
---@field capture? fun(event: alula.DeviceEvent): boolean? takes events while a control is chosen
local Menus = {}
Menus.__index = Menus

---@param session alula.Session
---@return alula.Menus
function Menus.new(session)
  local menus = setmetatable({ session = session, stack = {} }, Menus)
  menus.pack_changes, menus.named = 0, { settings = settings, packs = packs }
  local has_player = session:has_player()
  for _, store in ipairs(has_player and not session.user.read_only and session.user:faulty() or {}) do
    menus:push(faulty_file(session, store))
  end
  local stall_question = prompts.after_stall(session)
  if stall_question and has_player then menus:push(stall_question) end
  return menus
end

---@param event alula.DeviceEvent
---@return boolean? taken
function Menus:take_event(event)
  local session = self.session
  if self.photo and self.photo:receive(event) then return true end
  local seats = session.loop.controls.seats
  local loser = event.type == "pad_removed" and seats:vacate(event.pad)
  if loser then session.notices:add(session:text("player_unplugged", { player = loser })) end
  if not self.capture and seats:offer(event) then return true end
  -- A designer's window loses the focus at every edit.
  local absent = event.type == "pad_removed"
    or (event.type == "focus_lost" and not session.request.dev and not session.request.debugger)
  -- A menu that is open already, such as a title screen, needs no pause menu over it.
  local interrupts = event.type == "drop" or absent and session:has_player()
  if interrupts and not (intents.shown and intents.shown.modal) then session.loop:pause(true) end
  if event.type == "drop" then
    local prompt = run_file.is_one(event.control) and dropped_run or prompts.dropped
    self:push(prompt(session, event.control))
  end
  if event.type == "joystick_added" then
    session.notices:flash(session:text("joystick_added", { name = event.model }), 6)
  end
  return self.capture and self.capture(event)
end

---@param menu alula.Menu
function Menus:push(menu)
  table.insert(self.stack, menu)
end

function Menus:begin_photo()
  self.photo = PhotoMode.new(self.session)
end

---@param name string
function Menus:open(name)
  if self.named[name] then self:push(self.named[name](self.session)) end
end

---@return boolean
function Menus:is_open()
  return self.stack[1] ~= nil
end

---Escape goes to a pack's modal panel first. If that stays as it was, the game pauses, so that no
---panel can put the pause menu out of reach.
---@private
function Menus:pause_if_ignored()
  local session, shown = self.session, intents.shown
  local sim, page = session.sim, shown and shown.modal and shown.page
  local level = sim.state.level
  if not page or page ~= (self.escaped and self.escaped.page) then self.escaped = nil end
  if page and panels.was_escaped() then
    self.escaped = { page = page, tick = sim.state.ticks }
  elseif self.escaped and sim.state.ticks > self.escaped.tick then
    self.escaped = nil
    if not (level and level.name == session.title_screen) then session.loop:pause(true) end
  end
end

function Menus:draw()
  if self.photo and (self.photo.is_over or self.stack[1] or not self.session.loop.paused) then
    self.photo = nil
  end
  if self.photo then return self.photo:draw() end
  self:pause_if_ignored()
  local session, stack = self.session, self.stack
  if session.sim.host.menu_wanted and not stack[1] then self:open(session.sim.host.menu_wanted) end
  session.sim.host.menu_wanted = nil
  self.pause_menu = session.loop.paused and (self.pause_menu or pause(session)) or nil

  local top = #stack
  panels.hidden = top > 0
  if self.pause_menu and self.pause_menu() then session.loop:pause(false) end
  for i = 1, top do
    panels.hidden = i < top
    if stack[i]() then table.remove(stack, i) end
  end
  panels.hidden = false
  if self.pack_changes > 0 and not stack[1] then
    self.pack_changes = 0
    session:restart()
  end
  panels.covered = stack[1] ~= nil or session.loop.paused
end

return Menus
