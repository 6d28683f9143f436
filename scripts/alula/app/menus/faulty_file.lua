-- Asks what to do about a save that is damaged, or from a later version.
local ui = require "alula.ui"

---@param session alula.Session
---@param store alula.Store
---@return alula.Menu
return function(session, store)
  local backup, user = store:backup(), session.user

  ---@param replacement? string
  local function set_aside(replacement)
    local done, problem = store:set_aside(replacement)
    if not done then
      user:notify(problem or "")
      return
    end
    if store == user.settings_store then user:read_settings() end
    session:restart()
  end

  return function()
    local closed = false
    local options = {
      id = "alula:" .. store.path,
      title = session:text("faulty_title"),
      width = 600,
      size = 19,
      modal = true,
    }
    local dismissed = ui.panel(options, function()
      ui.label(store.fault or "")
      ui.label(session:text("faulty_kept"), { dim = true })
      if backup and ui.button(session:text("faulty_backup")) then set_aside(backup) end
      closed = ui.button(session:text("faulty_ignore"))
      if ui.button(session:text("faulty_afresh")) then set_aside() end
    end)
    return closed or dismissed
  end
end
