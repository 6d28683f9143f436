-- The selected object's options, as rows made from its kind's schema.
local Patch = require "alula.source.patch"
local Widgets = require "alula.editor.widgets"
local commands = require "alula.editor.commands"
local kinds = require "alula.editor.kinds"
local literals = require "alula.source.literals"
local transform = require "alula.editor.transform"

local COLORS, LABEL_WIDTH, LONGEST_EDITED = Widgets.COLORS, 84, 2000
local ANGLES = { yaw = true, pitch = true, roll = true }

---One option of the selection.
---@class alula.InspectedOption
---@field editor alula.Editor
---@field record alula.Record the last that was chosen
---@field key string
---@field type alula.TypeName
---@field value any normalized; its default, if it is not given
---@field is_given boolean

---An edit goes to every selected object that has the option.
---@param option alula.InspectedOption
---@param value any
---@return alula.OptionChanges
local function changes_for(option, value)
  local changes, editor = {}, option.editor
  local offset = option.key == "position"
    and value ~= Patch.NONE
    and option.record.shape.position * -1 + value
  for _, record in ipairs(editor:selected_records()) do
    if offset then
      changes[record.object.id] = transform.moved(transform.original(record), offset)
    elseif kinds.types(record.kind)[option.key] then
      changes[record.object.id] = { [option.key] = value }
    end
  end
  if offset then changes[option.record.object.id].position = value end
  return changes
end

---@param option alula.InspectedOption
---@param value any
local function set(option, value)
  option.editor:apply({ set = changes_for(option, value) }, "set " .. option.key)
end

---@param option alula.InspectedOption
---@param text string
---@return number? number a decimal comma counts as a point
local function read_number(option, text)
  local number = tonumber((text:gsub("°%s*$", ""):gsub("^(%s*[-+]?%d*),(%d%d?%s*)$", "%1.%2")))
  if number and number - number == 0 then return number end
  option.editor:complain(("%s must be a number, not '%s'"):format(option.key, text))
end

---@type table<string, fun(option: alula.InspectedOption, box: alula.Box, key: string)>
local ROWS = {}

function ROWS.number(option, box, key)
  local is_angle, value = ANGLES[option.key], option.value
  local shown = value
    and (
      is_angle and ("%.4g°"):format(transform.round(math.deg(value), 1)) or ("%.8g"):format(value)
    )
  option.editor.widgets:field(box, key, shown or "", {
    is_dim = not option.is_given,
    enter = function(text)
      if not text:find("%S") then return set(option, Patch.NONE) end
      local number = read_number(option, text)
      if number then set(option, is_angle and transform.round(math.rad(number), 4) or number) end
    end,
  })
end

function ROWS.vector(option, box, key)
  local width = (box.width - 6) / 3
  for i = 1, 3 do
    option.editor.widgets:field(
      Widgets.take_left(box, width),
      key .. i,
      ("%.6g"):format(option.value[i]),
      {
        is_dim = not option.is_given,
        enter = function(text)
          local value = literals.normalize(option.value)
          value[i] = read_number(option, text)
          if value[i] then set(option, value) end
        end,
      }
    )
  end
end

function ROWS.string(option, box, key)
  option.editor.widgets:field(box, key, option.value or "", {
    is_dim = not option.is_given,
    enter = function(text)
      set(option, text == "" and Patch.NONE or text)
    end,
  })
end

function ROWS.literal(option, box, key)
  local written, text = pcall(literals.write, option.value)
  option.editor.widgets:field(box, key, written and text or "", {
    is_dim = not option.is_given,
    enter = function(typed)
      local value = literals.read(typed)
      -- Such an option may well take a colour or a name.
      if value == nil and option.type ~= "table" and not typed:find("^%s*{") then value = typed end
      if value ~= nil then return set(option, typed == "" and Patch.NONE or value) end
      option.editor:complain(option.key .. " must be written as Lua, such as { 1, 2, 3 }")
    end,
  })
end

---@param option alula.InspectedOption
---@param box alula.Box
---@param label string
---@param next_value fun(): any
local function button_row(option, box, label, next_value)
  option.editor.widgets:button(box, label, {
    color = not option.is_given and COLORS.dim or nil,
    click = function()
      local value = next_value()
      if value ~= nil then set(option, value) end
    end,
  })
end

---@param option alula.InspectedOption
---@param box alula.Box
local function value_row(option, box)
  local editor, kind, key, value = option.editor, option.record.kind, option.key, option.value
  local type_name, choices = option.type, kind.value.choices[key]
  local is_writable, text = pcall(literals.write, value == nil or value)
  if not is_writable or #text > LONGEST_EDITED then
    local what = is_writable and (type(value) == "table" and #value .. " items" or "long text")
      or "code"
    Widgets.text(box, what .. "; edit it in the file", { color = COLORS.dim })
    return
  end
  if choices or type_name == "id" then
    button_row(option, box, value or "none", function()
      local list, at = choices or kinds.ids_for(editor.level, kind.value.kinds[key]), 0
      for i, choice in ipairs(list) do
        if choice == value then at = i end
      end
      return list[(at - (editor:holds "Shift" and 2 or 0)) % math.max(#list, 1) + 1]
    end)
    return
  elseif type_name == "boolean" then
    button_row(option, box, value and "on" or "off", function()
      return not value
    end)
    return
  elseif value == nil and (type_name == "vector" or kinds.handle_of(kind, key)) then
    button_row(option, box, "add", function()
      return kinds.first_value(
        editor.level,
        kind,
        key,
        literals.normalize(option.record.shape.position)
      )
    end)
    return
  end
  local row = ROWS[type_name == "positive" and "number" or type_name] or ROWS.literal
  row(option, box, "option " .. key)
end

---Dragging a number's label changes it, and shows the result at once.
---@param option alula.InspectedOption
local function scrub(option)
  local editor, start = option.editor, option.value or 0
  local x, range =
    editor.x, option.record.kind.value.ranges[option.key] or { -math.huge, math.huge }
  local step = ANGLES[option.key] and math.rad(1) or math.max(math.abs(start), 1) / 100
  editor:drag_options("set " .. option.key, function()
    local is_whole = not ANGLES[option.key] and start % 1 == 0 and not editor:holds "Shift"
    local value = transform.round(
      start + (editor.x - x) * math.max(step, is_whole and 0.1 or 0),
      is_whole and 0 or 3
    )
    return changes_for(option, math.max(range[1], math.min(range[2], value)))
  end)
end

---@param option alula.InspectedOption
---@param row alula.Box
local function option_row(option, row)
  local widgets, label = option.editor.widgets, Widgets.take_left(row, LABEL_WIDTH)
  Widgets.text(label, option.key, { color = not option.is_given and COLORS.dim or nil })
  if option.type == "number" or option.type == "positive" then
    widgets:area(label, {
      label = "scrub " .. option.key,
      tip = "Drag sideways to change it; with Shift, in fractions.",
      click = function()
        scrub(option)
      end,
    })
  end
  if option.key == "position" then
    value_row(option, row)
    return
  end
  value_row(option, Widgets.take_left(row, row.width - 24))
  if not option.is_given or option.record.kind.value.required[option.key] then return end
  widgets:button(row, "×", {
    tip = "Go back to the default.",
    is_flat = true,
    click = function()
      set(option, Patch.NONE)
    end,
  })
end

---@param editor alula.Editor
---@param record alula.Record
local function find_origin(editor, record)
  local placement = record.placement
  local map = not editor.drag and editor.level:is_loaded() and editor.level:source_map()
  if map then
    local is_own = map:call_of(placement) ~= nil
    local line = is_own and (placement.unchanged or placement).origin.line
      or placement.top_line
      or 1
    local statement = not is_own and map:statement_of(placement)
    local origin = { where = ("%s:%d"):format(placement.file, line), is_own = is_own }
    origin.code = statement and map.tree.text:match("^[^\r\n]*", statement.first) or nil
    editor.origin = origin
  end
end

---@param editor alula.Editor
---@param box alula.Box
local function origin_rows(editor, box)
  local origin = editor.origin
  if not origin then return end
  Widgets.text(Widgets.take_top(box, 16), origin.where, { color = COLORS.dim })
  if origin.is_own then return end
  Widgets.text(
    Widgets.take_top(box, 16),
    "Made by: " .. (origin.code or "another file"),
    { color = COLORS.dim }
  )
  editor.widgets:button(Widgets.take_top(box), "Detach", {
    tip = "Give it a line of its own.",
    click = function()
      commands.run(editor, "detach")
    end,
  })
end

---@param editor alula.Editor
---@param record alula.Record
---@param box alula.Box
return function(editor, record, box)
  local count, given = #editor.selection, record.placement.value.options
  local title = count > 1 and ("%s, and %d more"):format(record.object.id, count - 1)
    or record.object.id
  local types, keys = kinds.types(record.kind), {}
  for _, key in ipairs(literals.keys(types)) do
    local is_hidden = key == "id"
      or (key == "rotation" or types[key] == "function") and given[key] == nil
    keys[#keys + 1] = not is_hidden and not (given.rotation and ANGLES[key]) and key or nil
  end
  find_origin(editor, record)
  local is_made = editor.origin and not editor.origin.is_own
  box.height = math.min(box.height, (is_made and 100 or 54) + Widgets.ROW * #keys)
  box = editor.widgets:panel(box)
  Widgets.text(Widgets.take_top(box, 20), title, { bold = true, color = COLORS.accent })
  origin_rows(editor, box)
  editor.widgets:list(box, "inspector", #keys, function(number, row)
    local key = keys[number]
    local value = literals.normalize(record.object.options[key])
    if key == "position" and editor.drag then value = transform.rounded(record.object.position) end
    option_row({
      editor = editor,
      record = record,
      key = key,
      type = types[key],
      value = value,
      is_given = given[key] ~= nil,
    }, row)
  end)
end
