-- What a recording starts from: its own packs, wherever they can be found now.
local gather = require "alula.packs.gather"
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local system = require "alula.native.system"

---@param options alula.GatherOptions
---@return table<string, alula.Pack>
local function by_id(options)
  local packs = {}
  for _, pack in ipairs((gather(options))) do
    packs[pack.id] = pack
  end
  return packs
end

---A pack named on the command line comes first, then one that is as it was recorded.
---@param header alula.RecordingHeader
---@param named string[]
---@param user_dir string
---@return alula.Opening
---@return string[] changes since the recording was made
return function(header, named, user_dir)
  local asked = by_id { named = named, no_game = true, user_dir = user_dir .. "/none" }
  local present = by_id { named = {}, user_dir = user_dir }
  local wanted, changes = {}, {}
  for _, recorded in ipairs(header.packs) do
    local id = recorded.id
    local pack = asked[id] or present[id]
    if not asked[id] and not (pack and pack:hash() == recorded.hash) then
      pack = by_id({ named = { recorded.root }, no_game = true, user_dir = user_dir .. "/none" })[id]
        or pack
    end
    wanted[#wanted + 1], asked[id] = pack, nil
    if not pack then
      table.insert(changes, ("the pack %s %s is missing"):format(id, recorded.version))
    elseif pack:hash() ~= recorded.hash then
      table.insert(changes, ("the files of %s have changed"):format(id))
    end
  end
  for id, pack in pairs(asked) do
    table.insert(wanted, pack)
    table.insert(changes, ("the pack %s was not in the recording"):format(id))
  end
  if header.runtime ~= system.version then
    table.insert(changes, "it was recorded with Alula " .. header.runtime)
  end

  local packs = load_order.resolve(wanted)
  local level = header.level and levels.find(packs, header.level) and header.level or nil
  return {
    packs = packs,
    level = level,
    seed = header.seed,
    stored = header.stored,
    overrides = header.overrides,
  },
    changes
end
