-- The tool that draws a flat outline point by point, and places an obstacle with it.
local graphics = require "alula.graphics"
local kinds = require "alula.editor.kinds"
local pointing = require "alula.editor.pointing"
local sample = require "alula.editor.sample"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"

---@type alula.EditorTool
local tool = {
  hint = "Click each corner. Enter, or a click on the first corner, finishes; Backspace takes one back.",
}

local UP, CLOSING_GAP = vec3(0, 1, 0), 10

---The palette's kind if it takes an outline, or else the plainest that does.
---@param editor alula.Editor
---@return alula.Entry?
function tool.kind(editor)
  if editor.kind and kinds.outline_of(editor.kind) then return editor.kind end
  local found
  for _, kind in ipairs(kinds.usable_by(editor.sim.code, editor.level.pack)) do
    if kinds.outline_of(kind) and (not found or found.value.tick and not kind.value.tick) then
      found = kind
    end
  end
  return found
end

---@param editor alula.Editor
---@return alula.Vec3?
local function corner_here(editor)
  local first = editor.corners[1]
  local point = not first and pointing.place(editor)
    or pointing.on_plane(editor.x, editor.y, first, UP)
  return point and editor:snap_point(point, vec3(math.huge, point.y, math.huge))
end

---@param editor alula.Editor
---@param corners alula.Vec3[]
---@return table options
local function options_for(editor, corners)
  local kind, centre, outline = assert(tool.kind(editor)), vec3(), {}
  for _, corner in ipairs(corners) do
    centre = centre + corner / #corners
  end
  -- A prism reaches half its height to each side of its outline, and should stand on what was clicked.
  centre = vec3(transform.rounded(centre + UP * 0.4 * (tonumber(kind.value.options.height) or 20)))
  for i, corner in ipairs(corners) do
    outline[2 * i - 1], outline[2 * i] =
      transform.round(corner.x - centre.x), transform.round(centre.z - corner.z)
  end
  local options = kinds.new_options(editor.level, kind, centre)
  options[kinds.outline_of(kind)] = outline
  return options
end

---@param editor alula.Editor
---@return boolean
local function is_at_first_corner(editor)
  local x, y = graphics.project(editor.corners[1])
  return (x - editor.x) ^ 2 + (y - editor.y) ^ 2 < CLOSING_GAP ^ 2
end

function tool.update(editor)
  local corners, here = { unpack(editor.corners) }, corner_here(editor)
  if
    corners[1]
    and here
    and here:distance(corners[#corners]) > 0.5
    and not is_at_first_corner(editor)
  then
    table.insert(corners, here)
  end
  if not corners[3] then return sample.hide(editor) end
  sample.show(editor, assert(tool.kind(editor)), options_for(editor, corners), true)
end

function tool.accept(editor)
  if not editor.corners[3] then return editor:complain("an outline needs three corners") end
  local new = {
    kind = editor.level:name_of(assert(tool.kind(editor))),
    options = options_for(editor, editor.corners),
  }
  if editor:add({ new }, "draw an outline") then editor:use_tool "move" end
end

function tool.press(editor)
  if editor.corners[3] and is_at_first_corner(editor) then return tool.accept(editor) end
  editor.corners[#editor.corners + 1] = corner_here(editor)
end

function tool.draw(editor)
  local line = { unpack(editor.corners) }
  line[#line + 1] = corner_here(editor)
  if line[2] then graphics.line(line, { color = "#ffd84a", width = 2, through_walls = true }) end
  for _, corner in ipairs(line) do
    local x, y, ahead = graphics.project(corner)
    if ahead > 0 then graphics.circle { x = x, y = y, radius = 5, color = "#ffd84a" } end
  end
end

return tool
