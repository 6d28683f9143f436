-- Finds the packs of a run: those named, those installed, and those that come with the program.
local choose = require "alula.packs.choose"
local default_game = require "alula.packs.default_game"
local installed = require "alula.packs.installed"
local version = require "alula.base.version"
local watchdog = require "alula.native.watchdog"

---@class alula.GatherOptions: alula.Choice
---@field all? boolean keeps the packs that would take no part in a run
---@field named string[]
---@field user? alula.User whose disabled packs are left out
---@field user_dir? string where there is no `user`

---The default game, a pack that is loaded with it, or one that is available beside it.
---@alias alula.PackSource "named"|"installed"|"default"|"with"|"available"

local SOURCES = { "named", "installed", "default", "with", "available" }

---@param options alula.GatherOptions
---@return alula.Found[] found less the earlier versions of any pack that is there twice
local function enabled_of(options)
  local user, enabled = options.user, {}
  if user and not user.read_only then watchdog.note_stalls(installed.stall_note(user.dir)) end
  for _, found in
    ipairs(installed.list(user and user.dir or options.user_dir or default_game.user_dir))
  do
    local id = found.pack and found.pack.id
    if not (user and id and installed.is_left_out(user, id)) then table.insert(enabled, found) end
  end
  local newest = {}
  for _, found in ipairs(enabled) do
    local pack = found.pack
    if pack and version.is_later(pack.manifest.version, newest[pack.id] or { -1 }) then
      newest[pack.id] = pack.manifest.version
    end
  end
  local kept = {}
  for _, found in ipairs(enabled) do
    local pack = found.pack
    if not (pack and version.is_later(newest[pack.id], pack.manifest.version)) then
      table.insert(kept, found)
    end
  end
  return kept
end

---Where two sources hold the same id, the earlier one wins.
---@param options alula.GatherOptions
---@return alula.Pack[] packs
---@return string[] refusals
---@return table<string, alula.PackSource> sources by id
return function(options)
  local found_in = {
    named = installed.open_all(options.named),
    installed = enabled_of(options),
    default = installed.open_all { default_game.folder },
    with = installed.open_all(default_game.with),
    available = installed.open_all(default_game.available),
  }
  local packs, refusals, first_of, sources = {}, {}, {}, {}
  for _, source in ipairs(SOURCES) do
    for _, found in ipairs(found_in[source]) do
      local pack = found.pack
      local first = pack and first_of[pack.id]
      if not pack then
        for problem in found.problem:gmatch("[^\n]+") do
          table.insert(refusals, problem)
        end
      elseif not first then
        first_of[pack.id] = { root = pack.root, source = source }
        sources[pack.id] = source
        table.insert(packs, pack)
      elseif first.source == source and first.root ~= pack.root then
        local message = "%s/pack.lua:1: %s is left out, as %s has the same id; remove one"
        table.insert(refusals, message:format(pack.id, pack.root, first.root))
      end
    end
  end
  return options.all and packs or choose(packs, sources, options), refusals, sources
end
