-- game.storage: the table that each pack keeps from one run to the next.
local check = require "alula.base.check"
local plain = require "alula.base.plain"
local plain_text = require "alula.base.plain_text"
local version = require "alula.base.version"

local storage = {}

---@param sim alula.Simulation
---@param pack alula.Pack
---@param stored? alula.Stored
function storage.open(sim, pack, stored)
  local fresh = { version = version.text(pack.manifest.version), storage = {} }
  sim.state.stored[pack.id] = plain.copy(stored) or fresh
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@return string? fault names what cannot be saved
function storage.save(sim, pack)
  local data, main = sim.state.stored[pack.id].storage, sim.code:main_of(pack)
  local _, fault = plain_text.write(data, "game.storage")
  if fault then return fault end
  -- A pack that has not loaded has not run its migrations either.
  if sim.host.quiet or (main and not (sim.code.files[main] and sim.code.files[main].value)) then
    return
  end
  sim.host.user:save_storage(pack, data)
end

---@param sim alula.Simulation
function storage.save_all(sim)
  for _, pack in ipairs(sim.code.packs) do
    local fault = storage.save(sim, pack)
    local main = sim.code:main_of(pack) or pack.id .. "/pack.lua"
    if fault then
      sim.code.problems:say(("%s:1: %s; the earlier save stands"):format(main, fault), main)
    end
  end
end

---@param sim alula.Simulation
---@param pack alula.Pack
---@param to string
---@param migrate fun(storage: table, from: string)
function storage.migrate(sim, pack, to, migrate)
  local has_reached = version.parse(to) and version.range(">=" .. to)
  if not has_reached then
    check.fail('game.migrate: "%s" is no version, such as "1.2.0"', to)
    return
  end
  if not has_reached(pack.manifest.version) then
    check.fail("game.migrate: %s is later than the version in pack.lua", to)
  end
  local file = assert(sim.code.loading)
  if file.migrated_to and has_reached(assert(version.parse(file.migrated_to))) then
    check.fail("game.migrate: %s comes after %s; put them in rising order", to, file.migrated_to)
  end
  file.migrated_to = to
  local stored = sim.state.stored[pack.id]
  if has_reached(assert(version.parse(stored.version))) then return end
  migrate(stored.storage, stored.version)
  stored.version = to
end

return storage
