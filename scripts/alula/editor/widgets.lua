-- The editor's buttons, fields and lists. They are declared anew in every frame, and a click goes to
-- whatever was last drawn under it. alula.ui would not do: it gives input to one panel at a time.
local graphics = require "alula.graphics"
local printable = require "alula.base.printable"

---@class alula.WidgetArea: alula.Box
---@field click? fun()
---@field scroll? fun(amount: number)
---@field tip? string
---@field label? string

---@class alula.Typing
---@field key string of the field
---@field text? string nil until the field has been drawn
---@field after integer bytes that lie after the caret
---@field is_selected boolean the next letter replaces it all
---@field field? alula.FieldOptions

---@class alula.EditorWidgets
---@field typing? alula.Typing
---@field x number of the pointer
---@field y number
---@field private areas alula.WidgetArea[]
---@field private scrolls table<string, integer> each list's first row
local Widgets = {}
Widgets.__index = Widgets

local COLORS = {
  panel = "#191b26f0",
  button = "#2e3245",
  hover = "#424863",
  well = "#0e0f16",
  accent = "#ffb347",
  text = "#eef0f8",
  dim = "#9aa0b8",
  fault = "#ff8a80",
}
local SIZE, INSET, LONGEST = 13, 6, 4000
local LAST_LETTER, FIRST_LETTER = "[^\128-\191][\128-\191]*$", "^.[\128-\191]*"

Widgets.COLORS, Widgets.ROW = COLORS, 24

---@return alula.EditorWidgets
function Widgets.new()
  return setmetatable({ areas = {}, scrolls = {}, x = 0, y = 0 }, Widgets)
end

---@param x number of the pointer
---@param y number
function Widgets:begin(x, y)
  self.areas, self.x, self.y = {}, x, y
end

---@param box alula.Box
---@param x number
---@param y number
---@return boolean
local function holds(box, x, y)
  return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

---@param x number
---@param y number
---@param ability? "scroll"
---@return alula.WidgetArea? topmost
function Widgets:area_at(x, y, ability)
  for i = #self.areas, 1, -1 do
    local area = self.areas[i]
    if holds(area, x, y) and (not ability or area[ability]) then return area end
  end
end

---@param box alula.Box
---@param abilities table
function Widgets:area(box, abilities)
  abilities.x, abilities.y, abilities.width, abilities.height = box.x, box.y, box.width, box.height
  table.insert(self.areas, abilities)
end

---@param box alula.Box
---@param color string
---@param radius? number
function Widgets.fill(box, color, radius)
  graphics.rectangle {
    x = box.x,
    y = box.y,
    width = box.width,
    height = box.height,
    color = color,
    radius = radius,
  }
end

---@param box alula.Box
---@return alula.Box inside
function Widgets:panel(box)
  Widgets.fill(box, COLORS.panel)
  self:area(box, {})
  return {
    x = box.x + INSET,
    y = box.y + 5,
    width = box.width - 2 * INSET,
    height = box.height - 10,
  }
end

---One line, cut short to fit.
---@param box alula.Box
---@param text string
---@param look? {color: string?, bold: boolean?, align: string?}
function Widgets.text(box, text, look)
  ---@type table
  local options = look or {}
  local room = box.width - 2 * INSET
  options.size, options.color, options.y =
    SIZE, options.color or COLORS.text, box.y + (box.height - 1.25 * SIZE) / 2
  options.x = options.align == "center" and box.x + box.width / 2
    or options.align == "right" and box.x + box.width - INSET
    or box.x + INSET
  text = printable.line(text, 300)
  local width = #text * SIZE > room and graphics.measure(text, options) or 0
  if width > room then
    text = text:sub(1, math.max(1, math.floor(#text * room / width) - 1)):gsub(LAST_LETTER, "")
      .. "…"
  end
  graphics.text(text, options)
end

---@param box alula.Box
---@param label string
---@param options {click: fun(), is_on: boolean?, tip: string?, is_flat: boolean?, color: string?}
function Widgets:button(box, label, options)
  local is_hovered = holds(box, self.x, self.y)
  local color = options.is_on and COLORS.accent
    or is_hovered and COLORS.hover
    or not options.is_flat and COLORS.button
  if color then Widgets.fill(box, color, 4) end
  local look = {
    color = options.is_on and COLORS.well or options.color,
    align = not options.is_flat and "center" or nil,
  }
  Widgets.text(box, label, look)
  self:area(box, { click = options.click, tip = options.tip, label = label })
end

---@class alula.FieldOptions
---@field enter? fun(text: string) when Enter is pressed, or the field is left, after a change
---@field change? fun(text: string) at each letter
---@field accept? fun() when Enter is pressed
---@field hint? string
---@field is_dim? boolean

---@param key string
function Widgets:focus(key)
  self:stop_typing(true)
  self.typing = { key = key, after = 0, is_selected = true }
end

---@param keeps boolean what was typed
function Widgets:stop_typing(keeps)
  local typing = self.typing
  self.typing = nil
  local enter = keeps and typing and typing.field and not typing.is_selected and typing.field.enter
  if typing and enter then enter(typing.text) end
end

---@param box alula.Box
---@param key string tells it from other fields
---@param text string
---@param options alula.FieldOptions
function Widgets:field(box, key, text, options)
  local typing = self.typing and self.typing.key == key and self.typing
  self:area(box, {
    label = key,
    click = function()
      self:focus(key)
      self.typing.text, self.typing.field = text, options
    end,
  })
  Widgets.fill(box, COLORS.well, 4)
  if not typing then
    local color = (text == "" or options.is_dim) and COLORS.dim or nil
    Widgets.text(box, text == "" and options.hint or text, { color = color })
    return
  end
  typing.text, typing.field = typing.text or text, options
  local caret, look, room = #typing.text - typing.after, { size = SIZE }, box.width - 2 * INSET
  local before = typing.text:sub(math.max(1, caret - 80), caret):gsub("^[\128-\191]+", "")
  while graphics.measure(before, look) > room - SIZE do
    before = before:gsub(FIRST_LETTER, "")
  end
  local width = graphics.measure(before, look)
  local mark = {
    x = box.x + INSET + (typing.is_selected and 0 or width),
    y = box.y + 3,
    height = box.height - 6,
  }
  mark.width = typing.is_selected and math.max(width, 1.5) or 1.5
  Widgets.fill(mark, typing.is_selected and "#ffb34770" or COLORS.accent)
  Widgets.text(box, before .. typing.text:sub(caret + 1))
end

---@param control? string a key
---@param letters? string or what was typed
function Widgets:type(control, letters)
  local typing = self.typing
  if not typing or not typing.field then return end
  if control == "Escape" or control == "Tab" then
    self:stop_typing(control == "Tab")
    return
  end
  if control == "Return" or control == "Keypad Enter" then
    self:stop_typing(true)
    if typing.field.accept then typing.field.accept() end
    return
  end
  local caret = #typing.text - typing.after
  local before, after = typing.text:sub(1, caret), typing.text:sub(caret + 1)
  if typing.is_selected and (letters or control == "Backspace" or control == "Delete") then
    before, after = "", ""
  end
  local last, first = before:match(LAST_LETTER) or "", after:match(FIRST_LETTER) or ""
  local edited = ({
    Backspace = { before:sub(1, #before - #last), after },
    Delete = { before, after:sub(#first + 1) },
    Left = { before:sub(1, #before - #last), last .. after },
    Right = { before .. first, after:sub(#first + 1) },
    Home = { "", before .. after },
    End = { before .. after, "" },
  })[control] or letters and #before < LONGEST and { before .. letters, after }
  if not edited then return end
  typing.text, typing.after, typing.is_selected = edited[1] .. edited[2], #edited[2], false
  if typing.field.change then typing.field.change(typing.text) end
end

---Draws only the rows that are in view.
---@param box alula.Box
---@param key string
---@param count integer
---@param draw_row fun(number: integer, row: alula.Box)
---@param revealed? integer a row that must be in view
function Widgets:list(box, key, count, draw_row, revealed)
  local room, skipped = math.floor(box.height / Widgets.ROW), self.scrolls[key] or 0
  if revealed then skipped = math.max(math.min(skipped, revealed - 1), revealed - room) end
  skipped = math.max(0, math.min(skipped, count - room))
  self.scrolls[key] = skipped
  self:area(box, {
    scroll = function(amount)
      self.scrolls[key] = self.scrolls[key] + amount * math.max(3, math.floor(count / 100))
    end,
  })
  for i = 1, math.min(room, count - skipped) do
    local y = box.y + (i - 1) * Widgets.ROW
    draw_row(skipped + i, { x = box.x, y = y, width = box.width - 6, height = Widgets.ROW - 2 })
  end
  if count <= room then return end
  local height = math.max(12, box.height * room / count)
  local y = box.y + (box.height - height) * skipped / (count - room)
  Widgets.fill({ x = box.x + box.width - 3, y = y, width = 3, height = height }, COLORS.dim, 1.5)
end

---Cuts a strip from the top of a box.
---@param box alula.Box
---@param height? number
---@return alula.Box
function Widgets.take_top(box, height)
  height = height or Widgets.ROW
  box.y, box.height = box.y + height + 3, box.height - height - 3
  return { x = box.x, y = box.y - height - 3, width = box.width, height = height }
end

---Cuts a strip from the left of a box.
---@param box alula.Box
---@param width number
---@return alula.Box
function Widgets.take_left(box, width)
  box.x, box.width = box.x + width + 3, box.width - width - 3
  return { x = box.x - width - 3, y = box.y, width = width, height = box.height }
end

---Wrapped text, which is cut from the top of a box.
---@param box alula.Box
---@param text string
---@param color? string
function Widgets.paragraph(box, text, color)
  local look = {
    x = box.x + INSET,
    y = box.y + 2,
    size = SIZE,
    width = box.width - 2 * INSET,
    color = color or COLORS.dim,
  }
  local _, height = graphics.text(printable.line(text, 400), look)
  Widgets.take_top(box, height + 4)
end

return Widgets
