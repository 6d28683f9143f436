-- ui.field: one line of text to edit.
local check = require "alula.base.check"
local graphics = require "alula.graphics"
local panels = require "alula.ui.panels"
local theme = require "alula.ui.theme"

local INSET, LONGEST = 10, 2000
local LAST_LETTER, FIRST_LETTER = "[^\128-\191][\128-\191]*$", "^.[\128-\191]*"

local FIELD = { options = { hint = "", history = {}, focus = false } }

---@param before string up to the caret
---@param after string
---@param intent alula.Intent
---@return string before
---@return string after
local function edit(before, after, intent)
  local last, first = before:match(LAST_LETTER) or "", after:match(FIRST_LETTER) or ""
  if intent.type == "text" and #before + #after < LONGEST then
    return before .. intent.text, after
  end
  if intent.type == "erase" then return before:sub(1, #before - #last), after end
  if intent.type == "left" then return before:sub(1, #before - #last), last .. after end
  if intent.type == "right" then return before .. first, after:sub(#first + 1) end
  return before, after
end

---@param row alula.Row
---@param before string
---@param after string
---@param size number
---@param hint string
local function draw(row, before, after, size, hint)
  local look = {
    x = row.x + INSET,
    y = row.y + (row.height - 1.25 * size) / 2,
    size = size,
    color = theme.text,
  }
  local room = row.width - 2 * INSET
  while graphics.measure(before, look) > room and before ~= "" do
    before = before:gsub(FIRST_LETTER, "")
  end
  while graphics.measure(before .. after, look) > room and after ~= "" do
    after = after:gsub(LAST_LETTER, "")
  end
  graphics.rectangle {
    x = row.x,
    y = row.y,
    width = row.width,
    height = row.height,
    radius = 6,
    color = theme.well,
  }
  if row.focused then
    graphics.rectangle {
      x = look.x + graphics.measure(before, look),
      y = look.y,
      width = 1.5,
      height = 1.25 * size,
      color = theme.accent,
    }
  end
  if before .. after == "" then look.color = theme.dim end
  graphics.text(before .. after == "" and hint or before .. after, look)
end

---@param text string
---@param options? {hint: string?, history: string[]?, focus: boolean?}
---@return string text
---@return boolean entered
return function(text, options)
  local panel = panels.current("ui.field")
  check.value(text, "string", "ui.field: the text")
  options = check.options(options, FIELD, "ui.field")
  local row = panels.row(1.9 * panel.size, true, options.focus)
  local memory, intent, history = row.memory, row.intent, options.history
  memory.typing = true
  panel.typing = panel.typing or row.focused

  local older = (memory.older or 0) + (({ up = 1, down = -1 })[intent.type] or 0)
  if older ~= (memory.older or 0) and older >= 0 and older <= #history then
    memory.older, memory.after, text = older, 0, history[#history + 1 - older] or ""
    panels.take_intent()
  elseif intent.type == "accept" then
    memory.older, memory.after = 0, 0
  end
  local caret = math.max(0, #text - (memory.after or 0))
  local before, after = edit(text:sub(1, caret), text:sub(caret + 1), intent)
  memory.after = #after
  function row.draw()
    draw(row, before, after, panel.size, options.hint)
  end
  return before .. after, intent.type == "accept"
end
