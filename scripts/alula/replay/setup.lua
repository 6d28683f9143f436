-- What a recording starts from: its own packs, wherever they can be found now.
local Pack = require "alula.packs.pack"
local gather = require "alula.packs.gather"
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local order = require "alula.base.order"
local places = require "alula.replay.places"
local system = require "alula.native.system"

---@param packs alula.Pack[]
---@return table<string, alula.Pack>
local function by_id(packs)
  local found = {}
  for _, pack in ipairs(packs) do
    found[pack.id] = pack
  end
  return found
end

---The first that is as it was recorded, or else the first with its id.
---@param recorded alula.RecordedPack
---@param best? alula.Pack installed, or the game
---@param paths any[] where else to look
---@return alula.Pack?
local function search(recorded, best, paths)
  if best and best:hash() == recorded.hash then return best end
  local first
  for _, path in ipairs(paths) do
    local pack = type(path) == "string" and Pack.open(path)
    if pack and pack.id == recorded.id then
      if pack:hash() == recorded.hash then return pack end
      first = first or pack
    end
  end
  return first or best
end

---A pack that is named comes first. Others are looked for among those installed, where they were
---when this player last recorded, beside the recording, and in the current folder.
---@param header alula.RecordingHeader
---@param request alula.Request
---@param user alula.User
---@return alula.Setup
---@return string[] changes since the recording was made
return function(header, request, user)
  local asked = {}
  local found, _, sources = gather { named = request.named, user_dir = user.dir, all = true }
  for _, pack in ipairs(found) do
    asked[pack.id] = sources[pack.id] == "named" and pack or nil
  end
  local present, remembered = by_id(found), places.read(user)
  local beside, wanted, changes = request.recording:match("^.*[/\\]") or "", {}, {}
  for _, recorded in ipairs(header.packs) do
    local id = recorded.id
    local paths = { recorded.root or false, remembered[id] or false }
    for _, name in ipairs { id, id .. ".zip", ("%s-%s.zip"):format(id, recorded.version) } do
      table.insert(paths, beside .. name)
      table.insert(paths, name)
    end
    local pack = asked[id] or search(recorded, present[id], paths)
    wanted[#wanted + 1], asked[id] = pack, nil
    if not pack then
      local missing = "the pack %s %s is missing; name its folder or zip after the recording"
      table.insert(changes, missing:format(id, recorded.version))
    elseif pack:hash() ~= recorded.hash then
      table.insert(changes, ("the files of %s have changed"):format(id))
    end
  end
  for id, pack in pairs(asked) do
    table.insert(wanted, pack)
    table.insert(changes, ("the pack %s was not in the recording"):format(id))
  end
  -- A pack may have come to need a library since the recording was made.
  local has = by_id(wanted)
  for _, pack in ipairs(wanted) do
    for id in order.pairs(pack.manifest.requires) do
      wanted[#wanted + 1] = not has[id] and present[id] or nil
      has[id] = has[id] or present[id]
    end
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
