-- The tool that selects, and drags objects and their handles.
local graphics = require "alula.graphics"
local handles = require "alula.editor.handles"
local pointing = require "alula.editor.pointing"

---@type alula.EditorTool
local tool =
  { hint = "Click or drag a box to select. Drag an object to slide it; with Shift, to raise it." }

---@param editor alula.Editor
local function drag_a_box(editor)
  local x, y = editor.x, editor.y
  ---@return alula.Box
  local function box()
    local width, height = math.abs(editor.x - x), math.abs(editor.y - y)
    return { x = math.min(x, editor.x), y = math.min(y, editor.y), width = width, height = height }
  end
  editor.drag = {
    draw = function()
      local look = box() --[[@as table]]
      look.color = "#7fc4ff30"
      graphics.rectangle(look)
      look.color, look.border = "#7fc4ff", 1
      graphics.rectangle(look)
    end,
    finish = function()
      editor:select(pointing.ids_in(editor, box()), editor:holds "Shift" or editor:holds "Ctrl")
    end,
  }
end

function tool.press(editor)
  local grip = handles.at(handles.list(editor), editor.x, editor.y)
  if grip then return editor:drag_options(grip.label, grip.grab()) end
  local record = pointing.record(editor)
  if not record then return drag_a_box(editor) end
  local id = record.object.id
  local adds = editor:holds "Shift" or editor:holds "Ctrl"
  local was_chosen = editor.selected[id]
  if not was_chosen then editor:select({ id }, adds) end
  local originals, slide = editor:originals(), handles.slide(editor, record.object.position)
  editor:drag_options("move", function()
    local offset = slide()
    return offset and handles.moved(editor, originals, offset)
  end, function()
    if not adds then editor:select { id } end
    if adds and was_chosen then editor:deselect(id) end
  end)
end

tool.draw = handles.draw

return tool
