-- The card at the end of a level, and the game's ending.
local course = require "course"
local game = require "alula.game"
local journey = require "journey"
local level = require "alula.level"
local progress = require "progress"
local style = require "hud.style"
local text = require "alula.text"
local ui = require "alula.ui"

local CARD_AFTER, SECONDS_A_LINE = 2, 5

game.define("kind", "ending", { required = { lines = "strings" } })

---@return string[] lines none in a timed run
local function ending_lines()
  local ending = level.all("ending")[1]
  return ending and not course.is_timed() and ending.options.lines or {}
end

game.on("finished", function()
  if ending_lines()[1] then game.emit "ending" end
end)

---@param outcome emberwake.Outcome
local function list_times(outcome)
  local record, medals = progress.of(outcome.level), level.all("medals")[1]
  if outcome.medal then
    ui.label(text.get("result." .. outcome.medal), { bold = true, color = style.WARM })
  end
  if record.best then
    local improved = record.best < (journey.to_beat or math.huge)
    ui.label(
      text.get(improved and "result.new_best" or "result.best"),
      { value = progress.clock(record.best) }
    )
  end
  if record.adjusted_by then
    ui.label(
      text.get("result.adjusted", { packs = table.concat(record.adjusted_by, ", ") }),
      { dim = true }
    )
  end
  for _, medal in ipairs(medals and course.MEDALS or {}) do
    ui.label(
      text.get("medal." .. medal),
      { dim = true, value = progress.clock(medals.options[medal]) }
    )
  end
end

---@param outcome emberwake.Outcome
local function fill_card(outcome)
  ui.label(
    text.get(outcome.failed and "result.ran_out" or "result.time"),
    { value = progress.clock(outcome.seconds) }
  )
  if outcome.timed then list_times(outcome) end
  local secrets = #level.all "secret"
  if secrets > 0 then
    ui.label(
      text.get "result.secrets",
      { value = progress.of(outcome.level).secrets .. " / " .. secrets }
    )
  end

  local following = not outcome.failed and progress.after(outcome.level)
  local onward = following and { "result.next", { level = following, trial = false, fresh = true } }
  local again =
    { outcome.timed and "result.again" or "result.trial", { level = outcome.level, trial = true } }
  local leave = { "result.leave", { level = "emberwake:title", trial = false } }
  local buttons = outcome.timed and { again, leave } or { leave, again }
  if onward then
    buttons = outcome.timed and { again, onward, leave } or { onward, again, leave }
  end
  for _, button in ipairs(buttons) do
    if ui.button(text.get(button[1])) then game.send("begin", button[2]) end
  end
end

---@param outcome emberwake.Outcome
return function(outcome)
  local lines = ending_lines()
  local since = course.state.earlier + level.time - outcome.seconds - CARD_AFTER
  local line = lines[math.floor(since / SECONDS_A_LINE) + 1]
  if since < 0 then return end
  if line then
    style.banner(text.get(line), 110, 32, since % SECONDS_A_LINE, SECONDS_A_LINE)
    return
  end
  local title = lines[1] and text.get "result.the_end" or level.title_of(outcome.level)
  ui.panel({ id = "results", title = title, x = 60, modal = true, shade = false }, function()
    fill_card(outcome)
  end)
end
