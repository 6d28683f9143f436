-- The ways into the editor: `alula edit`, F12 under --dev, and the menu that a title screen opens.
-- The editor's own modules load only when it first opens.
local graphics = require "alula.graphics"
local levels = require "alula.sim.levels"
local own_packs = require "alula.editor.own_packs"
local text = require "alula.text.strings"
local ui = require "alula.ui"

---@class alula.EditorLauncher
---@field editor? alula.Editor
---@field wanted? string the level to open before the next frame
---@field private session alula.Session
---@field private extension? alula.LoopExtension the editor's
---@field private view? alula.Vec3[] the eye and the direction of the game's camera, to begin from
---@field private awaits_restart? boolean
local Launcher = {}
Launcher.__index = Launcher

local VIEW_DISTANCE = 140

---@private
function Launcher:close()
  local editor, session = self.editor, self.session
  if not editor then return end
  editor:end_drag "cancel"
  require("alula.editor.still_objects").check(editor)
  editor.level:close()
  editor.is_closed, editor.sim.host.is_editing, editor.sim.host.on_event = true, false, nil
  self.editor, self.extension, session.loop.pace = nil, nil, 1
  session.designing = session.request.dev == true
  session:apply_settings()
  if editor.level.document:is_unsaved() then
    session.notices:flash(session:text("editor_unsaved"), 8)
  end
end

---@param editor alula.Editor
---@private
function Launcher:aim_camera(editor)
  local Camera, body = require "alula.editor.camera", editor.sim:watched_body()
  if self.view then
    editor.camera = Camera.new(self.view[1], self.view[2], VIEW_DISTANCE)
  elseif body then
    editor.camera.focus, editor.camera.yaw = body.position + body.forward * 60, body.yaw
  end
  self.view = nil
end

---@param name string of a level
---@private
function Launcher:open(name)
  local session = self.session
  local file, problem = levels.find(session.sim.code.packs, name)
  local pack = file and session.sim.code.pack_by_id[file:match("^[^/]*")]
  if not (file and pack) then
    session.notices:add(problem or "")
    return
  end
  if not own_packs.is_own(session, pack) then
    local folder, refusal = own_packs.use_copy(session, pack)
    if not folder then
      session.notices:add(refusal or "")
      return
    end
    session.notices:add(session:text("editor_copied", { folder = folder }))
    self:restart_in(name)
    return
  end
  local clipboard = self.editor and self.editor.clipboard
  self:close()
  local level, unreadable = require("alula.editor.edited_level").open(session, name:lower(), file)
  if not level then
    session.notices:add(unreadable or "")
    return
  end
  local editor = require("alula.editor.editor").new(session, level)
  self.editor, self.extension, editor.clipboard =
    editor, require "alula.editor.extension"(editor), clipboard
  function editor.on_close()
    self:close()
    session:restart(not session.request.dev and session.title_screen or name)
  end
  session.designing, session.sim.host.is_editing = true, true
  session:apply_settings()
  session.loop:pause(false)
  editor:restart_level()
  self:aim_camera(editor)
  if level.document.is_recovered then
    editor:say("Your unsaved work has been recovered. Undo takes it back.")
  end
end

---@param name string of a level that the session's packs do not yet hold
function Launcher:restart_in(name)
  self:close()
  self.wanted, self.awaits_restart = name, true
  self.session:restart(name)
end

---@return alula.Menu
---@private
function Launcher:menu()
  local session, title, names = self.session, "", {}
  -- The designer's own levels come first.
  for _, is_own in ipairs { true, false } do
    for _, pack in ipairs(session.sim.code.packs) do
      for _, name in ipairs(own_packs.is_own(session, pack) == is_own and pack:levels() or {}) do
        names[#names + 1] = name ~= session.title_screen and { name, is_own } or nil
      end
    end
  end
  return function()
    local chosen, is_new, is_done
    local look = { id = "alula:editor", title = session:text("editor"), width = 460, modal = true }
    local dismissed = ui.panel(look, function()
      local entered
      is_new = ui.button(session:text("editor_new"))
      title, entered = ui.field(title, { hint = session:text("editor_name") })
      is_new = is_new or entered
      for _, level in ipairs(names) do
        local note = level[2] and level[1] or session:text("editor_copy")
        if ui.button(text.label(session.sim, "level", level[1]), { value = note }) then
          chosen = level[1]
        end
      end
      if self.editor and ui.button(session:text("editor_leave")) then
        self.editor.on_close()
        is_done = true
      end
      is_done = ui.button(session:text("back")) or is_done
    end)
    if is_new then
      local name, problem = own_packs.new_level(session, title)
      if name then
        self:restart_in(name)
      else
        session.notices:add(problem or "")
      end
    end
    self.wanted = chosen or self.wanted
    return dismissed or is_done or is_new or chosen ~= nil
  end
end

---@param event alula.DeviceEvent
---@return boolean?
---@private
function Launcher:take_event(event)
  if self.extension then return self.extension.take_event(event) end
  local session, level = self.session, self.session.sim.state.level
  if not (session.request.dev and event.type == "control" and event.control == "F12") then
    return
  end
  if event.value == 0 or session.menus:is_open() then return true end
  if not level or level.name == session.title_screen then
    session.menus:open "editor"
  else
    self.wanted, self.view = level.name, { graphics.ray(graphics.size() / 2, 360) }
  end
  return true
end

---Joins the session's present game. Call it each time that one starts.
function Launcher:attach()
  local session = self.session
  -- Changing the installed packs restarts the game while the editor is open, so open it again.
  if self.editor then self.wanted = self.editor.level.name end
  self.editor, self.extension, self.awaits_restart = nil, nil, false
  session.menus.named.editor = function()
    return self:menu()
  end
  local extension = {
    take_event = function(event)
      return self:take_event(event)
    end,
  }
  for _, name in ipairs { "after_tick", "reloaded", "before_draw", "draw" } do
    extension[name] = function(...)
      local wanted = name == "before_draw" and not self.awaits_restart and self.wanted
      if wanted then
        self.wanted = nil
        self:open(wanted)
      end
      if self.extension then self.extension[name](...) end
    end
  end
  session.loop:extend(extension)
end

---@param session alula.Session
---@return alula.EditorLauncher
function Launcher.new(session)
  return setmetatable({ session = session }, Launcher)
end

return Launcher
