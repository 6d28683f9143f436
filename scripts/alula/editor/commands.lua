-- Everything that the editor can be told to do, by name. Keys, buttons and the pad all call these.
local CourseCheck = require "alula.editor.course_check"
local devices = require "alula.native.devices"
local files = require "alula.base.files"
local handles = require "alula.editor.handles"
local kinds = require "alula.editor.kinds"
local literals = require "alula.source.literals"
local outline_tool = require "alula.editor.tools.outline"
local pointing = require "alula.editor.pointing"
local quat = require "alula.quat"
local rewrite = require "alula.editor.rewrite"
local sample = require "alula.editor.sample"
local sculpt_tool = require "alula.editor.tools.sculpt"
local system = require "alula.native.system"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"
local write_zip = require "alula.export.zip"

---@class alula.EditorCommand
---@field title string
---@field run fun(editor: alula.Editor)

local commands = {}

---@type table<string, alula.EditorCommand>
commands.by_name = {}

---@param name string
---@param title string
---@param run fun(editor: alula.Editor)
local function command(name, title, run)
  commands.by_name[name] = { title = title, run = run }
end

-- These make sense while the level's file has an error.
local ALWAYS = {
  save = 1,
  undo = 1,
  redo = 1,
  open = 1,
  close = 1,
  keys = 1,
  cancel = 1,
  take_theirs = 1,
  save_copy = 1,
}

---@param editor alula.Editor
---@param name string
function commands.run(editor, name)
  if not (ALWAYS[name] or editor.level:is_loaded()) then
    editor:complain("The level's file has an error. Mend that first, or undo.")
    return
  end
  if name ~= "cancel" and name ~= "grab" then editor:end_drag "cancel" end
  commands.by_name[name].run(editor)
end

local GRIDS, MOST_LAID = { [0] = 1, [1] = 5, [5] = 10, [10] = 0 }, 500

-- The file

---@param editor alula.Editor
---@return boolean saved
local function save(editor)
  local problem = editor.level.document:save()
  editor.level:follow_document()
  editor:say(
    problem and "Not saved: " .. problem or "Saved " .. editor.level.document.path,
    problem ~= nil
  )
  return not problem
end

command("save", "Save", save)

for name, title in pairs { undo = "Undo", redo = "Redo" } do
  command(name, title, function(editor)
    sample.hide(editor)
    local label = editor.level.document[name](editor.level.document)
    editor.level:follow_document()
    editor:say(label and ("%s: %s"):format(title, label) or "There is nothing to " .. name .. ".")
  end)
end

command("take_theirs", "Take the file's version", function(editor)
  if editor.level.document.conflict then editor.level.document:take_theirs() end
end)

command("save_copy", "Save mine as another level", function(editor)
  local document, number = editor.level.document, 1
  local path
  repeat
    number = number + 1
    path = ("%s_%d.lua"):format(document.path:sub(1, -5), number)
  until not system.kind(path)
  local written, problem = system.replace(path, document.text)
  if written and document.conflict then document:take_theirs() end
  editor:say(problem or ("Your version is in " .. path), not written)
end)

command("share", "Write a zip to share", function(editor)
  if not save(editor) then return end
  local pack, user = editor.level.pack, editor.session.user
  -- A zip among the installed packs would count as a second copy.
  local is_in_user_dir = files.is_within(pack.root, system.resolve(user.dir) or user.dir)
  local folder = is_in_user_dir and user.dir .. "/shared" or pack.root:match("^(.*)/")
  system.make_folder(folder)
  local request = { command = "pack", named = { pack.root }, user_dir = user.dir }
  for _, other in ipairs(editor.session.request.named) do
    if system.resolve(other) ~= pack.root then table.insert(request.named, other) end
  end
  local path, problem, first_problem = write_zip(request, folder)
  if not path then return editor:complain("Not shared: " .. (first_problem or problem)) end
  devices.copy_to_clipboard(path)
  editor:say("Wrote " .. path .. ". A friend can drop it on the game's window.")
end)

command("open", "Open another level", function(editor)
  editor.session.menus:open "editor"
end)

command("close", "Leave the editor", function(editor)
  editor.on_close()
end)

-- The selection

command("select_all", "Select all", function(editor)
  local ids = {}
  for i, record in ipairs(editor.level:records()) do
    ids[i] = record.object.id
  end
  editor:select(ids)
end)

command("cancel", "Cancel, or select nothing", function(editor)
  if editor.drag then return editor:end_drag "cancel" end
  if editor.shows_keys then return commands.run(editor, "keys") end
  if editor.tool_name ~= "move" then return editor:use_tool "move" end
  editor:select {}
end)

command("delete", "Delete, or take out the point under the pointer", function(editor)
  local grip = not editor.uses_pad and handles.at(handles.list(editor), editor.x, editor.y)
  if grip and grip.delete then
    editor:apply({ set = grip.delete() }, "delete the point")
  elseif editor.selection[1] then
    editor:apply({ remove = editor.selection }, "delete")
  end
end)

---@param editor alula.Editor
---@param record alula.Record
---@return alula.NewObject copy whose functions are the code that wrote them
local function copy_of(editor, record)
  local map, options = editor.level:source_map(), literals.normalize(record.placement.value.options)
  local call = map:call_of(record.placement)
  for _, field in ipairs(call and call.arguments[1] and call.arguments[1].fields or {}) do
    if field.key and not pcall(literals.write, options[field.key] or false) then
      options[field.key] = literals.verbatim(map:text_of(field.value))
    end
  end
  return { kind = editor.level:name_of(record.kind), options = options }
end

---@param editor alula.Editor
---@return {new: alula.NewObject, original: alula.Original}[]
local function copy_selection(editor)
  local copies = {}
  for _, record in ipairs(editor.level:records()) do
    if editor.selected[record.object.id] then
      table.insert(copies, { new = copy_of(editor, record), original = transform.original(record) })
    end
  end
  return copies
end

---@param editor alula.Editor
---@param copies {new: alula.NewObject, original: alula.Original}[]
---@param offset alula.Vec3
---@param label string
local function add_copies(editor, copies, offset, label)
  local added = {}
  for i, copy in ipairs(copies) do
    added[i] = literals.normalize(copy.new)
    for key, value in
      pairs(copy.original.given.position and transform.moved(copy.original, offset) or {})
    do
      added[i].options[key] = value
    end
  end
  if added[1] then editor:add(added, label) end
end

command("duplicate", "Duplicate", function(editor)
  local copies = copy_selection(editor)
  local extent = copies[1] and copies[1].original.extent
  local gap = math.ceil(math.min(100, math.max(10, extent and math.max(extent.x, extent.z) or 0)))
  local right = editor.camera:right()
  local offset = math.abs(right.x) > math.abs(right.z) and vec3(right.x, 0, 0)
    or vec3(0, 0, right.z)
  add_copies(editor, copies, offset:normalized() * gap, "duplicate")
end)

command("copy", "Copy, also as Lua for a text editor", function(editor)
  if not editor.selection[1] then return end
  local lines = {}
  editor.clipboard = copy_selection(editor)
  for _, copy in ipairs(editor.clipboard) do
    local written, line = pcall(rewrite.statement_for, "place", copy.new)
    lines[#lines + 1] = written and line or nil
  end
  devices.copy_to_clipboard(table.concat(lines, "\n"))
  editor:say(("Copied %d."):format(#editor.clipboard))
end)

command("cut", "Cut", function(editor)
  commands.run(editor, "copy")
  if editor.selection[1] then editor:apply({ remove = editor.selection }, "cut") end
end)

command("paste", "Paste at the pointer", function(editor)
  if not editor.clipboard then return editor:say("Nothing has been copied.") end
  local from = editor.clipboard[1].original.position
  local to, is_surface = pointing.place(editor)
  local ground = is_surface
    and pointing.below(editor.sim.state.level, from, { [editor.clipboard[1].original.id] = true })
  to = vec3(to.x, ground and to.y + from.y - ground.y or from.y, to.z)
  add_copies(editor, editor.clipboard, editor:snap_point(to, from) - from, "paste")
end)

---@param editor alula.Editor
---@return string[]
local function goal_ids(editor)
  local ids = {}
  for i, goal in ipairs(editor.level:goals()) do
    ids[i] = goal.object.id
  end
  return ids
end

command("detach", "Detach from the loop or helper that made it", function(editor)
  local plan = { remove = {}, add = {}, keeps_helpers = true }
  for _, record in ipairs(editor:selected_records()) do
    if not editor.level:source_map():call_of(record.placement) then
      local new = copy_of(editor, record)
      new.options.id = record.object.id
      table.insert(plan.remove, record.object.id)
      table.insert(plan.add, new)
      if record.object.parts.goal then plan.order = goal_ids(editor) end
    end
  end
  if plan.add[1] then editor:apply(plan, "detach") end
end)

for name, step in pairs { goal_earlier = -1, goal_later = 1 } do
  command(
    name,
    step < 0 and "Make the goal come earlier" or "Make the goal come later",
    function(editor)
      local ids = goal_ids(editor)
      for i, id in ipairs(ids) do
        if id == editor.selection[#editor.selection] and ids[i + step] then
          ids[i], ids[i + step] = ids[i + step], id
          editor:apply({ order = ids }, "reorder the goals")
          return
        end
      end
    end
  )
end

command("drop", "Drop to the surface below", function(editor)
  local set = {}
  for _, original in ipairs(editor:originals()) do
    local ground = pointing.below(editor.sim.state.level, original.position, editor.selected)
    set[original.id] = ground and transform.moved(original, ground - original.position)
  end
  if next(set) then editor:apply({ set = set }, "drop") end
end)

command("focus", "Look at the selection, or at everything", function(editor)
  local low, high = vec3(1, 1, 1) * math.huge, vec3(1, 1, 1) * -math.huge
  local chosen = editor.selection[1] and editor:selected_records()
  for _, record in ipairs(chosen or editor.level:records()) do
    local a, b = transform.bounds(record.object)
    for _, axis in ipairs((chosen or pointing.is_in_space(record)) and { "x", "y", "z" } or {}) do
      low[axis] = math.min(low[axis], (a or record.object.position)[axis])
      high[axis] = math.max(high[axis], (b or record.object.position)[axis])
    end
  end
  if low.x <= high.x then editor.camera:frame(low, high) end
end)

-- Tools

for name, title in pairs { move = "Move", turn = "Turn", resize = "Resize" } do
  command(name, title, function(editor)
    editor:use_tool(name)
  end)
end

command("outline", "Draw an obstacle's outline", function(editor)
  if not outline_tool.kind(editor) then
    return editor:complain("No kind of this game takes an outline.")
  end
  editor:use_tool "outline"
end)

command("sculpt", "Sculpt and paint land", function(editor)
  for _, record in ipairs(editor.level:records()) do
    if sculpt_tool.is_land(record) then return editor:use_tool "sculpt" end
  end
  editor:complain("There is no land to sculpt. Place some first.")
end)

command("accept", "Finish the outline", function(editor)
  if editor.tool_name == "outline" then outline_tool.accept(editor) end
end)

command("back", "Take back the outline's last corner", function(editor)
  table.remove(editor.corners)
end)

command("search", "Search the palette", function(editor)
  editor.tab = "Add"
  editor.widgets:focus "search"
end)

command("grid", "Snap to a grid of 1, 5 or 10 m", function(editor)
  editor.snaps.grid = GRIDS[editor.snaps.grid]
end)

for name, title in pairs { angle = "Snap to 15°", surface = "Snap to surfaces" } do
  command(name, title, function(editor)
    editor.snaps[name] = not editor.snaps[name]
  end)
end

command("keys", "Show this list", function(editor)
  editor.shows_keys = not editor.shows_keys
end)

for name, step in pairs { next_kind = 1, previous_kind = -1 } do
  command(name, step > 0 and "Next kind to place" or "Previous kind to place", function(editor)
    local list, at = kinds.usable_by(editor.sim.code, editor.level.pack), step > 0 and 0 or 1
    for i, kind in ipairs(list) do
      if kind == editor.kind then at = editor.tool_name == "place" and i or i - step end
    end
    if list[1] then editor:choose_kind(list[(at - 1 + step) % #list + 1]) end
  end)
end

command("grab", "Pick up the selection, or put it down", function(editor)
  if editor.drag then return editor:end_drag "finish" end
  local pointed = not editor.selection[1] and pointing.record(editor)
  if pointed then editor:select { pointed.object.id } end
  if not editor.selection[1] then return end
  editor:use_tool "move"
  local originals, camera = editor:originals(), editor.camera
  ---@return alula.Quat
  local function facing()
    return quat.angles(camera.yaw, camera.pitch)
  end
  local lead = originals[#originals].position
  local hold = facing():inverse():rotate(lead - camera:eye())
  editor:drag_options("move", function()
    return handles.moved(editor, originals, camera:eye() + facing():rotate(hold) - lead)
  end)
end)

-- Flying

command("fly", "Fly from the camera", function(editor)
  local camera = editor.camera
  local eye = camera.inside_world(camera:eye())
  -- The camera usually looks down on the level, which is no way to start a flight.
  editor:fly { position = eye, yaw = camera.yaw, pitch = math.max(camera.pitch, -0.25) }
end)

command("fly_course", "Fly from the start", function(editor)
  editor:fly()
end)

command("lay", "Lay the palette's kind along the last flight", function(editor)
  local kind = editor.kind or editor.level:kind "gate"
  if not kind then return editor:complain("Choose a kind under Add first.") end
  local places, added = editor.last_flight and editor.last_flight:places(editor.spacing) or {}, {}
  if not places[1] then
    return editor:complain(("Fly at least %g m first."):format(editor.spacing))
  end
  for i = 1, math.min(#places, MOST_LAID) do
    local options =
      kinds.new_options(editor.level, kind, vec3(transform.rounded(places[i].position)))
    local yaw, pitch = places[i].direction:angles()
    options.yaw, options.pitch =
      transform.round(yaw), math.abs(pitch) > 0.05 and transform.round(pitch) or nil
    added[i] = { kind = editor.level:name_of(kind), options = options }
  end
  if editor:add(added, "lay along the flight") then editor:use_tool "move" end
end)

command("check", "Send the computer pilot round", function(editor)
  local goals = goal_ids(editor)
  if not goals[1] then return editor:complain("There are no goals to check. Place some gates.") end
  editor:use_tool "move"
  editor.course_check, editor.tab = CourseCheck.begin(editor.sim, editor.level.name, goals), "Fly"
end)

---Sets the options of the level's one object of a kind, which is placed if there is none. That does
---not change the course, so what is known of the course is kept.
---@param editor alula.Editor
---@param name string
---@param options table
---@param label string
local function set_only(editor, name, options, label)
  local kind, check, best = editor.level:kind(name), editor.course_check, editor.best_flight
  if not kind then
    editor:complain(("This game has no kind '%s'."):format(name))
    return
  end
  local id = kinds.ids_for(editor.level, kind.name)[1]
  local plan = id and { set = { [id] = options } }
    or { add = { { kind = name, options = options } } }
  if editor:apply(plan, label) then editor:say("Done: " .. label .. ".") end
  editor.course_check, editor.best_flight = check, best
end

command("medals", "Use the proposed medal times", function(editor)
  local medals = editor.course_check and editor.course_check:medals()
  if not medals then
    return editor:complain("Check the course first. The pilot must reach every goal.")
  end
  set_only(editor, "medals", medals, "set the medals")
end)

command("ghost", "Ship your best run as the level's ghost", function(editor)
  if not editor.best_flight then
    return editor:complain("Fly the course from its start to its finish first.")
  end
  set_only(
    editor,
    "ghost",
    { samples = table.concat(editor.best_flight.samples, " ") },
    "ship the ghost"
  )
end)

return commands
