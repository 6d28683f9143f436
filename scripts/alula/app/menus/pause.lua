local ui = require "alula.ui"

---@param session alula.Session
---@return alula.Menu
return function(session)
  local sim, was_sent = session.sim, session.sim.host.outbox ~= nil
  return function()
    local resumed = false
    local options =
      { id = "alula:pause", title = session:text("paused"), width = 340, size = 20, modal = true }
    local dismissed = ui.panel(options, function()
      for player, seat in ipairs(sim.host.seats) do
        if not seat.source then
          ui.label(session:text("player_unplugged", { player = player }), { bold = true })
        end
      end
      resumed = ui.button(session:text("resume"))
      sim:fire_drawing("pause_menu")
      if ui.button(session:text("settings")) then session.menus:open("settings") end
      if ui.button(session:text("packs")) then session.menus:open("packs") end
      if ui.button(session:text("photo")) then session.menus:begin_photo() end
      if ui.button(session:text("quit")) then session.loop.closed = true end
    end)
    return resumed or dismissed or (sim.host.outbox ~= nil and not was_sent)
  end
end
