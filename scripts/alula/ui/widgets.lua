-- Labels, buttons and choices. scripts/types/ui.lua describes each.
local check = require "alula.base.check"
local graphics = require "alula.graphics"
local intents = require "alula.ui.intents"
local panels = require "alula.ui.panels"
local theme = require "alula.ui.theme"

local widgets = {}

local INSET = 10
local STEPS = { left = -1, right = 1 }

---One line, in the middle of a row's height.
---@param row alula.Row|alula.Box
---@param text string
---@param size number
---@param options table
local function write(row, text, size, options)
  options.x, options.y = options.x or row.x + INSET, row.y + (row.height - 1.25 * size) / 2
  options.size, options.font, options.spacing = size, theme.font, theme.spacing
  options.color = options.color or row.focused and theme.on_focus or theme.text
  graphics.text(text, options)
end

---@param row alula.Row
---@return boolean
local function is_activated(row)
  return row.intent.type == "accept" or row.intent.type == "press"
end

---@param label string
---@param what string
---@param value_of? fun(): string shown at the right, once the row has acted
---@return alula.Row
local function labelled_row(label, what, value_of)
  local size = panels.current(what).size
  check.value(label, "string", what .. ": the label")
  local row = panels.row(theme.row_height * size, true)
  function row.draw()
    local is_centred = theme.align == "center" and (not value_of or value_of() == "")
    write(row, label, size, is_centred and { x = row.x + row.width / 2, align = "center" } or {})
    if value_of then
      write(
        row,
        value_of(),
        size,
        { x = row.x + row.width - INSET, align = "right", color = theme.accent }
      )
    end
  end
  return row
end

local LABEL =
  { options = { dim = false, bold = false }, optional = { color = "any", value = "string" } }

function widgets.label(text, options)
  local panel = panels.current("ui.label")
  options = check.options(options, LABEL, "ui.label")
  local look = {
    size = panel.size * (options.dim and 0.88 or 1),
    width = panel.width - 2 * INSET,
    bold = options.bold,
    font = theme.font,
  }
  look.color = options.color or (options.dim and theme.dim or theme.text)
  local _, height = graphics.measure(text, look)
  panels.row(height + 4, false).draw = function(row)
    look.x, look.y = row.x + INSET, row.y + 2
    graphics.text(text, look)
    if options.value then
      graphics.text(options.value, {
        x = row.x + row.width - INSET,
        y = look.y,
        size = look.size,
        font = theme.font,
        align = "right",
        color = theme.accent,
      })
    end
  end
end

local BUTTON = { options = { value = "" } }

function widgets.button(label, options)
  local value = check.options(options, BUTTON, "ui.button").value
  local row = labelled_row(label, "ui.button", function()
    return value
  end)
  return is_activated(row), row.focused
end

function widgets.toggle(label, value)
  check.value(value, "boolean", "ui.toggle: the value")
  local row = labelled_row(label, "ui.toggle", function()
    return panels.words[value and "on" or "off"]
  end)
  local changed = is_activated(row) or STEPS[row.intent.type] ~= nil
  value = value ~= changed
  return value, changed
end

---@param list string[]
---@param value string
---@param step integer
---@return string
local function step_through(list, value, step)
  for i, item in ipairs(list) do
    if item == value then return list[(i - 1 + step) % #list + 1] end
  end
  return list[1]
end

function widgets.choice(label, value, choices)
  choices = check.value(choices, "strings", "ui.choice: the choices")
  local row = labelled_row(label, "ui.choice", function()
    return ("‹  %s  ›"):format(value)
  end)
  local step = STEPS[row.intent.type] or is_activated(row) and 1
  if row.intent.type == "press" and row.intent.x < row.x + row.width / 2 then step = -1 end
  if not step or not choices[1] then return value, false end
  value = step_through(choices, value, step)
  return value, true
end

local TAB_STEPS = { next_tab = 1, last_tab = -1 }

function widgets.tabs(labels, current)
  labels = check.value(labels, "strings", "ui.tabs: the labels")
  local panel = panels.current("ui.tabs")
  local row = panels.row(2 * panel.size, true)
  local step, width = TAB_STEPS[panel.intent.type] or STEPS[row.intent.type], row.width / #labels
  if step then current = step_through(labels, current, step) end
  if row.intent.type == "press" then
    current = labels[math.floor((row.intent.x - row.x) / width) + 1]
  end
  function row.draw()
    for i, label in ipairs(labels) do
      local x, chosen = row.x + (i - 1) * width, label == current
      if chosen then
        graphics.rectangle {
          x = x + 5,
          y = row.y + 3,
          width = width - 10,
          height = row.height - 6,
          radius = 5,
          color = theme.accent,
        }
      end
      write(row, label, panel.size, {
        x = x + width / 2,
        align = "center",
        bold = chosen,
        color = chosen and theme.on_accent or nil,
      })
    end
  end
  return current
end

local SLIDER = {
  required = { min = "number", max = "number" },
  options = { marked = false },
  optional = { step = "number", unit = "string", text = "string" },
}

---@param value number
---@param intent alula.Intent
---@param share number? where along the bar it is being dragged
---@param options table
---@return number
local function slide(value, intent, share, options)
  local span, direction = options.max - options.min, STEPS[intent.type]
  if not share and not direction then return value end
  -- Steps in proportion to the value suit a drag of 0.001 as well as a speed of 60.
  local step = options.step or math.max(math.abs(value) / 25, span / 2000)
  value = share and options.min + span * share or value + direction * step
  value = options.step and math.floor(value / step + 0.5) * step or tonumber(("%.3g"):format(value))
  return math.max(options.min, math.min(options.max, value))
end

function widgets.slider(label, value, options)
  local size, before =
    panels.current("ui.slider").size, check.value(value, "number", "ui.slider: the value")
  check.value(label, "string", "ui.slider: the label")
  options = check.options(options, SLIDER, "ui.slider")
  if options.min > options.max or (options.step or 1) <= 0 then
    check.fail("ui.slider: min must not be above max, and step must be above 0")
  end
  local row = panels.row(2.3 * size, true)
  local left, width = row.x + INSET, row.width - 2 * INSET
  value =
    slide(value, row.intent, row.dragged and (intents.pointer.x - left) / width or nil, options)
  function row.draw()
    local line = { x = row.x, y = row.y + 1, width = row.width, height = 1.5 * size }
    write(line, options.marked and label .. "  •" or label, size, { bold = options.marked })
    local text = options.text or ("%.4g %s"):format(value, options.unit or "")
    write(line, text, size, { x = left + width, align = "right", color = theme.accent })
    local span, y = options.max - options.min, row.y + row.height - 0.55 * size
    local filled = span > 0 and width * math.max(0, math.min(1, (value - options.min) / span)) or 0
    graphics.rectangle {
      x = left,
      y = y - 1.5,
      width = width,
      height = 3,
      radius = 1.5,
      color = theme.well,
    }
    graphics.rectangle {
      x = left,
      y = y - 1.5,
      width = filled,
      height = 3,
      radius = 1.5,
      color = theme.accent,
    }
    graphics.circle { x = left + filled, y = y, radius = 4.5, color = theme.text }
  end
  return value, value ~= before
end

return widgets
