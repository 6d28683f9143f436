-- --dev: the designer's tools, and the keys that work them.
local FreeCamera = require "alula.app.free_camera"
local History = require "alula.replay.history"
local Retrace = require "alula.replay.retrace"
local Sliders = require "alula.dev.sliders"
local StateTab = require "alula.dev.state_tab"
local debug_view = require "alula.dev.debug_view"
local devices = require "alula.native.devices"
local draw_lines = require "alula.dev.lines"
local graphics = require "alula.graphics"
local new_panel = require "alula.dev.panel"
local panels = require "alula.ui.panels"
local picking = require "alula.dev.picking"

---@class alula.Tools
---@field session alula.Session
---@field history alula.History
---@field sliders alula.Sliders
---@field retrace? alula.Retrace
---@field camera? alula.FreeCamera
---@field shows_panel boolean
---@field shows_physics boolean
---@field slow boolean
---@field held boolean
---@field holds_on_error boolean
---@field state_tab alula.StateTab
---@field private last_problem? alula.Problem
---@field private waiting function[] actions whose keys were pressed
local Tools = {}
Tools.__index = Tools

local ROOM_FOR_THE_PANEL = 120
local SLOW_MOTION, TICKS_REWOUND, RETRACE_SECONDS_A_FRAME = 0.25, 240, 0.04

function Tools:toggle_panel()
  self.shows_panel = not self.shows_panel
end

function Tools:flip()
  self.sliders:flip()
end

function Tools:toggle_physics()
  self.shows_physics = not self.shows_physics
end

---@param text string?
---@private
function Tools:copy(text)
  if text then devices.copy_to_clipboard(text) end
  self.session.user:notify(text and "copied: " .. text or "no body is named with game.set_player")
end

function Tools:copy_body()
  self:copy(picking.pose_of_body(self.session.sim))
end

function Tools:copy_crosshair()
  self:copy(picking.pose_of_crosshair(self.session.sim))
end

function Tools:toggle_camera()
  self.camera = not self.camera and FreeCamera.new() or nil
end

function Tools:toggle_hold()
  self.held = not self.held
end

---@param tick integer
function Tools:go_to(tick)
  self.held, self.session.loop.alpha = true, 1
  self.history:seek(tick)
  self.session.loop:notify("changed")
end

function Tools:step()
  local tick = self.session.sim.state.ticks
  self.held, self.session.loop.alpha = true, 1
  if tick < self.history.head then
    self:go_to(tick + 1)
  else
    self.session.loop:step()
  end
end

function Tools:rewind()
  self:go_to(self.session.sim.state.ticks - TICKS_REWOUND)
end

function Tools:toggle_slow()
  self.slow = not self.slow
end

function Tools:toggle_pin()
  local was_pinned = self.retrace ~= nil
  self.retrace = not was_pinned and Retrace.pin(self.history) or nil
  if was_pinned or self.retrace then return end
  self.session.notices:flash(
    "There is no flight to pin: no body named with game.set_player has flown."
  )
end

local KEYS = {
  F1 = Tools.toggle_panel,
  F2 = Tools.flip,
  F3 = Tools.toggle_physics,
  F4 = Tools.copy_body,
  F5 = Tools.copy_crosshair,
  F6 = Tools.toggle_camera,
  F7 = Tools.toggle_hold,
  F8 = Tools.step,
  F9 = Tools.rewind,
  F10 = Tools.toggle_pin,
  F11 = Tools.toggle_slow,
}
local BUTTONS = { back = Tools.toggle_panel }

---@param event alula.DeviceEvent
---@return boolean? taken
function Tools:receive(event)
  local action = event.type == "control"
    and (event.device == "keys" and KEYS or event.device == "pad" and BUTTONS or {})[event.control]
  if action and event.value > 0 then table.insert(self.waiting, action) end
  return action and true or self.camera and self.camera:receive(event)
end

---@private
function Tools:draw_status()
  local sim, words = self.session.sim, { "F1: tools" }
  local behind = (self.history.head - sim.state.ticks) / 120
  words[#words + 1] = self.held and ("held at tick %d; F7 flies on"):format(sim.state.ticks) or nil
  words[#words + 1] = behind > 0 and ("%.2f s back"):format(behind) or nil
  words[#words + 1] = self.slow and "slow motion" or nil
  words[#words + 1] = self.camera and "free camera" or nil
  words[#words + 1] = next(self.session.sliders)
      and ("set %s is not kept"):format(self.sliders.set_name)
    or nil
  local width, height = graphics.size()
  graphics.text(table.concat(words, "  ·  "), {
    x = width / 2 + (self.shows_panel and ROOM_FOR_THE_PANEL or 0),
    y = 6,
    size = 14,
    align = "center",
    shadow = true,
  })
  if self.camera then
    graphics.circle { x = width / 2, y = height / 2, radius = 5, border = 1.5 }
  end
end

---Holds the game as soon as the tick or the frame in which a script has failed is over.
function Tools:hold_on_error()
  local problems = self.session.sim.code.problems.list
  local latest = problems[#problems]
  if self.holds_on_error and latest and latest ~= self.last_problem and next(latest.suspends) then
    self.held, self.session.loop.pace = true, 0
  end
  self.last_problem = latest
end

---@param panel fun()
function Tools:draw(panel)
  local session = self.session
  while self.waiting[1] do
    table.remove(self.waiting, 1)(self)
  end
  if self.shows_physics then debug_view(session.sim) end
  if self.retrace and self.retrace.level ~= session.sim.state.level then self.retrace = nil end
  if self.retrace then
    self.retrace:work(session.loop.overrides, RETRACE_SECONDS_A_FRAME)
    draw_lines(self.retrace)
  end
  self:draw_status()
  self:hold_on_error()
  self.state_tab:draw_pins()
  if self.shows_panel and not session.loop.paused then
    panel()
    local x, y = panels.click_outside()
    local record = x and y and picking.record_at(session.sim, x, y)
    if record then session.user:notify(picking.describe(record)) end
  end
  session.loop.pace = self.held and 0 or self.slow and SLOW_MOTION or 1
end

---Adds the tools to the session's present game.
---@param session alula.Session
---@return alula.Tools
function Tools.attach(session)
  local loop, history = session.loop, History.new(session.sim)
  local tools = setmetatable(
    { session = session, history = history, sliders = Sliders.new(session), waiting = {} },
    Tools
  )
  tools.shows_panel, tools.shows_physics, tools.slow, tools.held = false, false, false, false
  tools.state_tab, tools.holds_on_error =
    StateTab.new(session.sim), session.request.hold_on_error == true
  local panel = new_panel(tools)
  loop:extend {
    take_event = function(event)
      return tools:receive(event)
    end,
    before_tick = function()
      history:before_tick()
    end,
    after_tick = function(frame)
      history:after_tick(frame)
      tools.state_tab:after_tick()
      tools:hold_on_error()
    end,
    before_draw = function()
      if tools.camera or tools.shows_physics or tools.retrace then
        session.loop.shows_one_view = true
      end
      if tools.camera then tools.camera:draw() end
    end,
    draw = function()
      tools:draw(panel)
    end,
    reloaded = function(names)
      if not names[1] then return end
      history:note_edit(names)
      tools.sliders:follow_edits()
    end,
  }
  return tools
end

return Tools
