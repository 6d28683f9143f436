-- Which keys and pad buttons run which commands. The list of shortcuts is drawn from this.

---@class alula.Shortcut
---@field command? string
---@field title? string of one that is no command
---@field keys? string[] named as they are printed on the keyboard
---@field pad? string

---@type alula.Shortcut[]
local SHORTCUTS = {
  { title = "Look round; fly with W, A, S, D, Q and E", keys = { "Right mouse" }, pad = "sticks" },
  { title = "Orbit; with Shift, pan", keys = { "Middle mouse", "Alt+drag" } },
  { title = "Zoom", keys = { "Wheel" } },
  { title = "Select, or place", keys = { "Left mouse" }, pad = "a" },
  { command = "focus", keys = { "F" }, pad = "rightstick" },
  { command = "search", keys = { "Ctrl+F" } },
  { command = "next_kind", pad = "dpright" },
  { command = "previous_kind", pad = "dpleft" },
  { command = "move", keys = { "W" } },
  { command = "turn", keys = { "E" } },
  { command = "resize", keys = { "R" } },
  { command = "grab", pad = "x" },
  { command = "outline", keys = { "O" } },
  { command = "accept", keys = { "Return" } },
  { command = "back", keys = { "Backspace" } },
  { command = "sculpt", keys = { "T" } },
  { command = "grid", keys = { "G" } },
  { command = "angle", keys = { "Shift+G" } },
  { command = "surface", keys = { "V" } },
  { command = "drop", keys = { "End" }, pad = "dpdown" },
  { command = "cancel", keys = { "Escape" }, pad = "b" },
  { command = "select_all", keys = { "Ctrl+A" } },
  { command = "duplicate", keys = { "Ctrl+D" } },
  { command = "copy", keys = { "Ctrl+C" } },
  { command = "cut", keys = { "Ctrl+X" } },
  { command = "paste", keys = { "Ctrl+V" } },
  { command = "delete", keys = { "Delete" }, pad = "y" },
  { command = "detach", keys = { "Ctrl+U" } },
  { command = "goal_earlier", keys = { "PageUp" } },
  { command = "goal_later", keys = { "PageDown" } },
  { command = "undo", keys = { "Ctrl+Z" }, pad = "leftshoulder" },
  { command = "redo", keys = { "Ctrl+Y", "Ctrl+Shift+Z" }, pad = "rightshoulder" },
  { command = "fly", keys = { "F5" }, pad = "start" },
  { command = "fly_course", keys = { "F6" }, pad = "dpup" },
  { title = "Come back from a flight", keys = { "Escape", "F12" }, pad = "start" },
  { command = "lay", keys = { "L" } },
  { command = "check", keys = { "F7" } },
  { command = "medals", keys = { "Ctrl+M" } },
  { command = "ghost", keys = { "Ctrl+G" } },
  { command = "save", keys = { "Ctrl+S" }, pad = "back" },
  { command = "share", keys = { "Ctrl+E" } },
  { command = "open", keys = { "Ctrl+O" }, pad = "leftstick" },
  { command = "close", keys = { "Ctrl+W" } },
  { command = "keys", keys = { "F1" } },
}

local keymap = { shortcuts = SHORTCUTS, keys = {}, pad = {}, key_of = {} }
for _, shortcut in ipairs(SHORTCUTS) do
  local command = shortcut.command
  for _, key in ipairs(command and shortcut.keys or {}) do
    ---@cast command -nil
    keymap.keys[key], keymap.key_of[command] = command, keymap.key_of[command] or key
  end
  if command and shortcut.pad then keymap.pad[shortcut.pad] = command end
end

return keymap
