-- What the editor draws over the level: markers, the selection, the course, tracks and flights.
local graphics = require "alula.graphics"
local pointing = require "alula.editor.pointing"
local transform = require "alula.editor.transform"
local tuning = require "alula.sim.tuning"
local vec3 = require "alula.vec3"

local overlay = {}

local SELECTED, GOAL, FAULT, TRACK = "#ffb347", "#ffe9a8", "#ff5a64", "#ff7a1c"
local MOST_MARKED, MOST_MARKERS, MOST_LABELS, LABELS_WITHIN = 40, 200, 40, 900
local CORNER_ORDER = { 0, 1, 5, 4, 0, 2, 3, 1, 3, 7, 5, 7, 6, 4, 6, 2 }

---A box round an object, and a line down to the ground, which tells how far off it is.
---@param editor alula.Editor
---@param object alula.Object
---@param color string
function overlay.mark(editor, object, color)
  local low, high = transform.bounds(object)
  low, high = low or object.position - { 2, 2, 2 }, high or object.position + { 2, 2, 2 }
  local corners, look = {}, { color = color, width = 1.5, through_walls = true }
  for i, corner in ipairs(CORNER_ORDER) do
    corners[i] = vec3(
      (corner % 2 == 0 and low or high).x,
      (corner % 4 < 2 and low or high).y,
      (corner < 4 and low or high).z
    )
  end
  graphics.line(corners, look)
  local ground = pointing.below(editor.sim.state.level, object.position, { [object.id] = true })
  if not ground or ground:distance(object.position) < 1 then return end
  graphics.line({ object.position, ground }, look)
  local x, y, ahead = graphics.project(ground)
  if ahead > 0 then graphics.circle { x = x, y = y, radius = 3, color = color } end
end

---@class alula.Markers
---@field layout alula.Layout that they were listed from
---@field unseen string[] ids of those with nothing solid to click
---@field goals string[]
---@field tracks? alula.TrackLine[]
---@field tracked? table the object that those are for
---@field revision? integer and when

---@param editor alula.Editor
---@return alula.Markers
local function markers_of(editor)
  local layout = editor.sim.state.level.layout
  if editor.markers and editor.markers.layout == layout then return editor.markers end
  local markers = { layout = layout, unseen = {}, goals = {} }
  for _, record in ipairs(editor.level:records()) do
    local first = record.object.parts.colliders and record.object.parts.colliders[1]
    if record.object.parts.goal then
      table.insert(markers.goals, record.object.id)
    elseif (not first or first.trigger) and pointing.is_in_space(record) then
      table.insert(markers.unseen, record.object.id)
    end
  end
  editor.markers = markers
  return markers
end

---@param markers alula.Markers
---@param ids string[]
---@param draw fun(x: number, y: number, record: alula.Record, number: integer, is_labelled: boolean)
local function each_in_view(markers, ids, draw)
  local width, height = graphics.size()
  local shown, labels = 0, 0
  for number, id in ipairs(ids) do
    if shown >= MOST_MARKERS then break end
    local record, x, y, ahead = markers.layout.by_id[id], 0, 0, 0
    if record then
      x, y, ahead = graphics.project(record.object.position)
    end
    if ahead > 0 and x > 0 and x < width and y > 0 and y < height then
      shown, labels = shown + 1, labels + (ahead < LABELS_WITHIN and 1 or 0)
      draw(x, y, record, number, ahead < LABELS_WITHIN and labels <= MOST_LABELS)
    end
  end
end

---@param editor alula.Editor
---@param markers alula.Markers
local function draw_markers(editor, markers)
  each_in_view(markers, markers.unseen, function(x, y, record, _, is_labelled)
    graphics.circle { x = x, y = y, radius = 5, color = "#000000a0" }
    graphics.circle { x = x, y = y, radius = 3.5, color = "#bfe3ff" }
    local name = record.kind.name:match(":(.*)$")
    if is_labelled then graphics.text(name, { x = x + 8, y = y - 8, size = 12, shadow = true }) end
  end)
  local route, missed = {}, editor.course_check and editor.course_check.missed or {}
  for _, id in ipairs(markers.goals) do
    local goal = markers.layout.by_id[id]
    route[#route + 1] = goal and goal.object.position
  end
  if route[2] then graphics.line(route, { color = GOAL .. "70", width = 1.5 }) end
  each_in_view(markers, markers.goals, function(x, y, record, number, is_labelled)
    local is_missed = missed[record.object.id]
    if not (is_labelled or is_missed or number <= MOST_LABELS) then
      return graphics.circle { x = x, y = y, radius = 3, color = GOAL }
    end
    graphics.circle { x = x, y = y, radius = 9, color = is_missed and FAULT or "#1b1d28c0" }
    graphics.text(
      number,
      { x = x, y = y - 7.5, size = 12, align = "center", color = GOAL, bold = true }
    )
    if is_missed then
      graphics.text(
        "not reached",
        { x = x + 13, y = y - 9, size = 14, color = FAULT, shadow = true }
      )
    end
  end)
end

---A game's riding has its own clearance and fillet, which by custom are tunables of those names.
---@param sim alula.Simulation
---@param word string
---@return number?
local function tuned(sim, word)
  for _, name in ipairs(sim.code:registry("tunable").names) do
    if name:find(word .. "$") then return tonumber(tuning.value(sim, name)) end
  end
end

---The line that a rider would follow round a prism and whatever it touches.
---@param editor alula.Editor
---@param object alula.Object
---@return alula.TrackLine[]
local function tracks_round(editor, object)
  for _, collider in ipairs(object.colliders) do
    if not collider.removed and collider.shape == "prism" then
      local low, high = collider:bounds()
      local _, tracks = pcall(editor.sim.state.level.world.tracks, editor.sim.state.level.world, {
        origin = collider.position,
        normal = collider.rotation:rotate { 0, 0, 1 },
        radius = math.min(low:distance(high) + 40, 1000),
        clearance = tuned(editor.sim, "clearance"),
        fillet = tuned(editor.sim, "fillet"),
      })
      return type(tracks) == "table" and tracks or {}
    end
  end
  return {}
end

---@param editor alula.Editor
---@return alula.TrackLine[] tracks of the object that is being drawn or is selected
function overlay.tracks(editor)
  local markers, records = markers_of(editor), editor:selected_records()
  local object = editor.sample and editor.sample.object
    or records[1] and not records[2] and records[1].object
  if not object or object.removed then return {} end
  if markers.tracked ~= object or markers.revision ~= editor.revision then
    markers.revision = editor.revision
    markers.tracked, markers.tracks = object, tracks_round(editor, object)
  end
  return markers.tracks
end

local LONGEST_STEP = 40

---@param points? alula.Vec3[]
---@param color string
---@param width number
local function draw_flight(points, color, width)
  if not points then return end
  local part = {}
  for i, point in ipairs(points) do
    part[#part + 1] = point
    local following = points[i + 1]
    -- A respawn is a jump, and no part of the line.
    if
      not following
      or math.abs(following.x - point.x) + math.abs(following.z - point.z) > LONGEST_STEP
    then
      if part[2] then
        graphics.line(part, { color = "#00000060", width = width + 2.5 })
        graphics.line(part, { color = color, width = width })
      end
      part = {}
    end
  end
end

---@param editor alula.Editor
function overlay.draw(editor)
  draw_markers(editor, markers_of(editor))
  for i, record in ipairs(editor:selected_records()) do
    if i > MOST_MARKED then break end
    overlay.mark(editor, record.object, SELECTED)
  end
  for _, track in ipairs(overlay.tracks(editor)) do
    graphics.line(track, { color = TRACK, width = 3, through_walls = true })
  end
  local flight = editor.last_flight
  draw_flight(editor.course_check and editor.course_check.points, "#6fe3ff", 2)
  draw_flight(flight and flight.points, "#ffffffb0", 2)
  draw_flight(flight and flight.retraced, "#b6ff5c", 3)
end

return overlay
