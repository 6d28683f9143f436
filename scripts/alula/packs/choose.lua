-- Which of the packs that were found take part in a run. Only one game is played at a time, and
-- the packs that add to another are left out without complaint.
local default_game = require "alula.packs.default_game"
local load_order = require "alula.packs.load_order"

---@class alula.Choice
---@field game? string the id of a game that the player has chosen from the menu
---@field level? string that was asked for
---@field no_game? boolean

local add_required, is_game = load_order.add_required, default_game.is_game

---@param by_id table<string, alula.Pack>
---@param sources table<string, alula.PackSource>
---@param choice alula.Choice
---@return table<string, true> ids of the packs that run whatever else is installed
local function essential(by_id, sources, choice)
  local ids = {}
  if by_id[choice.game] then
    add_required(ids, by_id, choice.game)
  else
    for id in pairs(by_id) do
      if sources[id] == "named" then add_required(ids, by_id, id) end
    end
    local home = choice.level and by_id[choice.level:lower():match("^[^:]*")]
    if home and is_game(home) then add_required(ids, by_id, home.id) end
  end
  local has_game = false
  for id in pairs(ids) do
    -- An exported mod counts as the game, although it requires one.
    local is_part = sources[id] == "with" and id ~= choice.game
    has_game = has_game or is_game(by_id[id]) and not is_part
  end
  if not has_game and not choice.no_game then add_required(ids, by_id, default_game.id) end
  for id in pairs(ids[default_game.id] and by_id or {}) do
    if sources[id] == "with" then add_required(ids, by_id, id) end
  end
  return ids
end

---@param found alula.Pack[]
---@param sources table<string, alula.PackSource>
---@param choice alula.Choice
---@return alula.Pack[] packs
return function(found, sources, choice)
  local by_id, needed_by = {}, {}
  for _, pack in ipairs(found) do
    local is_refused = choice.no_game and not choice.game and sources[pack.id] == "default"
    by_id[pack.id] = not is_refused and pack or nil
    for id in pairs(pack.manifest.requires) do
      needed_by[id] = needed_by[id] or {}
      table.insert(needed_by[id], pack.id)
    end
  end
  local wanted = essential(by_id, sources, choice)

  local left_out = {}
  ---@param id string
  local function leave_out(id)
    if wanted[id] or left_out[id] then return end
    left_out[id] = true
    for _, addition in ipairs(needed_by[id] or {}) do
      leave_out(addition)
    end
  end
  for _, pack in ipairs(found) do
    if is_game(pack) then leave_out(pack.id) end
  end
  for id in pairs(by_id) do
    local is_players = sources[id] == "named" or sources[id] == "installed"
    if is_players and not left_out[id] then add_required(wanted, by_id, id) end
  end

  local packs = {}
  for _, pack in ipairs(found) do
    if wanted[pack.id] then table.insert(packs, pack) end
  end
  return packs
end
