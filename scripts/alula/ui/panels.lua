-- Panels: a column of rows, with one in focus, that scrolls when it is too tall.
local check = require "alula.base.check"
local display = require "alula.native.display"
local graphics = require "alula.graphics"
local intents = require "alula.ui.intents"
local theme = require "alula.ui.theme"

require "alula.ui.themes"

local panels = {}

---The player's text size.
panels.scale = 1

---What a toggle shows, in the player's language.
panels.words = { on = "On", off = "Off" }

---Panels declared now keep their focus, but are neither drawn nor given input.
panels.hidden = false

---The view of a split screen that is being drawn.
---@type integer?
panels.view = nil

---One of the engine's menus is open, so the packs' panels are hidden.
panels.covered = false

---@class alula.Box
---@field x number
---@field y number
---@field width number
---@field height number

---@class alula.Row: alula.Box
---@field focused boolean
---@field intent alula.Intent meant for this row
---@field dragged boolean the pointer went down on it, and is still down
---@field memory table kept while it has the focus
---@field draw? fun(row: alula.Row)
---@field offset number from the top of the first row
---@field focusable boolean

---What a panel remembers from one frame to the next.
---@class alula.Panel
---@field focus integer among its focusable rows
---@field scroll number
---@field top number of its rows' area, as last drawn
---@field room number the height of that area
---@field memory table
---@field dragging? boolean
---@field box? alula.Box

local NONE = { type = "none" }

---@type table<string, alula.Panel>, table<string, alula.Panel>
local panels_now, panels_before = {}, {}
local top_id, active_id ---@type string?, string?
local intent = NONE ---@type alula.Intent
local pointer_moved = false
local drawn = {} ---@type alula.Box[]

---The panel whose rows are being declared.
---@class alula.OpenPanel
---@field panel alula.Panel
---@field rows alula.Row[]
---@field x number
---@field width number
---@field size number of its text
---@field height number of its rows so far
---@field focusables integer
---@field intent alula.Intent
---@field active boolean it is on top
---@field typing boolean a field has the focus

---@type alula.OpenPanel?
local open

---@param seconds number of real time since the last frame
function panels.begin_frame(seconds)
  intent, intents.shown = intents.take(seconds), nil
  pointer_moved, intents.pointer.moved = intents.pointer.moved, false
  panels.hidden = panels.covered
  panels.covered, drawn = false, {}
  panels_before, panels_now, active_id, top_id, open = panels_now, {}, top_id, nil, nil
end

---@param box alula.Box
---@param x number
---@param y number
---@return boolean
local function holds(box, x, y)
  return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

---@return number? x of a click in this frame that met no panel
---@return number? y
function panels.click_outside()
  if intent.type ~= "press" then return end
  for _, panel in pairs(panels_now) do
    if panel.box and holds(panel.box, intent.x, intent.y) then return end
  end
  return intent.x, intent.y
end

---The widest strip of the screen that no panel covers, down to that height.
---@param bottom number
---@return number x
---@return number width
function panels.free_strip(bottom)
  local boxes, left, x, width = {}, 0, 0, 0
  for _, box in ipairs(drawn) do
    if box.y < bottom then table.insert(boxes, box) end
  end
  table.insert(boxes, { x = graphics.size(), width = 0 })
  table.sort(boxes, function(a, b)
    return a.x < b.x
  end)
  for _, box in ipairs(boxes) do
    if box.x - left > width then
      x, width = left, box.x - left
    end
    left = math.max(left, box.x + box.width)
  end
  return x, width
end

---@return boolean whether Escape, Pause or Start went to a panel in this frame
function panels.was_escaped()
  return intent.escapes == true
end

local CUES = { accept = "choose", press = "choose", back = "back" }
for _, move in ipairs { "up", "down", "left", "right", "next_tab", "last_tab" } do
  CUES[move] = "move"
end

---@return "move"|"choose"|"back"|nil cue what the player did to a menu in this frame
function panels.cue()
  return CUES[intent.type]
end

---@param what string
---@return alula.OpenPanel
function panels.current(what)
  return open or check.fail("%s belongs inside the function given to ui.panel", what)
end

---Keeps the panel from acting on this frame's intent as well.
function panels.take_intent()
  if open then open.intent = NONE end
end

---@param panel alula.Panel
---@param row alula.Row
---@return boolean
local function is_in_view(panel, row)
  return row.offset >= panel.scroll - 0.5
    and row.offset + row.height <= panel.scroll + panel.room + 0.5
end

---@param panel alula.Panel
---@param focus integer
local function move_focus(panel, focus)
  if panel.focus ~= focus then
    panel.focus, panel.memory = focus, {}
  end
end

---@param height number
---@param focusable boolean
---@param takes_focus? boolean
---@return alula.Row
function panels.row(height, focusable, takes_focus)
  ---@cast open -nil
  local panel, pointer = open.panel, intents.pointer
  local row =
    { x = open.x, y = panel.top + open.height - panel.scroll, width = open.width, height = height }
  row.offset, row.focusable, row.focused, row.dragged = open.height, focusable, false, false
  row.intent, row.memory = NONE, {}
  open.height = open.height + height + theme.gap
  table.insert(open.rows, row)
  if not focusable then return row end

  open.focusables = open.focusables + 1
  local reachable = open.active and is_in_view(panel, row)
  local clicked = reachable
    and open.intent.type == "press"
    and holds(row, open.intent.x, open.intent.y)
  if
    clicked
    or takes_focus
    or (
      reachable
      and pointer_moved
      and not pointer.down
      and not panel.memory.typing
      and holds(row, pointer.x, pointer.y)
    )
  then
    move_focus(panel, open.focusables)
  end
  if panel.focus ~= open.focusables then return row end
  panel.dragging = clicked or (panel.dragging and pointer.down)
  row.focused, row.memory, row.dragged = open.active, panel.memory, panel.dragging == true
  if clicked or open.intent.type ~= "press" then row.intent = open.intent end
  return row
end

---@param panel alula.Panel
local function navigate(panel)
  ---@cast open -nil
  local count, step = open.focusables, ({ up = -1, down = 1 })[open.intent.type]
  move_focus(panel, count > 0 and (math.min(panel.focus, count) - 1 + (step or 0)) % count + 1 or 1)
  if open.intent.type == "scroll" then panel.scroll = panel.scroll + 60 * open.intent.amount end
  local nth = 0
  for _, row in ipairs(step and open.rows or {}) do
    nth = nth + (row.focusable and 1 or 0)
    if row.focusable and nth == panel.focus then
      -- The first and last take the labels beyond them into view too.
      local first, last =
        nth == 1 and 0 or row.offset, nth == count and open.height or row.offset + row.height
      panel.scroll = math.max(math.min(panel.scroll, first), last - panel.room)
      panel.scroll =
        math.max(math.min(panel.scroll, row.offset), row.offset + row.height - panel.room)
    end
  end
  panel.scroll = math.max(0, math.min(panel.scroll, open.height - panel.room))
end

---@param row alula.Row
local function draw_focus(row)
  local look = { x = row.x, y = row.y, width = row.width, height = row.height }
  look.radius, look.color = theme.row_radius, theme.focus
  graphics.rectangle(look)
  if theme.marker == "bar" then
    look = { x = row.x, y = row.y + 4, width = 3, height = row.height - 8, radius = 1.5 }
  elseif theme.marker == "diamond" then
    look = { x = row.x - 4, y = row.y + row.height / 2 - 4, width = 8, height = 8 }
    look.angle = math.pi / 4
  end
  look.color = theme.accent
  if theme.marker ~= "none" then graphics.rectangle(look) end
end

---@param panel alula.Panel
---@param options table
local function draw(panel, options)
  ---@cast open -nil
  local box, screen_width, screen_height = assert(panel.box), graphics.size()
  if options.modal and options.shade then
    graphics.rectangle { width = screen_width, height = screen_height, color = theme.shade }
  end
  local plate = { x = box.x, y = box.y, width = box.width, height = box.height }
  plate.radius, plate.color = theme.radius, theme.panel
  graphics.rectangle(plate)
  plate.border, plate.color = 1.5, theme.edge
  if not theme.edge:find("^#......00$") then graphics.rectangle(plate) end
  if options.title then
    graphics.text(options.title, {
      x = theme.align == "center" and open.x + open.width / 2 or open.x + 8,
      y = box.y + theme.padding,
      size = 1.4 * open.size,
      bold = true,
      color = theme.text,
      align = theme.align,
      spacing = theme.spacing,
      font = theme.title_font or theme.font,
    })
  end
  for _, row in ipairs(open.rows) do
    row.y = panel.top + row.offset - panel.scroll
    if is_in_view(panel, row) then
      if row.focused then draw_focus(row) end
      if row.draw then row.draw(row) end
    end
  end
  if open.height > panel.room + 0.5 then
    local y, height =
      panel.top + panel.room * panel.scroll / open.height, panel.room * panel.room / open.height
    graphics.rectangle {
      x = box.x + box.width - 8,
      y = y,
      width = 3,
      height = height,
      radius = 1.5,
      color = theme.dim,
    }
  end
end

local PANEL = {
  required = { id = "string" },
  options = { width = 380, max_height = 688, size = 17, modal = false, shade = true },
  optional = { x = "number", y = "number", title = "string", focus = "positive" },
}

---@param options table
---@param body function
---@return boolean dismissed
---@return integer focus
local function declare(options, body)
  local id, screen_width, screen_height = options.id, graphics.size()
  local panel = panels_before[id]
    or { focus = math.ceil(options.focus or 1), scroll = 0, top = 0, room = 0, memory = {} }
  options.size = options.size * panels.scale
  options.width = math.min(options.width * panels.scale, screen_width - 16)
  local x = options.x or (screen_width - options.width) / 2
  ---@type table
  local declared =
    { panel = panel, rows = {}, size = options.size, height = 0, focusables = 0, typing = false }
  declared.x, declared.width = x + theme.padding, options.width - 2 * theme.padding
  declared.active = not panels.hidden and (active_id == id or not panels_before[id])
  declared.intent = not panels.hidden and active_id == id and intent or NONE
  open = declared
  body()
  open = declared -- the body may have declared a panel of its own

  local heading = options.title and 2.3 * options.size or 0
  local height = math.min(declared.height + heading + 2 * theme.padding, options.max_height)
  panel.box =
    { x = x, y = options.y or (screen_height - height) / 2, width = options.width, height = height }
  panel.top, panel.room =
    panel.box.y + theme.padding + heading, height - heading - 2 * theme.padding
  navigate(panel)
  if not panels.hidden then
    draw(panel, options)
    local page = ("%s %s %d"):format(id, options.title, #declared.rows)
    top_id, intents.shown = id, { modal = options.modal, typing = declared.typing, page = page }
    table.insert(drawn, panel.box)
  end
  panels_now[id], open = panel, nil
  return declared.intent.type == "back", panel.focus
end

---On a split screen a panel belongs to the whole window, so only the first view declares it.
---@param options table
---@param body function
---@return boolean dismissed
---@return integer focus
function panels.panel(options, body)
  options = check.options(options, PANEL, "ui.panel")
  check.value(body, "function", "ui.panel: the second argument")
  if not panels.view then return declare(options, body) end
  if panels.view > 1 then return false, options.focus or 1 end
  display.draw_into(0)
  local dismissed, focus = declare(options, body)
  display.draw_into(1)
  return dismissed, focus
end

return panels
