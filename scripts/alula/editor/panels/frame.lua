-- Lays out the editor's panels: the toolbar, the two sides, the status line and the list of keys.
local Widgets = require "alula.editor.widgets"
local commands = require "alula.editor.commands"
local graphics = require "alula.graphics"
local inspector = require "alula.editor.panels.inspector"
local keymap = require "alula.editor.keymap"
local sidebar = require "alula.editor.panels.sidebar"
local system = require "alula.native.system"

local COLORS, TOP, BOTTOM, LEFT, RIGHT = Widgets.COLORS, 34, 24, 224, 300

local PAD_HINT =
  "A: select or place.  Left, right: kinds.  X: carry.  Y: delete.  LB, RB: undo, redo.  Start: fly.  Back: save."
local PAD_NAMES = { leftshoulder = "LB", rightshoulder = "RB", leftstick = "L3", rightstick = "R3" }

---@param editor alula.Editor
---@param bar alula.Box
local function toolbar(editor, bar)
  local tool, snaps = editor.tool_name, editor.snaps
  local groups = {
    { { "Open", "open" }, { "Save", "save" }, { "Undo", "undo" }, { "Redo", "redo" } },
    {},
    {
      { snaps.grid > 0 and ("Grid %d m"):format(snaps.grid) or "Grid off", "grid", snaps.grid > 0 },
      { "15°", "angle", snaps.angle },
      { "Surface", "surface", snaps.surface },
    },
    { { "Fly", "fly" }, { "Check", "check" }, { "Share", "share" } },
    { { "Keys", "keys", editor.shows_keys }, { "Leave", "close" } },
  }
  for i, label in ipairs { "Move", "Turn", "Resize", "Outline", "Sculpt" } do
    groups[2][i] = { label, label:lower(), tool == label:lower() }
  end
  local squeeze = math.min(1, bar.width / 1060)
  for _, group in ipairs(groups) do
    for _, button in ipairs(group) do
      local width = button[2] == "grid" and 76 or 20 + 6.5 * #button[1]
      sidebar.command_button(
        editor,
        Widgets.take_left(bar, width * squeeze),
        button[1],
        button[2],
        button[3]
      )
    end
    Widgets.take_left(bar, 8 * squeeze)
  end
  local is_unsaved = editor.level.document:is_unsaved()
  local look = { align = "right", color = is_unsaved and COLORS.accent or COLORS.dim }
  if bar.width > 60 then
    Widgets.text(bar, (is_unsaved and "• " or "") .. editor.level.name, look)
  end
end

---@param editor alula.Editor
---@param box alula.Box
---@param key string of the brush
---@param choices string[]
local function choice_row(editor, box, key, choices)
  local row = Widgets.take_top(box)
  local width = (row.width + 3) / #choices - 3
  for _, choice in ipairs(choices) do
    editor.widgets:button(Widgets.take_left(row, width), choice, {
      is_on = editor.brush[key] == choice,
      click = function()
        editor.brush[key] = choice
      end,
    })
  end
end

---@param editor alula.Editor
---@param box alula.Box
local function brush_rows(editor, box)
  Widgets.text(Widgets.take_top(box, 20), "Brush", { bold = true, color = COLORS.accent })
  choice_row(editor, box, "action", { "raise", "lower", "smooth" })
  choice_row(editor, box, "action", { "flatten", "paint", "erase" })
  sidebar.number_row(
    editor,
    Widgets.take_top(box),
    "Radius in metres",
    editor.brush,
    "radius",
    { 2, 2000 }
  )
  sidebar.number_row(
    editor,
    Widgets.take_top(box),
    "Height of a stroke",
    editor.brush,
    "height",
    { 0.1, 1000 }
  )
  choice_row(editor, box, "channel", { "red", "green", "blue" })
  Widgets.paragraph(box, "The land's layers say what each of these three paints looks like.")
end

---@param editor alula.Editor
---@param width number of the screen
local function list_of_keys(editor, width)
  local box =
    { x = math.max(4, width / 2 - 550), y = 70, width = math.min(width - 8, 1100), height = 560 }
  Widgets.fill(box, COLORS.well, 6)
  box = editor.widgets:panel(box)
  local rows, column_width = math.ceil(#keymap.shortcuts / 2), box.width / 2
  for i, shortcut in ipairs(keymap.shortcuts) do
    local column, number = math.floor((i - 1) / rows), (i - 1) % rows
    local row = {
      x = box.x + column * column_width,
      y = box.y + 8 + 24 * number,
      width = column_width,
      height = 22,
    }
    Widgets.text(
      Widgets.take_left(row, 165),
      table.concat(shortcut.keys or {}, ", "),
      { color = COLORS.accent }
    )
    Widgets.text(
      Widgets.take_left(row, row.width - 66),
      shortcut.title or commands.by_name[shortcut.command].title
    )
    local pad = shortcut.pad
      and (PAD_NAMES[shortcut.pad] or shortcut.pad:gsub("^dp", ""):gsub("^.", string.upper))
    Widgets.text(row, pad or "", { color = COLORS.dim })
  end
end

---@param editor alula.Editor
---@param width number of the screen
local function conflict_notice(editor, width)
  local box = editor.widgets:panel({ x = width / 2 - 210, y = TOP + 12, width = 420, height = 90 })
  Widgets.paragraph(
    box,
    "This file was changed outside the editor, on lines that you have changed too. Neither version has been lost.",
    COLORS.fault
  )
  local row = Widgets.take_top(box)
  sidebar.command_button(
    editor,
    Widgets.take_left(row, row.width / 2),
    "Take the file's version",
    "take_theirs"
  )
  sidebar.command_button(editor, row, "Save mine as another level", "save_copy")
end

---@param editor alula.Editor
---@param hint string of the tool
---@param box alula.Box
local function status_line(editor, hint, box)
  local area, message = editor.widgets:area_at(editor.x, editor.y), editor.message
  local problem = editor.level.document.recovery_problem
  editor.widgets:panel(box)
  if problem then
    Widgets.text(
      box,
      "Unsaved work is not safe from a crash: " .. problem,
      { color = COLORS.fault }
    )
    return
  end
  if message and system.now() < message.ends then
    Widgets.text(box, message.text, { color = message.is_fault and COLORS.fault or COLORS.text })
    return
  end
  Widgets.text(
    box,
    editor.uses_pad and PAD_HINT or area and area.tip or hint,
    { color = COLORS.dim }
  )
end

---@param editor alula.Editor
---@param hint string of the tool
return function(editor, hint)
  local width, height = graphics.size()
  local side_height = height - TOP - BOTTOM
  editor.widgets:begin(editor.x, editor.y)
  toolbar(editor, editor.widgets:panel({ x = 0, y = 0, width = width, height = TOP }))
  sidebar.draw(editor, editor.widgets:panel({ x = 0, y = TOP, width = LEFT, height = side_height }))
  local right = { x = width - RIGHT, y = TOP, width = RIGHT, height = side_height }
  local record = editor.level:record(editor.selection[#editor.selection] or "")
  if editor.tool_name == "sculpt" then
    right.height = 220
    brush_rows(editor, editor.widgets:panel(right))
  elseif record and editor.tool_name ~= "place" and editor.tool_name ~= "outline" then
    inspector(editor, record, right)
  end
  if editor.uses_pad then
    graphics.circle { x = editor.x, y = editor.y, radius = 6, border = 1.5 }
  end
  if editor.level.document.conflict then conflict_notice(editor, width) end
  if editor.shows_keys then list_of_keys(editor, width) end
  status_line(editor, hint, { x = 0, y = height - BOTTOM, width = width, height = BOTTOM })
end
