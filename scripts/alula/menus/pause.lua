local text = require "alula.text"
local ui = require "alula.ui"

---@param session alula.Session
---@return alula.Menu
return function(session)
  local sim, was_sent = session.sim, session.sim.outbox ~= nil
  return function()
    local resumed = false
    local options =
      { id = "alula:pause", title = text.engine "paused", width = 340, size = 20, modal = true }
    local dismissed = ui.panel(options, function()
      resumed = ui.button(text.engine "resume")
      sim:fire_drawing("pause_menu")
      if ui.button(text.engine "settings") then session.menus:open("settings") end
      if ui.button(text.engine "packs") then session.menus:open("packs") end
      if ui.button(text.engine "quit") then session.loop.closed = true end
    end)
    return resumed or dismissed or (sim.outbox ~= nil and not was_sent)
  end
end
