-- An object that is shown before it is placed. It is spawned, so it is in no file.
local check = require "alula.base.check"
local guard = require "alula.script.guard"
local objects = require "alula.sim.objects"
local plain = require "alula.base.plain"
local system = require "alula.native.system"
local watchdog = require "alula.native.watchdog"

---@class alula.EditorSample
---@field kind alula.Entry
---@field options table
---@field object? alula.Object nil if the kind refused the options
---@field is_slow boolean

local sample = {}

local SLOW_BUILD = 0.003

---@param editor alula.Editor
function sample.hide(editor)
  local object = editor.sample and editor.sample.object
  if object and not object.removed then object:remove() end
  editor.sample = nil
end

---@param editor alula.Editor
---@param kind alula.Entry
---@param options table
---@param must_build? boolean more than its position has changed
---@return alula.Object?
function sample.show(editor, kind, options, must_build)
  local shown = editor.sample
  if shown and shown.kind == kind and not (shown.object and shown.object.removed) then
    if plain.equal(options, shown.options) then return shown.object end
    if shown.is_slow and shown.object and not must_build then
      shown.options = options
      shown.object:move { position = options.position }
      return shown.object
    end
  end
  sample.hide(editor)
  local began = system.processor_time()
  watchdog.restart_clock()
  local made, result =
    guard.try(objects.spawn, editor.sim, editor.level.pack, kind.name, plain.copy(options))
  if not made then editor:complain(check.without_place(result.error)) end
  local is_slow = system.processor_time() - began > SLOW_BUILD
  editor.sample =
    { kind = kind, options = options, object = made and result or nil, is_slow = is_slow }
  return editor.sample.object
end

return sample
