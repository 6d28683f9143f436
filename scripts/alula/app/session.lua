-- One run of the program: the player's files, and a game that starts again when the packs change.
local Loop = require "alula.app.loop"
local Menus = require "alula.app.menus.stack"
local Notices = require "alula.app.notices"
local Watcher = require "alula.packs.watcher"
local actions = require "alula.sim.actions"
local check = require "alula.base.check"
local context = require "alula.base.context"
local default_game = require "alula.packs.default_game"
local files = require "alula.base.files"
local gather = require "alula.packs.gather"
local load_order = require "alula.packs.load_order"
local loader = require "alula.sim.loader"
local new_simulation = require "alula.api.new_simulation"
local order = require "alula.base.order"
local plain = require "alula.base.plain"
local preferences = require "alula.saves.preferences"
local run_keeper = require "alula.replay.run_keeper"
local screen = require "alula.app.screen"
local state_tables = require "alula.sim.state_tables"
local storage = require "alula.sim.storage"
local system = require "alula.native.system"
local text = require "alula.text.strings"

---@class alula.Session
---@field request alula.Request
---@field user alula.User
---@field sim alula.Simulation
---@field loop alula.Loop
---@field menus alula.Menus
---@field notices alula.Notices
---@field setup alula.Setup what this game started from
---@field sliders alula.Overrides the designer's, which lie over the player's settings
---@field on_start fun()[] called each time a game has started
---@field private open fun(session: alula.Session): alula.Setup?, string?
---@field private watcher? alula.Watcher
---@field designing boolean what packs read as game.designing
---@field title_screen? string the level that is one
---@field level_wanted? string
---@field private chosen_game? string
---@field private restarting? boolean
local Session = {}
Session.__index = Session

-- At LuaJIT's own pace of 200, the collector frees a whole cycle's garbage in one frame.
local COLLECTOR_PACE = 40

---@param request alula.Request
---@param user alula.User
---@param open fun(session: alula.Session): alula.Setup?, string? says what to start
---@return alula.Session
function Session.new(request, user, open)
  collectgarbage("setstepmul", COLLECTOR_PACE)
  local session = { request = request, user = user, open = open, sliders = {} }
  session.designing = request.dev == true
  session.notices, session.on_start = Notices.new(), {}
  return setmetatable(session, Session)
end

---@return boolean whether someone is there to answer a question
function Session:has_player()
  return not self.request.headless and not self.request.ticks
end

---The first pack that was named on the command line, or else the one whose level is running.
---@return alula.Pack
function Session:working_pack()
  local code, level = self.sim.code, self.sim.state.level
  for _, path in ipairs(self.request.named) do
    local root = system.resolve(path)
    for _, pack in ipairs(code.packs) do
      if root and files.is_within(pack.root, root) then return pack end
    end
  end
  return level and code.pack_by_id[level.name:match("^[^:]*")] or code.packs[#code.packs]
end

---The engine's own text, in the player's language.
---@param key string
---@param values? table
---@return string
function Session:text(key, values)
  return text.engine(self.sim, key, values)
end

---@param name string
---@return alula.SettingSpec? spec
---@return string? complaint
---@private
function Session:spec_of(name)
  local tunables, id = self.sim.code:registry("tunable"), name:match("^[^:]*")
  if preferences.SPECS[name] then return preferences.SPECS[name] end
  if tunables.entries[name] then return tunables.entries[name].value end
  -- A pack that is absent, or broken, may have such a setting.
  if name:find(":") and id ~= "alula" and not self.sim.code.files[id .. "/main.lua"] then return end
  local names = order.keys(preferences.SPECS)
  for _, known in ipairs(tunables.names) do
    if tunables.entries[known].value.tab then table.insert(names, known) end
  end
  return nil, ("there is no setting '%s'%s"):format(name, check.suggest(name, names))
end

---@private
function Session:report_settings()
  preferences.report_invalid(self.user, function(name)
    return self:spec_of(name)
  end)
  for _, clash in ipairs(actions.clashes(self.sim)) do
    local notice = "%s and %s are both bound to %s; change one under Settings"
    self.user:notify(notice:format(clash.actions[1], clash.actions[2], clash.label))
  end
end

---@return alula.Overrides
function Session:overrides()
  local overrides = {} ---@type alula.Overrides
  overrides["alula:designing"] = self.designing or nil
  for name, value in pairs(self.user.settings.values) do
    if not name:find("^alula:") then overrides[name] = value end
  end
  for name, value in pairs(self.sliders) do
    overrides[name] = value
  end
  return overrides
end

---Brings the game and the machine into line with the settings and the sliders.
function Session:apply_settings()
  local overrides = self:overrides()
  if not plain.equal(overrides, self.loop.overrides) then self.loop.overrides = overrides end
  screen.apply_preferences(self.user, self.request)
end

---@return true? started
---@return string? problem
function Session:start()
  local setup, problem = self:open()
  if not setup then return nil, problem end
  -- Watching starts first, so that a file saved while the packs load is not missed.
  if not self.request.ticks and not self.request.recording then
    self.watcher, problem = Watcher.new(setup.packs, self.request.named)
    if problem then self.user:notify(problem .. "; saved files may not reload") end
  end
  setup.user, setup.is_live = self.user, true
  local debugger = self.request.debugger
  setup.before_load = debugger and function(sim)
    debugger:attach(self, sim)
  end
  self.setup, self.sim = setup, new_simulation(setup)
  -- The window, the menus and the tools all use this game's shaders and fonts.
  context.enter(self.sim.code.context)
  for _, refusal in ipairs(setup.refusals or {}) do
    self.sim.code.problems:say(refusal)
  end
  self.title_screen = load_order.title_screen(setup.packs)
  self.loop = Loop.new(self.sim, self.loop and self.loop.controls)
  self.loop.controls.seats:clear()
  self.menus = Menus.new(self)
  self.loop:extend(run_keeper.new(self.sim, function(path)
    self.notices:flash(self:text("run_saved", { path = path }), 8)
  end))
  if debugger then self.loop:extend(debugger:extension(), true) end
  self:report_settings()
  for _, started in ipairs(self.on_start) do
    started()
  end
  self.loop:extend {
    take_event = function(event)
      return self.menus:take_event(event)
    end,
    before_draw = function()
      if self.menus.photo then self.menus.photo:before_draw() end
    end,
    draw = function()
      self.menus:draw()
      self:pass_on_notices()
      self.notices:draw()
    end,
  }
  self:pass_on_notices()
  return true
end

---@private
function Session:pass_on_notices()
  while self.user.notices[1] do
    self.notices:add(table.remove(self.user.notices, 1))
  end
end

---Saves, gathers the packs again and starts afresh, before the next frame.
---@param level? string to start in, if it is still there
function Session:restart(level)
  self.restarting, self.level_wanted = true, level
end

---Starts another game in place of this one, until the program ends.
---@param id string
function Session:choose_game(id)
  self.chosen_game = id
  self:restart()
end

---The packs that would take part in a game that started now.
---@param game? string the id of a game to suppose chosen
---@return alula.Pack[] packs
---@return string[] refusals
function Session:gather(game)
  local request = self.request
  local packs, refusals = gather {
    named = request.named,
    user = self.user,
    game = game or self.chosen_game,
    level = request.level,
    no_game = request.no_game,
  }
  return packs, refusals
end

---The pack that gives the window its title and icon.
---@return alula.Pack?
function Session:game()
  local packs, game = self.sim.code.packs, nil
  for _, pack in ipairs(packs) do
    if default_game.is_game(pack) then game = pack end
  end
  return game or packs[1]
end

function Session:save()
  state_tables.audit(self.sim)
  storage.save_all(self.sim)
  self:pass_on_notices()
end

---Does what must wait until no frame is in progress.
---@return boolean changed whether scripts were loaded
function Session:apply_changes()
  if self.restarting then
    self.restarting = false
    self:save()
    local started, problem = self:start()
    if not started then self.user:notify(problem or "") end
    return true
  end
  local saved = self.watcher and self.watcher:poll()
  if self.watcher and self.watcher.wants_restart then
    self.watcher.wants_restart = false
    self:restart(self.sim.state.level and self.sim.state.level.name)
  end
  if not saved then return false end
  self:reload(saved)
  return true
end

---@param saved string[] files, as "PACK/PATH"
function Session:reload(saved)
  self.loop:notify("reloaded", loader.reload(self.sim, saved))
end

return Session
