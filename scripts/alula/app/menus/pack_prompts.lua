-- Asks the player before a pack is installed, removed, or run again after it ended a run.
local default_game = require "alula.packs.default_game"
local install = require "alula.packs.install"
local installed = require "alula.packs.installed"
local load_order = require "alula.packs.load_order"
local printable = require "alula.base.printable"
local system = require "alula.native.system"
local ui = require "alula.ui"
local version = require "alula.base.version"

local prompts = {}

---@param pack alula.Pack
---@param longest? integer characters of its title
---@return string
function prompts.name_of(pack, longest)
  local manifest = pack.manifest
  return printable.line(manifest.title, longest) .. " " .. version.text(manifest.version)
end

---@param session alula.Session
---@param pack alula.Pack
function prompts.describe(session, pack)
  local manifest = pack.manifest
  ui.label(prompts.name_of(pack), { bold = true })
  if manifest.author then ui.label(session:text("pack_author", manifest), { dim = true }) end
  if manifest.description then ui.label(manifest.description) end
end

---The game starts again, with the packs as they now are, once every menu has closed.
---@param session alula.Session
---@param problem? string
function prompts.note_change(session, problem)
  if problem then session.user:notify(problem) end
  session.menus.pack_changes = session.menus.pack_changes + 1
end

---Starts another game, unless a pack that it requires is missing.
---@param session alula.Session
---@param id string
function prompts.play(session, id)
  local _, _, reasons = load_order.resolve((session:gather(id)))
  if reasons[id] then
    session.user:notify(reasons[id])
  else
    session:choose_game(id)
  end
end

---Escape and the pad's B choose nothing.
---@param session alula.Session
---@param title string the key of its text
---@param explain function declares its labels
---@param choices {[1]: string, [2]: function?}[] the key of each one's text, and what it does
---@return alula.Menu
local function question(session, title, explain, choices)
  local options = { id = "alula:" .. tostring(choices), width = 600, size = 19, modal = true }
  return function()
    local chosen
    options.title = session:text(title)
    local dismissed = ui.panel(options, function()
      explain()
      for _, choice in ipairs(choices) do
        if ui.button(session:text(choice[1])) then chosen = choice end
      end
    end)
    if chosen and chosen[2] then chosen[2]() end
    return dismissed or chosen ~= nil
  end
end

---@param session alula.Session
---@param path string
---@return alula.Offer?
---@return string? problem
local function offer_of(session, path)
  if session.user.read_only then return nil, session:text("packs_read_only") end
  if system.kind(path) == "folder" then return nil, session:text("install_folder") end
  return install.inspect(session.user, path)
end

---@param session alula.Session
---@param path string of what was dropped on the window
---@return alula.Menu
function prompts.dropped(session, path)
  local offer, problem = offer_of(session, path)
  if not offer then
    return question(session, "install_refused", function()
      ui.label(printable.text(problem or ""))
    end, { { "back" } })
  end
  local earlier = offer.earlier[1] and offer.earlier[1].pack
  local function accept()
    prompts.note_change(session, install.accept(session.user, offer))
  end
  local choices = { { "cancel" }, { earlier and "update" or "install", accept } }
  local is_other_game = offer.pack.manifest.game and not session.sim.code.pack_by_id[offer.pack.id]
  local function accept_and_play()
    accept()
    prompts.play(session, offer.pack.id)
  end
  if is_other_game then table.insert(choices, { "install_and_play", accept_and_play }) end
  -- A player in flight may be pressing anything, so the first choice is the one that does nothing.
  return question(session, earlier and "update_title" or "install_title", function()
    prompts.describe(session, offer.pack)
    if earlier then
      ui.label(session:text("update_replaces", { pack = prompts.name_of(earlier) }))
    elseif offer.pack.id == default_game.id then
      ui.label(session:text("install_game"))
    end
    if is_other_game then ui.label(session:text("install_other_game")) end
    ui.label(session:text("packs_restart"), { dim = true })
  end, choices)
end

---@param session alula.Session
---@param row alula.PackRow
---@return alula.Menu
function prompts.uninstall(session, row)
  local function remove()
    prompts.note_change(session, install.remove(session.user, row.path))
  end
  local fate = system.kind(row.path) == "folder" and "uninstall_folder" or "uninstall_zip"
  return question(session, "uninstall_title", function()
    ui.label(row.pack and prompts.name_of(row.pack) or printable.line(row.path), { bold = true })
    ui.label(printable.line(session:text(fate, { folder = session.user.dir .. "/uninstalled" })))
  end, { { "cancel" }, { "uninstall", remove } })
end

---An installed pack that ended the last run has been left out of this one, since it may well stall
---before anything can be asked.
---@param session alula.Session
---@return alula.Menu? question if there is one
function prompts.after_stall(session)
  local user = session.user
  local id = user.dir ~= "" and installed.stalled(user.dir)
  if not id then return end
  local is_running = session.sim.code.pack_by_id[id] ~= nil
  local values = { pack = id, file = installed.stall_note(user.dir) }
  user:notify(session:text(is_running and "stalled_named" or "stalled_notice", values))
  if user.read_only then return end
  if is_running then
    os.remove(values.file)
    return
  end
  local function leave_out()
    installed.set_disabled(user, id, true)
  end
  local function try_again()
    installed.set_disabled(user, id, false)
    prompts.note_change(session)
  end
  return question(session, "stalled_title", function()
    ui.label(session:text("stalled_question", values))
  end, { { "stalled_leave_out", leave_out }, { "stalled_try_again", try_again } })
end

return prompts
