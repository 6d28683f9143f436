local ui = require "alula.ui"

---@param loop alula.Loop
return function(loop)
  local resumed = false
  local dismissed = ui.panel(
    { id = "pause", title = "Paused", width = 300, size = 20, modal = true },
    function()
      resumed = ui.button("Resume")
      if ui.button("Quit") then loop.closed = true end
    end
  )
  if resumed or dismissed then loop:pause(false) end
end
