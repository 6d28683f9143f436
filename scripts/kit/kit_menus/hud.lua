-- A racing HUD: the clock, speed, place and lap, the marker, each goal's hint, and a row of keys.
local draw_clock = require "clock"
local draw_keys = require "keys"
local draw_marker = require "marker"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"
local sequence = require "alula.sequence"
local text = require "alula.text"

local TITLE_SECONDS, KEYS_SECONDS, TOP, EDGE_WARNING = 3.5, 12, 20, 400

---@class kit.HudOptions
---@field keys? string[] actions for the row of keys, each explained by the text `hud.ACTION`
---@field score? fun(player: kit.Player): string?, string? a figure and its caption, in place of the place and lap
---@field is_hidden? fun(player: kit.Player): boolean?

---@param style kit.Style
---@param x number
---@param figure string
---@param caption string
local function draw_gauge(style, x, figure, caption)
  local scale = text.scale()
  style.backing(x - 52 * scale, TOP - 4, 104 * scale, 70 * scale)
  style.write(figure, { x = x, y = TOP, size = 30, align = "center", bold = true })
  local look = { x = x, y = TOP + 38 * scale, size = 16, align = "center", color = style.ACCENT }
  style.write(caption, look)
end

---@param style kit.Style
---@param course kit.Course
---@param player kit.Player
---@return string? place
---@return string? lap
local function place_of(style, course, player)
  local standings, laps, place = course.standings(), course.laps(), 1
  if player.is_bystander or #standings == 1 and laps == 1 then return end
  while standings[place] ~= player do
    place = place + 1
  end
  local lap = style.words("hud.lap", { lap = course.of(player).lap, laps = laps })
  return place .. " / " .. #standings, lap
end

---@param game alula.game
---@param style kit.Style
---@param course kit.Course
---@param records kit.Records
---@param options? kit.HudOptions
return function(game, style, course, records, options)
  options = options or {}

  ---@return kit.Key[]
  local function row()
    local keys = { { cap = style.steering(), use = "hud.steer" } }
    for _, action in ipairs(options.keys or { "throttle", "roll", "view" }) do
      local is_axis = action == "throttle" or action == "roll"
      local cap = is_axis and style.both_ways(action) or input.label(action)
      table.insert(keys, { cap = cap, use = "hud." .. action })
    end
    return keys
  end

  game.on("draw", function()
    local player, width, height = course.players.shown(), graphics.size()
    if
      not player
      or course.is_over()
      or sequence.view(1)
      or options.is_hidden and options.is_hidden(player)
    then
      return
    end
    local speed = ("%.0f"):format(player.body.velocity:length())
    draw_gauge(style, width - style.MARGIN - 44 * text.scale(), speed, style.words "hud.speed")
    local figure, caption = nil, nil
    if options.score then
      figure, caption = options.score(player)
    end
    if not figure then
      figure, caption = place_of(style, course, player)
    end
    if figure then draw_gauge(style, style.MARGIN + 44 * text.scale(), figure, caption or "") end
    if course.is_timed() then draw_clock(style, course, records, player) end
    local goal = not course.of(player).outcome and course.next(player)
    local point, label, advice, values
    if goal then
      point, label = course.ask(goal, "detour")
      advice, values = course.ask(goal, "advice")
      draw_marker(
        style,
        player.body.position,
        point or goal.position,
        label or course.traits(goal).label
      )
    end
    if select(2, course.players.room(player)) < EDGE_WARNING then advice = "hud.edge" end
    advice = advice or goal and goal.options.hint
    if advice then style.prompt(advice, values) end
    local to_go = -course.seconds(player)
    if to_go > -1 and course.state.earlier < 0 then
      local count = to_go > 0 and tostring(math.ceil(to_go)) or style.words "hud.go"
      style.banner(count, 200, 96, 1.15 - to_go % 1, 1.3)
    end
    if level.time < KEYS_SECONDS then
      draw_keys(style, row(), width / 2, height - 19 - 23 * text.scale())
    end
    style.banner(level.title_of(level.name or ""), 124, 40, level.time or 0, TITLE_SECONDS)
  end)
end
