-- The packs screen: a list, and a page for each pack.
local installed = require "alula.packs.installed"
local pack_status = require "alula.app.menus.pack_status"
local printable = require "alula.base.printable"
local prompts = require "alula.app.menus.pack_prompts"
local ui = require "alula.ui"

local LONGEST_NAME, MOST_OVERLAPS, WARNING = 30, 5, "#ffb4a0"

---@param session alula.Session
---@param overlaps alula.Overlap[]
---@param id? string shows only that pack's
local function show_overlaps(session, overlaps, id)
  local count = 0
  for _, overlap in ipairs(overlaps) do
    if not id or overlap.ids[id] then
      count = count + 1
      if count <= MOST_OVERLAPS then ui.label(overlap.text, { dim = true, color = WARNING }) end
    end
  end
  if count > MOST_OVERLAPS then
    ui.label(session:text("packs_more", { count = count - MOST_OVERLAPS }), { dim = true })
  end
end

---@param session alula.Session
---@param row alula.PackRow
local function show_controls(session, row)
  local user, pack = session.user, row.pack
  if not row.is_installed or user.read_only then
    ui.label(session:text(row.is_installed and "packs_read_only" or "pack_fixed"), { dim = true })
    return
  end
  if pack then
    local on, changed =
      ui.toggle(session:text("pack_enabled"), not installed.is_left_out(user, pack.id))
    if changed then
      installed.set_disabled(user, pack.id, not on)
      prompts.note_change(session)
    end
  end
  if ui.button(session:text("uninstall")) then
    session.menus:push(prompts.uninstall(session, row))
  end
end

---@class alula.PacksView
---@field rows alula.PackRow[]
---@field overlaps alula.Overlap[]

---@param session alula.Session
---@param view alula.PacksView
---@param path string
---@return alula.Menu
local function page(session, view, path)
  return function()
    local row, closed = nil, false
    for _, candidate in ipairs(view.rows) do
      if candidate.path == path then row = candidate end
    end
    if not row then return true end
    local options =
      { id = "alula:pack", title = session:text("pack"), width = 640, size = 19, modal = true }
    local dismissed = ui.panel(options, function()
      if row.pack then prompts.describe(session, row.pack) end
      ui.label(printable.line(path), { dim = true })
      if row.reason then ui.label(printable.text(row.reason:sub(1, 700)), { color = WARNING }) end
      if row.pack then show_overlaps(session, view.overlaps, row.pack.id) end
      if row.status == "game" and ui.button(session:text("play_game")) then
        prompts.play(session, row.pack.id)
      end
      show_controls(session, row)
      closed = ui.button(session:text("back"))
    end)
    return closed or dismissed
  end
end

---@param session alula.Session
---@param view alula.PacksView
local function show_rows(session, view)
  for _, row in ipairs(view.rows) do
    local name = row.pack and prompts.name_of(row.pack, LONGEST_NAME)
      or printable.line(row.path:match("[^/]*$"), LONGEST_NAME)
    if ui.button(name, { value = session:text("pack_" .. row.status) }) then
      session.menus:push(page(session, view, row.path))
    end
  end
end

---@param session alula.Session
---@return alula.Menu
return function(session)
  local view, changes_seen = { rows = {}, overlaps = pack_status.overlaps(session.sim) }, nil
  return function()
    local changes, closed = session.menus.pack_changes, false
    if changes ~= changes_seen then
      view.rows, changes_seen = pack_status.rows(session), changes
    end
    local options =
      { id = "alula:packs", title = session:text("packs"), width = 640, size = 19, modal = true }
    local dismissed = ui.panel(options, function()
      show_rows(session, view)
      show_overlaps(session, view.overlaps)
      ui.label(session:text(changes > 0 and "packs_changed" or "packs_hint"), { dim = true })
      closed = ui.button(session:text("back"))
    end)
    return closed or dismissed
  end
end
