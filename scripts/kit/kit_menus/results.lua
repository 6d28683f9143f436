-- The card at the end of a level.
local level = require "alula.level"
local ui = require "alula.ui"

---@class kit.ResultsOptions
---@field after? fun(): number seconds between the finish and the card; 1.5
---@field title? fun(): string?
---@field rows? fun(outcome: kit.Outcome) adds rows above the buttons
---@field name_of? fun(player: kit.Player): string? for the table of places

---@param game alula.game
---@param style kit.Style
---@param course kit.Course
---@param records kit.Records
---@param options? kit.ResultsOptions
return function(game, style, course, records, options)
  options = options or {}
  local players, ended = course.players, game.level_state "results"

  local function list_places()
    for place, player in ipairs(course.standings()) do
      local outcome, is_person = course.of(player).outcome, players.is_person(player)
      local name = options.name_of and options.name_of(player)
        or style.words(is_person and "player" or "result.rival", { number = player.number })
      local time = outcome and not outcome.failed and records.clock(outcome.seconds) or "–"
      ui.label(("%d.  %s"):format(place, name), { value = time, bold = is_person })
    end
  end

  ---@param outcome kit.Outcome
  local function list_times(outcome)
    local record, medals = records.saved(outcome.level), course.medals()
    if outcome.medal then ui.label(style.words("result." .. outcome.medal), { bold = true }) end
    if record.best then
      local key = records.state.is_new_best and "result.new_best" or "result.best"
      ui.label(style.words(key), { value = records.clock(record.best) })
    end
    if record.assisted then ui.label(style.words "result.assisted", { dim = true }) end
    if record.rival then
      local key = record.rival.confirmed and "result.shared" or "result.unconfirmed"
      ui.label(style.words(key), { value = record.rival.text })
    end
    if record.adjusted_by then
      local packs = table.concat(record.adjusted_by, ", ")
      ui.label(style.words("result.adjusted", { packs = packs }), { dim = true })
    end
    for _, medal in ipairs(medals and course.MEDALS or {}) do
      ui.label(
        style.words("medal." .. medal),
        { dim = true, value = records.clock(assert(medals)[medal]) }
      )
    end
  end

  ---@param outcome kit.Outcome
  local function list_buttons(outcome)
    local following = not outcome.failed and records.after(outcome.level)
    local trial = { level = outcome.level, trial = true, players = level.data.players }
    local again = outcome.timed and { "result.again", "restart" }
      or { "result.trial", "begin", trial }
    local buttons = { outcome.timed and again or nil }
    if following then
      local request = { level = following, fresh = true, players = level.data.players }
      table.insert(buttons, { "result.next", "begin", request })
      buttons[#buttons + 1] = not outcome.timed and again or nil
    end
    table.insert(buttons, { "result.leave", "leave" })
    if not following and not outcome.timed then table.insert(buttons, again) end
    for _, button in ipairs(buttons) do
      if ui.button(style.words(button[1])) then game.send(button[2], button[3]) end
    end
  end

  ---@param outcome kit.Outcome
  local function fill(outcome)
    if course.standings()[2] and not outcome.failed then
      list_places()
    else
      local key = outcome.failed and "result.ran_out" or "result.time"
      ui.label(style.words(key), { value = records.clock(outcome.seconds) })
    end
    if outcome.timed and players.people() == 1 then list_times(outcome) end
    if options.rows then options.rows(outcome) end
    list_buttons(outcome)
  end

  game.on("tick", function()
    if course.is_over() then ended.at = ended.at or level.time end
  end)

  game.on("draw", function()
    local outcome = ended.at and players.first.body and course.state.outcome
    if not outcome or level.time - ended.at < (options.after and options.after() or 1.5) then
      return
    end
    local title = options.title and options.title() or level.title_of(outcome.level)
    ui.panel({ id = "results", title = title, x = 60, modal = true, shade = false }, function()
      fill(outcome)
    end)
  end)
end
