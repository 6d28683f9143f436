-- The level editor's state, and the few operations that its commands, tools and panels are made of.
local Camera = require "alula.editor.camera"
local Preview = require "alula.editor.preview"
local TestFlight = require "alula.editor.test_flight"
local Widgets = require "alula.editor.widgets"
local audio = require "alula.native.audio"
local levels = require "alula.sim.levels"
local order = require "alula.base.order"
local sample = require "alula.editor.sample"
local system = require "alula.native.system"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"

---@class alula.EditorTool
---@field hint string
---@field press? fun(editor: alula.Editor)
---@field accept? fun(editor: alula.Editor)
---@field update? fun(editor: alula.Editor) in each frame, before the level is drawn
---@field draw? fun(editor: alula.Editor)
---@field [string] any

---What the held mouse button is doing. Every function is optional.
---@class alula.Drag
---@field is_moving? boolean it is changing the selection, and nothing else
---@field update? fun()
---@field draw? fun()
---@field finish? fun()
---@field cancel? fun()

---@class alula.Editor
---@field session alula.Session
---@field sim alula.Simulation
---@field level alula.EditedLevel
---@field camera alula.EditorCamera
---@field widgets alula.EditorWidgets
---@field x number of the pointer
---@field y number
---@field held table<string, number> the controls that are down, as "DEVICE NAME"
---@field uses_pad? boolean the pointer is then the middle of the screen
---@field selection string[] ids, in the order of choosing
---@field selected table<string, true>
---@field revision integer counts the changes to the objects, previews included
---@field tool_name string
---@field kind? alula.Entry chosen from the palette
---@field lift? number metres above a surface at which that is placed
---@field sample? alula.EditorSample
---@field corners alula.Vec3[] of the outline that is being drawn
---@field brush alula.Brush
---@field snaps {grid: number, angle: boolean, surface: boolean} a grid of 0 is none
---@field spacing number metres between the objects that are laid along a flight
---@field drag? alula.Drag
---@field kept_view? table
---@field markers? alula.Markers
---@field clipboard? {new: alula.NewObject, original: alula.Original}[]
---@field origin? {where: string, is_own: boolean, code: string?} what the inspector last showed of it
---@field revealed? any the item that the left panel last scrolled to
---@field tab string of the left panel
---@field search string
---@field shows_keys? boolean
---@field message? {text: string, is_fault: boolean?, ends: number}
---@field flight? alula.TestFlight that is being flown
---@field last_flight? alula.TestFlight
---@field best_flight? alula.TestFlight from the start to the finish, since the level last changed
---@field course_check? alula.CourseCheck
---@field is_fresh? boolean the level has started since its text last changed
---@field saved_in_flight table<string, true> files
---@field is_closed? boolean
---@field on_close fun()
local Editor = {}
Editor.__index = Editor

local WORLD, LARGEST = 8192, 1e6
local DRAG_BEGINS, ANGLE_STEP, MESSAGE_SECONDS = 4, math.rad(15), 7

---@param session alula.Session
---@param level alula.EditedLevel
---@return alula.Editor
function Editor.new(session, level)
  return setmetatable({
    session = session,
    sim = session.sim,
    level = level,
    camera = Camera.new(vec3(0, 100, 150), vec3.heading(0, -0.45), 160),
    widgets = Widgets.new(),
    x = 640,
    y = 360,
    held = {},
    selection = {},
    selected = {},
    revision = 0,
    tool_name = "move",
    corners = {},
    brush = { action = "raise", radius = 80, height = 20, channel = "red" },
    snaps = { grid = 0, angle = true, surface = true },
    spacing = 150,
    tab = "Add",
    search = "",
    saved_in_flight = {},
  }, Editor)
end

---@param text string
---@param is_fault? boolean
function Editor:say(text, is_fault)
  self.message = { text = text, is_fault = is_fault, ends = system.now() + MESSAGE_SECONDS }
end

---@param problem string
function Editor:complain(problem)
  self:say(problem, true)
end

---@param modifier "Ctrl"|"Shift"|"Alt"
---@return boolean
function Editor:holds(modifier)
  return (self.held["keys Left " .. modifier] or self.held["keys Right " .. modifier]) ~= nil
end

---@return boolean
function Editor:is_over_panel()
  return not self.uses_pad and self.widgets:area_at(self.x, self.y) ~= nil
end

---@param ids string[]
---@param adds? boolean
function Editor:select(ids, adds)
  if not adds then
    self.selection, self.selected = {}, {}
  end
  for _, id in ipairs(ids) do
    if not self.selected[id] and self.level:record(id) then
      table.insert(self.selection, id)
      self.selected[id] = true
    end
  end
end

---@param id string
function Editor:deselect(id)
  local kept = {}
  for _, other in ipairs(self.selection) do
    kept[#kept + 1] = other ~= id and other or nil
  end
  self:select(kept)
end

---@return alula.Record[]
function Editor:selected_records()
  local records = {}
  for _, id in ipairs(self.selection) do
    records[#records + 1] = self.level:record(id)
  end
  return records
end

---@return alula.Original[] originals of the selection
function Editor:originals()
  local originals = {}
  for i, record in ipairs(self:selected_records()) do
    originals[i] = transform.original(record)
  end
  return originals
end

---Ctrl turns the grid on or off for as long as it is held.
---@param point alula.Vec3
---@param from? alula.Vec3 a part that has not moved from here is left off the grid
---@return alula.Vec3
function Editor:snap_point(point, from)
  local grid = self.snaps.grid
  if self:holds "Ctrl" then grid = grid == 0 and 1 or 0 end
  grid = grid > 0 and grid or 0.1
  local snapped = vec3(point)
  for _, axis in ipairs { "x", "y", "z" } do
    local has_moved = not from or math.abs(point[axis] - from[axis]) > 1e-6
    if has_moved then snapped[axis] = math.floor(point[axis] / grid + 0.5) * grid end
  end
  return snapped
end

---@param angle number
---@return number
function Editor:snap_angle(angle)
  if self.snaps.angle == self:holds "Ctrl" then return angle end
  return math.floor(angle / ANGLE_STEP + 0.5) * ANGLE_STEP
end

---@param name string
function Editor:use_tool(name)
  sample.hide(self)
  self.tool_name, self.corners = name, {}
end

---@param kind alula.Entry
function Editor:choose_kind(kind)
  self.kind, self.lift = kind, nil
  self:use_tool "place"
end

---Call it whenever scripts have run again.
function Editor:note_change()
  self.revision, self.is_fresh = self.revision + 1, false
  self:select(self.selection)
  self.kind = self.kind and self.sim.code:registry("kind").entries[self.kind.name]
  if self.tool_name == "place" and not self.kind then self:use_tool "move" end
  -- What was learned of the course is out of date. Its marks stay, to show what is being mended.
  self.best_flight = nil
  local check = self.course_check
  self.course_check = check and check.run.is_done and check.misses > 0 and check or nil
end

---@param value any
---@param limit number
---@return number? number in it that lies beyond the limit
local function beyond(value, limit)
  if type(value) == "number" then return math.abs(value) > limit and value or nil end
  for _, item in pairs(type(value) == "table" and value or {}) do
    local found = beyond(item, limit)
    if found then return found end
  end
end

---Few kinds check this, and an object that is out of the world can be neither seen nor reached.
---@param plan alula.EditPlan
---@return string? problem
local function find_outside(plan)
  local all = {}
  for _, changes in pairs(plan.set or {}) do
    table.insert(all, changes)
  end
  for _, new in ipairs(plan.add or {}) do
    table.insert(all, new.options)
  end
  for _, options in ipairs(all) do
    for key, value in pairs(options) do
      local number = key ~= "seed" and beyond(value, key == "position" and WORLD or LARGEST)
      if number then
        return ("%g is too large for %s; the world spans ±%d m"):format(number, key, WORLD)
      end
    end
  end
end

---@param plan alula.EditPlan
---@param label string
---@return boolean applied
function Editor:apply(plan, label)
  sample.hide(self)
  local problem = find_outside(plan) or self.level:apply(plan, label)
  if problem then
    self:complain(("Cannot %s: %s"):format(label, problem))
    self.revision = self.revision + 1
  else
    self.message = nil
  end
  return not problem
end

---@param added alula.NewObject[]
---@param label string
---@return boolean applied
function Editor:add(added, label)
  local ids = self.level:give_ids(added)
  local applied = self:apply({ add = added }, label)
  if applied then self:select(ids) end
  return applied
end

---Begins a drag whose changes show as it goes, and are written when it ends.
---@param label string
---@param changes_now alula.DragChanges
---@param on_click? fun() for a press that never becomes a drag
function Editor:drag_options(label, changes_now, on_click)
  local preview, x, y, has_begun = Preview.new(self.sim), self.x, self.y, self.uses_pad
  local drag = { is_moving = true }
  function drag.update()
    has_begun = has_begun or math.abs(self.x - x) + math.abs(self.y - y) > DRAG_BEGINS
    local changes = has_begun and changes_now()
    if changes and preview:show(changes) then self.revision = self.revision + 1 end
  end
  function drag.cancel()
    if not next(preview.changes) then return end
    preview:finish()
    self.level:run_again()
    self.revision = self.revision + 1
  end
  function drag.finish()
    if not has_begun then return on_click and on_click() end
    preview:finish()
    if next(preview.changes) then self:apply({ set = preview.changes }, label) end
  end
  self.drag = drag
end

---@param how "finish"|"cancel"
function Editor:end_drag(how)
  local drag = self.drag
  if drag and how == "finish" and drag.update then drag.update() end
  self.drag = nil
  if drag and drag[how] then drag[how]() end
end

---Starts the level afresh, and holds it there.
---@return boolean started
function Editor:restart_level()
  self.sample = nil
  local started = levels.start(self.sim, self.level.name, { trial = true })
  self.session.loop:notify("reloaded", started and { self.level.file } or {})
  self.is_fresh = started
  return started
end

---@param pose? alula.BodyOptions by default, the level's start
function Editor:fly(pose)
  sample.hide(self)
  local best, check = self.best_flight, self.course_check
  if not (self.is_fresh or self:restart_level()) then
    self:complain("the level does not start")
    return
  end
  self.best_flight, self.course_check = best, check
  if not self.sim:watched_body() then
    self:complain(
      "Nothing flies in this level. Place a start, or name a body with game.set_player."
    )
    return
  end
  local flight, host = TestFlight.begin(self.sim, pose), self.sim.host
  self.flight, self.held, host.is_editing = flight, {}, false
  function host.on_event(event)
    flight:hear(event)
  end
  self.session.loop.pace = 1
  self.session.loop:notify("changed")
end

function Editor:land()
  local flight, loop, host = assert(self.flight), self.session.loop, self.sim.host
  flight:finish()
  audio.stop_all()
  self.flight, self.held, host.is_editing, host.on_event, host.outbox = nil, {}, true, nil, nil
  loop:pause(false)
  loop:notify("changed")
  if flight.points[2] then self.last_flight = flight end
  if
    flight.seconds
    and flight.seconds < (self.best_flight and self.best_flight.seconds or math.huge)
  then
    self.best_flight = flight
  end
  if flight.seconds then self:say(("You flew the course in %.1f s."):format(flight.seconds)) end
  -- Restoring the snapshot also restored the old code, so reload the files saved during the flight.
  local saved = order.keys(self.saved_in_flight)
  self.saved_in_flight = {}
  if saved[1] then self.session:reload(saved) end
end

return Editor
