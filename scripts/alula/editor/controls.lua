-- Turns the keyboard, the mouse and a pad into commands, tools' presses and moves of the camera.
local commands = require "alula.editor.commands"
local devices = require "alula.native.devices"
local graphics = require "alula.graphics"
local keymap = require "alula.editor.keymap"
local pointing = require "alula.editor.pointing"
local select_tool = require "alula.editor.tools.select"

local controls = {}

---@type table<string, alula.EditorTool>
local TOOLS = {
  move = select_tool,
  turn = select_tool,
  resize = select_tool,
  place = require "alula.editor.tools.place",
  outline = require "alula.editor.tools.outline",
  sculpt = require "alula.editor.tools.sculpt",
}

local HUD_HEIGHT, RADIANS_A_COUNT, RADIANS_A_SECOND, DEAD_ZONE, ZOOM = 720, 0.004, 2, 0.2, 1.15

---@param editor alula.Editor
---@return alula.EditorTool
function controls.tool(editor)
  return TOOLS[editor.tool_name]
end

---@param editor alula.Editor
---@param control string the key's place
---@return string shortcut such as "Ctrl+Z"
local function shortcut_of(editor, control)
  local label = devices.key_label(control)
  -- A layout with another alphabet has no Z to press, so there the key's place counts.
  if not (#control == 1 or label:find("^%a$")) or not label:find("^[%w%p]$") then
    label = control
  end
  return (editor:holds "Ctrl" and "Ctrl+" or "")
    .. (editor:holds "Shift" and "Shift+" or "")
    .. label
end

---@param editor alula.Editor
---@param control string
local function press_key(editor, control)
  if editor.held["mouse right"] then return end
  local command = keymap.keys[shortcut_of(editor, control)]
  if editor.widgets.typing then
    if not (command and editor:holds "Ctrl") or editor:holds "Alt" then
      editor.widgets:type(control)
      return
    end
    -- These would act on the objects, while the designer is thinking of the text.
    if command ~= "save" then
      editor.widgets.typing.is_selected = editor.widgets.typing.is_selected
        or command == "select_all"
      return
    end
    editor.widgets:stop_typing(true)
  end
  if command then commands.run(editor, command) end
end

---@param editor alula.Editor
local function press_left(editor)
  local area = editor.widgets:area_at(editor.x, editor.y)
  editor.widgets:stop_typing(true)
  if area then
    if area.click then area.click() end
    return
  end
  editor.shows_keys = false
  if not editor:holds "Alt" and not editor.drag and editor.level:is_loaded() then
    controls.tool(editor).press(editor)
  end
end

---@param editor alula.Editor
---@param control string
local function press_pad(editor, control)
  if control ~= "a" then
    if keymap.pad[control] then commands.run(editor, keymap.pad[control]) end
    return
  end
  if editor.drag then
    editor:end_drag "finish"
    return
  end
  if not editor.level:is_loaded() then return end
  if controls.tool(editor) ~= select_tool then
    controls.tool(editor).press(editor)
    editor:end_drag "finish"
    return
  end
  local record = pointing.record(editor)
  editor:select { record and record.object.id }
end

---@param editor alula.Editor
---@param amount number
local function turn_wheel(editor, amount)
  local list = editor.widgets:area_at(editor.x, editor.y, "scroll")
  if list then
    list.scroll(amount)
  elseif editor:holds "Ctrl" and editor.tool_name == "sculpt" then
    editor.brush.radius =
      math.floor(math.max(8, math.min(2000, editor.brush.radius / ZOOM ^ amount)) + 0.5)
  elseif editor:holds "Ctrl" and editor.tool_name == "place" then
    editor.lift = (editor.lift or 0) - 5 * amount
    editor:say(("%g m above the surface"):format(editor.lift))
  elseif not editor:is_over_panel() then
    editor.camera:zoom(ZOOM ^ amount)
  end
end

---@param editor alula.Editor
---@param x number counts
---@param y number
local function move_mouse(editor, x, y)
  local held, camera = editor.held, editor.camera
  local orbits = held["mouse middle"]
    or held["mouse left"] and editor:holds "Alt" and not editor.drag
  if held["mouse right"] then
    camera:look(-x * RADIANS_A_COUNT, -y * RADIANS_A_COUNT)
  elseif orbits and editor:holds "Shift" then
    camera:pan(x, y)
  elseif orbits then
    camera:orbit(-x * RADIANS_A_COUNT, -y * RADIANS_A_COUNT)
  end
end

---@param editor alula.Editor
---@param event alula.DeviceEvent
local function receive_control(editor, event)
  local name, size = event.device .. " " .. event.control, math.abs(event.value)
  local is_press = size >= 0.5 and math.abs(editor.held[name] or 0) < 0.5
  editor.held[name] = size > DEAD_ZONE and event.value or nil
  if size > DEAD_ZONE and event.device ~= "joystick" then
    editor.uses_pad = event.device == "pad"
  end
  if editor.uses_pad then
    editor.x, editor.y = graphics.size() / 2, HUD_HEIGHT / 2
  end
  if name == "mouse left" and size == 0 then
    editor:end_drag "finish"
    return
  end
  if not is_press then return end
  if name == "mouse left" then press_left(editor) end
  if event.device == "keys" then press_key(editor, event.control) end
  if event.device == "pad" then press_pad(editor, event.control) end
end

---@param editor alula.Editor
---@param event alula.DeviceEvent
function controls.receive(editor, event)
  if event.type == "control" then
    receive_control(editor, event)
  elseif event.type == "pointer" then
    editor.x, editor.y, editor.uses_pad = event.x * HUD_HEIGHT, event.y * HUD_HEIGHT, false
  elseif event.type == "text" then
    editor.widgets:type(nil, event.control)
  elseif event.type == "motion" and event.control == "wheel" then
    turn_wheel(editor, event.value)
  elseif event.type == "motion" then
    move_mouse(
      editor,
      event.control == "x" and event.value or 0,
      event.control == "y" and event.value or 0
    )
  elseif event.type == "focus_lost" or event.type == "pad_removed" then
    editor.held = {}
    editor:end_drag "cancel"
  end
end

---@param editor alula.Editor
---@param seconds number since the last frame
function controls.fly_camera(editor, seconds)
  local held, camera = editor.held, editor.camera
  ---@param more string
  ---@param less string
  ---@return number
  local function keys(more, less)
    return held["mouse right"] and (held["keys " .. more] or 0) - (held["keys " .. less] or 0) or 0
  end
  ---@param axis string
  ---@return number
  local function pad(axis)
    local value = held["pad " .. axis] or 0
    return value * math.abs(value)
  end
  camera:look(
    -pad "rightx" * RADIANS_A_SECOND * seconds,
    -pad "righty" * RADIANS_A_SECOND * seconds
  )
  local way = camera:forward() * (keys("W", "S") - pad "lefty")
    + camera:right() * (keys("D", "A") + pad "leftx")
    + { 0, keys("E", "Q") + pad "righttrigger" - pad "lefttrigger", 0 }
  camera:move(
    way * (math.max(20, 0.7 * camera.distance) * (editor:holds "Shift" and 4 or 1) * seconds)
  )
end

return controls
