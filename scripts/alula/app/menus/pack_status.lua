-- What the packs screen shows: each pack, whether it runs, and where packs get in each other's way.
local actions = require "alula.sim.actions"
local default_game = require "alula.packs.default_game"
local gather = require "alula.packs.gather"
local installed = require "alula.packs.installed"
local load_order = require "alula.packs.load_order"
local order = require "alula.base.order"
local printable = require "alula.base.printable"
local text = require "alula.text.strings"
local tuning = require "alula.sim.tuning"

local pack_status = {}

---@class alula.PackRow: alula.Found
---@field is_installed boolean
---@field status "on"|"off"|"refused"|"faulty"|"game"|"idle"
---@field reason? string

---@param sim alula.Simulation
---@param id string
---@return string? headline
local function fault_of(sim, id)
  local code = sim.code
  if code.stopped[id] then return code.stopped[id].headline end
  if not code.pack_by_id[id] then return end
  for _, problem in ipairs(code.problems.list) do
    if problem.headline:sub(1, #id + 1) == id .. "/" then return problem.headline end
  end
end

---What would become of each pack in a game that started now.
---@param session alula.Session
---@return alula.PackRow[]
function pack_status.rows(session)
  local request, user = session.request, session.user
  local found, _, sources = gather { named = request.named, user = user, all = true }
  local chosen, is_chosen = session:gather(), {}
  local _, _, reasons = load_order.resolve(chosen)
  local rows, roots, row_at = installed.list(user.dir), {}, {} ---@type table[], table, table
  for _, row in ipairs(rows) do
    row.is_installed, row_at[row.pack and row.pack.root or row] = true, row
  end
  for _, pack in ipairs(chosen) do
    is_chosen[pack.id] = true
  end
  for _, pack in ipairs(found) do
    roots[pack.id] = pack.root
    local is_offered = default_game.is_game(pack) and not request.no_game
    if
      not row_at[pack.root] and (is_chosen[pack.id] or is_offered or sources[pack.id] == "named")
    then
      table.insert(rows, is_chosen[pack.id] and 1 or #rows + 1, { path = pack.root, pack = pack })
    end
  end
  for _, row in ipairs(rows) do
    local id = row.pack and row.pack.id
    if id and roots[id] == row.pack.root and not is_chosen[id] then
      row.status = default_game.is_game(row.pack) and "game" or "idle"
    elseif id and roots[id] == row.pack.root and not reasons[id] then
      row.reason = fault_of(session.sim, id)
      row.status = row.reason and "faulty" or "on"
    elseif id and roots[id] ~= row.pack.root and installed.is_left_out(user, id) then
      row.status = "off"
    else
      local twin = id
        and roots[id] ~= row.pack.root
        and session:text("pack_twin", { path = roots[id] })
      row.status, row.reason = "refused", row.problem or twin or reasons[id]
    end
  end
  return rows
end

---@class alula.Overlap
---@field ids table<string, true> of the packs
---@field text string

---@param sim alula.Simulation
---@param overlaps alula.Overlap[]
local function add_competing_sets(sim, overlaps)
  local by_target = {}
  for _, name in ipairs(sim.code:registry("tunable").names) do
    for _, change in ipairs(tuning.changes_to(sim, name)) do
      if change.set ~= nil then
        local sets = by_target[name] or { ids = {} }
        sets.winner, sets.value = change.file:match("^[^/]*"), tostring(change.set)
        sets.ids[sets.winner], by_target[name] = true, sets
      end
    end
  end
  for name, sets in order.pairs(by_target) do
    local ids = order.keys(sets.ids)
    local values = { packs = table.concat(ids, ", "), winner = sets.winner }
    values.name, values.value = printable.line(name, 60), printable.line(sets.value, 30)
    if ids[2] then
      table.insert(overlaps, { ids = sets.ids, text = text.engine(sim, "packs_set", values) })
    end
  end
end

---@param sim alula.Simulation
---@return alula.Overlap[]
function pack_status.overlaps(sim)
  local overlaps = {}
  add_competing_sets(sim, overlaps)
  for _, clash in ipairs(actions.clashes(sim)) do
    local first, second = printable.line(clash.actions[1], 80), printable.line(clash.actions[2], 80)
    table.insert(overlaps, {
      ids = { [first:match("^[^:]*")] = true, [second:match("^[^:]*")] = true },
      text = text.engine(
        sim,
        "packs_clash",
        { first = first, second = second, control = clash.label }
      ),
    })
  end
  return overlaps
end

return pack_status
