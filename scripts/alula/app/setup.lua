-- What a game starts from: its packs, its first level, and what the player has saved.
local default_game = require "alula.packs.default_game"
local gather = require "alula.packs.gather"
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local printable = require "alula.base.printable"

---Playing another game is no fault of the installed packs that add to the default one.
---@param packs alula.Pack[] loses those, unless the game is among them
---@param is_installed table<string, boolean>
local function set_aside_additions(packs, is_installed)
  for _, pack in ipairs(packs) do
    if pack.id == default_game.id then return end
  end
  local absent = { default_game.id }
  for _, id in ipairs(absent) do
    for i = #packs, 1, -1 do
      if is_installed[packs[i].id] and packs[i].manifest.requires[id] then
        table.insert(absent, table.remove(packs, i).id)
      end
    end
  end
end

---@param session alula.Session
---@return alula.Setup?
---@return string? problem
return function(session)
  local request, user = session.request, session.user
  local found, refusals, is_installed =
    gather { named = request.named, no_game = request.no_game, user = user }
  if request.no_game then set_aside_additions(found, is_installed) end
  local packs, unresolved = load_order.resolve(found)
  table.move(unresolved, 1, #unresolved, #refusals + 1, refusals)

  -- After a restart, the level that was asked for may be gone with its pack.
  local wanted = session.level_wanted
  local level = not session.sim and request.level
    or wanted and levels.find(packs, wanted) and wanted
    or load_order.first_level(packs, "title_screen")
  local missing = level and select(2, levels.find(packs, level))
  if missing or not packs[1] then
    io.stderr:write(printable.text(table.concat(refusals, "\n")), refusals[1] and "\n" or "")
    return nil,
      missing and printable.line(missing) or "there is no pack to play; name a pack's folder or zip"
  end

  local stored = {}
  for _, pack in ipairs(packs) do
    stored[pack.id] = user:load_storage(pack)
  end
  return {
    packs = packs,
    refusals = refusals,
    level = level,
    seed = request.seed,
    stored = stored,
    overrides = session:overrides(),
  }
end
