-- Finds the packs of a run: those named, those installed, and the game.
local User = require "alula.saves.user"
local default_game = require "alula.packs.default_game"
local installed = require "alula.packs.installed"
local watchdog = require "alula.native.watchdog"

---@class alula.GatherOptions
---@field named string[]
---@field user? alula.User whose disabled packs are left out
---@field user_dir? string where there is no `user`
---@field no_game? boolean

---@param options alula.GatherOptions|alula.Request
---@return alula.Found[]
local function enabled_of(options)
  local user, enabled = options.user, {}
  if user and not user.read_only then watchdog.note_stalls(installed.stall_note(user.dir)) end
  for _, found in
    ipairs(installed.list(user and user.dir or options.user_dir or User.default_dir()))
  do
    local id = found.pack and found.pack.id
    if not (user and id and installed.is_left_out(user, id)) then table.insert(enabled, found) end
  end
  return enabled
end

---Where two sources hold the same id, the earlier one wins.
---@param options alula.GatherOptions|alula.Request
---@return alula.Pack[] packs
---@return string[] refusals
---@return table<string, boolean> is_installed by id
return function(options)
  local sources = {
    installed.open_all(options.named),
    enabled_of(options),
    installed.open_all { not options.no_game and default_game.folder or nil },
  }
  local packs, refusals, first_of, is_installed = {}, {}, {}, {}
  for _, source in ipairs(sources) do
    for _, found in ipairs(source) do
      local pack = found.pack
      local first = pack and first_of[pack.id]
      if not pack then
        for problem in found.problem:gmatch("[^\n]+") do
          table.insert(refusals, problem)
        end
      elseif not first then
        first_of[pack.id] = { root = pack.root, source = source }
        is_installed[pack.id] = source == sources[2]
        table.insert(packs, pack)
      elseif first.source == source and first.root ~= pack.root then
        local message = "%s/pack.lua:1: %s is left out, as %s has the same id; remove one"
        table.insert(refusals, message:format(pack.id, pack.root, first.root))
      end
    end
  end
  return packs, refusals, is_installed
end
