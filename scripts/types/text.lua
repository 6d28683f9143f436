---@meta alula.text

---Text in the player's language. A pack's `text/en.lua` returns a table of keys and strings, and
---`text/de.lua` and the like translate them. A key such as "emberwake:title" is another pack's.
local text = {}

---In draw only. `{name}` is filled from `values`, and `{@flap}` or `{@-turn}` with the control that
---is bound to that action. A key that no table has is its own text.
---@param key string
---@param values? table<string, string|number>
---@return string
function text.get(key, values) end

---In draw only. Multiply a HUD's text sizes by this; `alula.ui` does so itself.
---@return number scale the player's text size; 1 by default
function text.scale() end

return text
