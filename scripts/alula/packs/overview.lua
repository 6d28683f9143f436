-- What the packs screen shows: each pack, how it stands, and where packs get in each other's way.
local bindings = require "alula.input.bindings"
local gather = require "alula.packs.gather"
local halts = require "alula.script.halts"
local installed = require "alula.packs.installed"
local load_order = require "alula.packs.load_order"
local order = require "alula.script.order"
local printable = require "alula.printable"
local text = require "alula.text"

local overview = {}

---@class alula.PackRow: alula.Found
---@field is_installed boolean
---@field standing "on"|"off"|"refused"|"faulty"
---@field reason? string

---@param sim alula.Simulation
---@param id string
---@return string? headline
local function fault_of(sim, id)
  local halt = halts.problem_of(sim, id)
  for _, problem in ipairs(halt and { halt } or sim.pack_by_id[id] and sim.problems.standing or {}) do
    if problem == halt or problem.headline:sub(1, #id + 1) == id .. "/" then
      return problem.headline
    end
  end
end

---How each pack would stand in a game that started now.
---@param session alula.Session
---@return alula.PackRow[]
function overview.rows(session)
  local request, user = session.request, session.user
  local chosen = gather { named = request.named, no_game = request.no_game, user = user }
  local _, _, reasons = load_order.resolve(chosen)
  local rows, roots, row_at = installed.list(user.dir), {}, {} ---@type table[], table, table
  for _, row in ipairs(rows) do
    row.is_installed, row_at[row.pack and row.pack.root or row] = true, row
  end
  for _, pack in ipairs(chosen) do
    roots[pack.id] = pack.root
    if not row_at[pack.root] then table.insert(rows, 1, { path = pack.root, pack = pack }) end
  end
  for _, row in ipairs(rows) do
    local id = row.pack and row.pack.id
    if id and roots[id] == row.pack.root and not reasons[id] then
      row.reason = fault_of(session.sim, id)
      row.standing = row.reason and "faulty" or "on"
    elseif id and roots[id] ~= row.pack.root and installed.is_left_out(user, id) then
      row.standing = "off"
    else
      local twin = id
        and roots[id] ~= row.pack.root
        and text.engine("pack_twin", { path = roots[id] })
      row.standing, row.reason = "refused", row.problem or twin or reasons[id]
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
  local changes, by_target = {}, {}
  for _, entry in ipairs(sim:index().adjustments) do
    if not sim.state.withdrawn[entry.value.id] then table.insert(changes, entry.value) end
  end
  table.move(sim.state.adjustments, 1, #sim.state.adjustments, #changes + 1, changes)
  for _, change in ipairs(changes) do
    if change.set ~= nil then
      local sets = by_target[change.target] or { ids = {} }
      sets.winner, sets.value = change.file:match("^[^/]*"), tostring(change.set)
      sets.ids[sets.winner], by_target[change.target] = true, sets
    end
  end
  for name, sets in order.pairs(by_target) do
    local ids = order.keys(sets.ids)
    local values = { packs = table.concat(ids, ", "), winner = sets.winner }
    values.name, values.value = printable.line(name, 60), printable.line(sets.value, 30)
    if ids[2] then
      table.insert(overlaps, { ids = sets.ids, text = text.engine("packs_set", values) })
    end
  end
end

---@param sim alula.Simulation
---@return alula.Overlap[]
function overview.overlaps(sim)
  local overlaps = {}
  add_competing_sets(sim, overlaps)
  for _, clash in ipairs(bindings.clashes(sim)) do
    local first, second = printable.line(clash.actions[1], 80), printable.line(clash.actions[2], 80)
    table.insert(overlaps, {
      ids = { [first:match("^[^:]*")] = true, [second:match("^[^:]*")] = true },
      text = text.engine("packs_clash", { first = first, second = second, control = clash.label }),
    })
  end
  return overlaps
end

return overview
