-- The editor's part in the loop: it takes the input and holds the game, except during a flight.
local controls = require "alula.editor.controls"
local display = require "alula.native.display"
local draw_panels = require "alula.editor.panels.frame"
local graphics = require "alula.graphics"
local intents = require "alula.ui.intents"
local overlay = require "alula.editor.overlay"
local panels = require "alula.ui.panels"
local sample = require "alula.editor.sample"
local still_objects = require "alula.editor.still_objects"
local system = require "alula.native.system"

local RETURNS = { ["keys Escape"] = true, ["keys F12"] = true, ["pad start"] = true }
local INPUT = { control = true, motion = true, pointer = true, text = true }
local LONGEST_FRAME, CHECK_SECONDS_A_FRAME = 0.1, 0.05

---@param editor alula.Editor
---@return boolean whether the game has ended the flight, as by starting another level
local function flight_is_over(editor)
  local state = editor.sim.state
  return state.quitting or not state.level or state.level.file ~= editor.level.file
end

---@param editor alula.Editor
local function work_unseen(editor)
  local check, flight = editor.course_check, editor.last_flight
  if check and not check.run.is_done then
    if editor.drag then return end
    check.run:work(CHECK_SECONDS_A_FRAME)
    if check.run.is_done then
      editor:say(check:summary(), check.misses > 0 or check.problem ~= nil)
    end
  elseif flight and not (editor.drag and editor.tool_name == "sculpt") then
    flight:retrace(editor.revision, editor.drag ~= nil)
  end
end

---@param editor alula.Editor
local function draw_flight_hint(editor)
  local seconds = editor.flight.seconds
  local hint = (seconds and ("Finished in %.1f s\n"):format(seconds) or "\n")
    .. "Escape: back to the editor"
  graphics.text(hint, { x = 12, y = 674, size = 15, shadow = true })
end

---@param editor alula.Editor
---@return alula.LoopExtension
return function(editor)
  local loop, document = editor.session.loop, editor.level.document
  local waiting, last_frame, wants_to_land = {}, system.now(), false

  local function update()
    local now = system.now()
    controls.fly_camera(editor, math.min(now - last_frame, LONGEST_FRAME))
    last_frame = now
    local is_still = still_objects.check(editor)
    editor.camera:show()
    if not editor.level:is_loaded() then return end
    local tool = controls.tool(editor)
    if editor.drag and editor.drag.update then editor.drag.update() end
    if editor.last_flight and editor.sample and editor.last_flight:is_stale(editor.revision) then
      sample.hide(editor)
    end
    work_unseen(editor)
    if tool.update then tool.update(editor) end
    if is_still then still_objects.keep(editor) end
  end

  local extension = {}

  function extension.take_event(event)
    if editor.flight then
      local returns = event.type == "control" and RETURNS[event.device .. " " .. event.control]
      wants_to_land = wants_to_land or returns and event.value > 0
      return returns
    end
    if editor.session.menus:is_open() then
      editor.held = {}
      return false
    end
    -- Queue a copy, since the loop sets the value of a taken event to 0.
    table.insert(waiting, {
      type = event.type,
      device = event.device,
      control = event.control,
      value = event.value,
      x = event.x,
      y = event.y,
    })
    return INPUT[event.type]
  end

  function extension.after_tick(frame)
    if not editor.flight then return end
    editor.flight:after_tick(frame)
    -- A game that quits at its finish must not take the editor with it.
    wants_to_land = wants_to_land or flight_is_over(editor)
    editor.sim.state.quitting = nil
  end

  function extension.reloaded(names)
    for _, name in ipairs(editor.flight and names or {}) do
      editor.saved_in_flight[name] = true
    end
    if editor.flight or not names[1] then return end
    editor:end_drag "cancel"
    editor:note_change()
  end

  function extension.before_draw()
    if wants_to_land and editor.flight then editor:land() end
    wants_to_land = false
    if not editor.drag then document:watch() end
    local has_changed = editor.level:follow_document()
    local level = editor.sim.state.level
    if has_changed and not (level and level.file == editor.level.file) then
      editor:restart_level()
    end
    local events = waiting
    waiting = {}
    for _, event in ipairs(events) do
      if editor.flight or editor.is_closed then break end
      controls.receive(editor, event)
    end
    if editor.flight or editor.is_closed then
      still_objects.check(editor)
      return
    end
    loop.pace, loop.alpha, loop.shows_one_view, panels.hidden = 0, 1, true, true
    update()
  end

  function extension.draw()
    if editor.flight then return draw_flight_hint(editor) end
    loop.pace = 0
    display.clear_hud()
    local tool = controls.tool(editor)
    if editor.level:is_loaded() then
      overlay.draw(editor)
      tool.draw(editor)
      if editor.drag and editor.drag.draw then editor.drag.draw() end
    end
    draw_panels(editor, tool.hint)
    -- This frees the pointer, and turns on text input. Looking round needs the mouse captured.
    intents.shown = not editor.held["mouse right"]
        and { modal = true, typing = editor.widgets.typing ~= nil, page = "editor" }
      or nil
    if loop.paused then loop:pause(false) end
  end

  return extension
end
