-- Ways of flying, and which one runs in each tick. Other packs add to the registry `mode`, and wrap
-- the hook `choose_mode` to have theirs chosen.

---@class kit.ModesOptions
---@field first string the mode that players start in, and fall back on
---@field fallback fun(body: alula.Body, dt: number): alula.FlightReport flies a player if the first mode fails
---@field views string[] what a mode's `view` may be; the first is the default
---@field choose? fun(current: string, player: kit.Player): string by default the mode never changes

---@param game alula.game
---@param players kit.Players
---@param options kit.ModesOptions
---@return kit.Modes
return function(game, players, options)
  ---@class kit.Modes
  local modes = {}
  local first = game.id .. ":" .. options.first

  game.define("registry", "mode", {
    required = { title = "string", fly = "function" },
    options = { view = options.views[1] },
    choices = { view = options.views },
  })

  -- A wrap passes on only the mode's name.
  local choosing_for ---@type kit.Player

  ---@type fun(current: string, number: integer): string
  local choose = game.hook("choose_mode", function(current)
    return options.choose and options.choose(current, choosing_for) or current
  end, function(name)
    if not pcall(game.lookup, "mode", name) then
      local names = table.concat(game.names "mode", ", ")
      error(("a wrap of choose_mode gave '%s', but the modes are %s"):format(name, names))
    end
  end)

  ---@param player kit.Player
  ---@param mode string
  local function change(player, mode)
    local from = player.mode
    player.mode = mode
    if from == mode or from == "" then return end
    game.emit("mode_changed", { player = player.number, from = from, to = mode })
  end

  local read_report = game.checker("table", "what a mode's `fly` returns")

  ---Another pack's mode may be broken or gone, and the player must fly on.
  ---@param player kit.Player
  ---@param name string
  ---@param dt number
  ---@return alula.FlightReport
  local function fly(player, name, dt)
    local found, mode, full_name = pcall(game.lookup, "mode", name)
    if found then
      change(player, full_name)
      local finished, report = game.try(mode.fly, player.body, dt)
      if finished then return game.accept(read_report, report or nil, mode.fly) or {} end
    end
    if name ~= first then return fly(player, first, dt) end
    return options.fallback(player.body, dt)
  end

  ---Chooses a player's mode, flies it for a tick, and returns a player who has strayed.
  ---@param player kit.Player
  ---@param dt number
  ---@return alula.FlightReport
  function modes.fly(player, dt)
    choosing_for = player
    local report = fly(player, choose(player.mode, player.number), dt)
    if math.min(players.room(player)) < 0 then game.emit("give_up", { player = player.number }) end
    return report
  end

  for _, event in ipairs { "joined", "placed" } do
    game.on(event, function(who)
      change(assert(players.of(who.player)), first)
    end)
  end

  return modes
end
