-- The left panel: the palette, the list of objects, the goals in order, and the flight.
local Widgets = require "alula.editor.widgets"
local commands = require "alula.editor.commands"
local keymap = require "alula.editor.keymap"
local kinds = require "alula.editor.kinds"

local sidebar = {}

local COLORS, TAB_NAMES = Widgets.COLORS, { "Add", "Objects", "Goals", "Fly" }

---@param editor alula.Editor
---@param box alula.Box
---@param label string
---@param name string of the command
---@param is_on? boolean
function sidebar.command_button(editor, box, label, name, is_on)
  local key = keymap.key_of[name]
  editor.widgets:button(box, label, {
    is_on = is_on,
    tip = commands.by_name[name].title .. (key and ("  (%s)"):format(key) or ""),
    click = function()
      commands.run(editor, name)
    end,
  })
end

---@param editor alula.Editor
---@param box alula.Box
---@param label string
---@param holder table
---@param key string of a number in it
---@param range number[]
function sidebar.number_row(editor, box, label, holder, key, range)
  Widgets.text(Widgets.take_left(box, box.width - 70), label)
  editor.widgets:field(box, key, ("%g"):format(holder[key]), {
    enter = function(text)
      local number = tonumber((text:gsub(",", ".")))
      if not (number and number >= range[1] and number <= range[2]) then
        return editor:complain(
          ("%s must be a number from %g to %g"):format(label, range[1], range[2])
        )
      end
      holder[key] = number
    end,
  })
end

---@param editor alula.Editor
---@param box alula.Box
---@param accept? fun()
local function search_field(editor, box, accept)
  editor.widgets:field(Widgets.take_top(box), "search", editor.search, {
    hint = "Search",
    accept = accept,
    change = function(text)
      editor.search = text
    end,
  })
end

---@param editor alula.Editor
---@param name string
---@return integer? where the search first matches it
local function match(editor, name)
  local wanted = editor.search:lower():gsub("_", " "):match("^%s*(.-)%s*$")
  return (name:lower():gsub("_", " "):find(wanted, 1, true))
end

---@param editor alula.Editor
---@return alula.Entry[] kinds those that begin with the search come first
local function found_kinds(editor)
  local found, leading = {}, 0
  for _, kind in ipairs(kinds.usable_by(editor.sim.code, editor.level.pack)) do
    local at = match(editor, editor.level:name_of(kind))
    leading = leading + (at == 1 and 1 or 0)
    if at then table.insert(found, at == 1 and leading or #found + 1, kind) end
  end
  return found
end

---@param editor alula.Editor
---@param item any that is chosen
---@param number? integer its row
---@return integer? number once, each time that the choice changes
local function reveal(editor, item, number)
  local is_new = editor.revealed ~= item
  editor.revealed = item
  return is_new and number or nil
end

---@type table<string, fun(editor: alula.Editor, box: alula.Box)>
local TABS = {}

function TABS.Add(editor, box)
  search_field(editor, box, function()
    local first = found_kinds(editor)[1]
    if not first then return end
    editor:choose_kind(first)
    editor.search = ""
  end)
  local found, chosen = found_kinds(editor), nil
  for i, kind in ipairs(found) do
    if kind == editor.kind then chosen = i end
  end
  editor.widgets:list(box, "palette", #found, function(number, row)
    editor.widgets:button(row, editor.level:name_of(found[number]), {
      is_flat = true,
      is_on = number == chosen and editor.tool_name == "place",
      click = function()
        editor:choose_kind(found[number])
      end,
    })
  end, reveal(editor, editor.kind, chosen))
end

---@param editor alula.Editor
---@param box alula.Box
---@param records alula.Record[]
---@param is_numbered boolean
local function object_list(editor, box, records, is_numbered)
  local last, chosen = editor.selection[#editor.selection], nil
  local missed = editor.course_check and editor.course_check.missed or {}
  for i, record in ipairs(last and records or {}) do
    if record.object.id == last then chosen = i end
  end
  editor.widgets:list(box, editor.tab, #records, function(number, row)
    local id = records[number].object.id
    editor.widgets:button(row, is_numbered and ("%d.  %s"):format(number, id) or id, {
      is_flat = true,
      is_on = editor.selected[id],
      color = missed[id] and COLORS.fault or nil,
      tip = "Click it again to look at it. Ctrl adds one, and Shift a range.",
      click = function()
        if editor:holds "Ctrl" and editor.selected[id] then return editor:deselect(id) end
        if editor.selected[id] and not editor.selection[2] then
          return commands.run(editor, "focus")
        end
        local from, ids = editor:holds "Shift" and chosen or number, {}
        for i = from, number, from <= number and 1 or -1 do
          table.insert(ids, records[i].object.id)
        end
        editor:select(ids, editor:holds "Shift" or editor:holds "Ctrl")
        if editor.tool_name == "place" or editor.tool_name == "sculpt" then
          editor:use_tool "move"
        end
      end,
    })
  end, reveal(editor, last, chosen))
end

function TABS.Objects(editor, box)
  search_field(editor, box)
  local found = {}
  for _, record in ipairs(editor.level:records()) do
    local matches = editor.search == ""
      or match(editor, record.object.id .. " " .. record.placement.value.kind)
    found[#found + 1] = matches and record or nil
  end
  object_list(editor, box, found, false)
end

function TABS.Goals(editor, box)
  local row = Widgets.take_top(box)
  sidebar.command_button(editor, Widgets.take_left(row, row.width / 2), "Earlier", "goal_earlier")
  sidebar.command_button(editor, row, "Later", "goal_later")
  object_list(editor, box, editor.level:goals(), true)
end

function TABS.Fly(editor, box)
  local check, kind = editor.course_check, editor.kind or editor.level:kind "gate"
  ---@param label string
  ---@param name string
  local function button(label, name)
    sidebar.command_button(editor, Widgets.take_top(box), label, name)
  end
  button("Fly from the camera", "fly")
  button("Fly from the start", "fly_course")
  Widgets.paragraph(
    box,
    "White is your last flight. Green is the same input, flown through the level as it is now."
  )
  sidebar.number_row(editor, Widgets.take_top(box), "Metres apart", editor, "spacing", { 1, 5000 })
  button(("Lay %s along the flight"):format(kind and editor.level:name_of(kind) or "a kind"), "lay")
  Widgets.take_top(box, 8)
  button("Check the course", "check")
  if check then
    Widgets.paragraph(
      box,
      check:summary(),
      (check.misses > 0 or check.problem) and COLORS.fault or COLORS.text
    )
  end
  local medals = check and check:medals()
  if medals then
    button(
      ("Use medals of %d, %d and %d s"):format(medals.gold, medals.silver, medals.bronze),
      "medals"
    )
  end
  if editor.best_flight then
    button(("Ship your %.1f s as the ghost"):format(editor.best_flight.seconds), "ghost")
  end
end

---@param editor alula.Editor
---@param box alula.Box
function sidebar.draw(editor, box)
  local tabs = Widgets.take_top(box)
  local spare = (tabs.width - 9 - 7 * #table.concat(TAB_NAMES)) / #TAB_NAMES
  for _, name in ipairs(TAB_NAMES) do
    editor.widgets:button(Widgets.take_left(tabs, spare + 7 * #name), name, {
      is_on = editor.tab == name,
      click = function()
        editor.tab, editor.search, editor.revealed = name, "", nil
      end,
    })
  end
  TABS[editor.tab](editor, box)
end

return sidebar
