-- During a drag nothing moves but the selection. So while the camera is still too, every other object
-- is drawn once and kept in the draw list, and a large level drags as quickly as a small one.
local display = require "alula.native.display"
local plain = require "alula.base.plain"

local still_objects = {}

---Call it before the camera is set, since ending it empties the frame.
---@param editor alula.Editor
---@return boolean may_keep
function still_objects.check(editor)
  local camera, host = editor.camera, editor.sim.host
  local view = editor.drag
    and editor.drag.is_moving
    and { camera:eye(), camera:forward(), editor.drag }
  local is_same = view
    and editor.kept_view
    and view[3] == editor.kept_view[3]
    and plain.equal(view, editor.kept_view)
  if host.only_drawn and not is_same then
    display.keep_drawn(false)
    host.only_drawn = nil
  end
  editor.kept_view = view or nil
  return editor.kept_view ~= nil
end

---@param editor alula.Editor
function still_objects.keep(editor)
  if not editor.sim.host.only_drawn then
    local still = {}
    for _, record in ipairs(editor.level:records()) do
      still[#still + 1] = not editor.selected[record.object.id] and record or nil
    end
    editor.sim:draw_objects(still, 1, 0)
    display.keep_drawn(true)
  end
  editor.sim.host.only_drawn = editor:selected_records()
end

return still_objects
