-- Which packs can run together, and in what order.
local default_game = require "alula.packs.default_game"
local order = require "alula.base.order"
local version = require "alula.base.version"

local load_order = {}

---@param ids table<string, true> gains this pack's, and those of all that it requires
---@param by_id table<string, alula.Pack>
---@param id string
function load_order.add_required(ids, by_id, id)
  if ids[id] or not by_id[id] then return end
  ids[id] = true
  for required in pairs(by_id[id].manifest.requires) do
    load_order.add_required(ids, by_id, required)
  end
end

---@param pack alula.Pack
---@param by_id table<string, alula.Pack>
---@return string? reason
local function reason_to_refuse(pack, by_id)
  local manifest = pack.manifest
  for id, range in order.pairs(manifest.requires) do
    if not by_id[id] then
      return ("needs %s %s, which is missing or was refused; add it"):format(id, range.text)
    end
  end
  for _, field in ipairs { "requires", "optional" } do
    for id, range in order.pairs(manifest[field]) do
      local found = by_id[id] and by_id[id].manifest.version
      if found and not range.accepts(found) then
        local message = "needs %s %s, but %s is here; use a version in that range"
        return message:format(id, range.text, version.text(found))
      end
    end
  end
  for id, range in order.pairs(manifest.conflicts) do
    if by_id[id] and range.accepts(by_id[id].manifest.version) then
      local remedy = id == default_game.id and "play it with --no-game" or "leave one of them out"
      return ("conflicts with %s; %s"):format(id, remedy)
    end
  end
end

---Games first and the rest by id, each after the packs that it names.
---@param by_id table<string, alula.Pack>
---@return alula.Pack[]? sorted
---@return string[]? cycle
local function sort(by_id)
  local sorted, done, trail, depths = {}, {}, {}, {}
  ---@param id string
  ---@return string[]? cycle
  local function visit(id)
    if done[id] or not by_id[id] then return end
    if depths[id] then return { unpack(trail, depths[id]) } end
    table.insert(trail, id)
    depths[id] = #trail
    for _, field in ipairs { "requires", "optional" } do
      for needed in order.pairs(by_id[id].manifest[field]) do
        local cycle = visit(needed)
        if cycle then return cycle end
      end
    end
    table.remove(trail)
    done[id] = true
    table.insert(sorted, by_id[id])
  end
  -- An exported pack keeps the place that it had, so that its recordings play the same.
  local ids, all = { not default_game.is_exported and default_game.id or nil }, order.keys(by_id)
  for _, id in ipairs(all) do
    if by_id[id].manifest.game then table.insert(ids, id) end
  end
  for _, id in ipairs(table.move(all, 1, #all, #ids + 1, ids)) do
    local cycle = visit(id)
    if cycle then return nil, cycle end
  end
  return sorted
end

---@param packs alula.Pack[] with different ids
---@return alula.Pack[] accepted in load order
---@return string[] refusals
---@return table<string, string> reasons the same, by id and without their place
function load_order.resolve(packs)
  local by_id, refusals, reasons, dependents = {}, {}, {}, {}
  for _, pack in ipairs(packs) do
    by_id[pack.id] = pack
  end
  local unchecked = order.keys(by_id)
  for _, id in ipairs(unchecked) do
    for needed in pairs(by_id[id].manifest.requires) do
      dependents[needed] = dependents[needed] or {}
      table.insert(dependents[needed], id)
    end
  end
  ---@param id string
  ---@param reason string
  local function refuse(id, reason)
    by_id[id], reasons[id] = nil, id .. " " .. reason
    table.insert(refusals, ("%s/pack.lua:1: %s"):format(id, reasons[id]))
    for _, dependent in ipairs(dependents[id] or {}) do
      table.insert(unchecked, dependent)
    end
  end
  while true do
    for _, id in ipairs(unchecked) do
      local reason = by_id[id] and reason_to_refuse(by_id[id], by_id)
      if reason then refuse(id, reason) end
    end
    unchecked = {}
    local sorted, cycle = sort(by_id)
    if sorted then return sorted, refusals, reasons end
    ---@cast cycle -nil
    local chain = table.concat(cycle, " -> ") .. " -> " .. cycle[1]
    for _, id in ipairs(cycle) do
      refuse(id, ("is in a cycle of packs (%s); remove one of those links"):format(chain))
    end
  end
end

---The level that the last pack to name one begins in.
---@param packs alula.Pack[] in load order
---@param preferred? "start"|"title_screen" the manifest's field; `start` serves where it is unset
---@return string? level
function load_order.first_level(packs, preferred)
  for i = #packs, 1, -1 do
    local start = packs[i].manifest[preferred or "start"] or packs[i].manifest.start
    if start then return start:find(":") and start or packs[i].id .. ":" .. start end
  end
end

---@param packs alula.Pack[] in load order
---@return string? level that play opens in, if its pack calls it a title screen
function load_order.title_screen(packs)
  local level = load_order.first_level(packs, "title_screen")
  return level ~= load_order.first_level(packs) and level and level:lower() or nil
end

return load_order
