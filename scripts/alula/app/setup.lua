-- What a game starts from: its packs, its first level, and what the player has saved.
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local printable = require "alula.base.printable"

---@param session alula.Session
---@return alula.Setup?
---@return string? problem
return function(session)
  local request, user = session.request, session.user
  local found, refusals = session:gather()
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
