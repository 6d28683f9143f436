-- The tool that places the palette's kind, with a preview under the pointer.
local sample = require "alula.editor.sample"
local kinds = require "alula.editor.kinds"
local overlay = require "alula.editor.overlay"
local pointing = require "alula.editor.pointing"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"

---@type alula.EditorTool
local tool = { hint = "Click to place it. Ctrl+wheel sets its height, and Escape stops." }

local IN_THE_AIR = 20

---@param object alula.Object
---@return number metres above a surface at which it belongs
local function usual_height(object)
  local is_solid = false
  for _, collider in ipairs(object.colliders) do
    is_solid = is_solid or not collider.trigger
  end
  local is_flown_through = object.parts.goal and object.options.radius
  return (is_flown_through or not is_solid)
      and math.max(IN_THE_AIR, 2 * (tonumber(object.options.radius) or 0))
    or 0
end

---@param editor alula.Editor
---@return table options
local function options_here(editor)
  local point, is_surface = pointing.place(editor)
  local lift = vec3(0, is_surface and editor.lift or 0, 0)
  local position = editor:snap_point(
    point + lift,
    is_surface and vec3(math.huge, point.y + lift.y, math.huge) or nil
  )
  return kinds.new_options(editor.level, editor.kind, vec3(transform.rounded(position)))
end

function tool.update(editor)
  if editor:is_over_panel() then return sample.hide(editor) end
  local object = sample.show(editor, editor.kind, options_here(editor))
  if object and not editor.lift then
    editor.lift = usual_height(object)
    sample.show(editor, editor.kind, options_here(editor))
  end
end

function tool.press(editor)
  tool.update(editor)
  local options = options_here(editor)
  editor:add({ { kind = editor.level:name_of(editor.kind), options = options } }, "place")
end

function tool.draw(editor)
  local object = editor.sample and editor.sample.object
  if object and not object.removed then overlay.mark(editor, object, "#9dffb0") end
end

return tool
