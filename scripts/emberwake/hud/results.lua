-- The kit's card at the end of a level, and the game's ending before it.
local course = require "course"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local new_results = require "kit_menus:results"
local progress = require "progress"
local style = require "hud.style"
local ui = require "alula.ui"

local CARD_AFTER, SECONDS_A_LINE = 2, 5

game.define("kind", "ending", { required = { lines = "strings" } })

---@return string[] lines none in a timed run
local function ending_lines()
  local placed = level.all("ending")[1]
  return placed and not course.is_timed() and placed.options.lines or {}
end

game.on("finished", function()
  if ending_lines()[1] then game.emit "ending" end
end)

local ending = game.level_state "ending"

game.on("tick", function()
  if course.state.outcome and input.pressed "flap" then ending.is_skipped = true end
end)

game.on("draw", function()
  local outcome = course.state.outcome
  local since = outcome
      and not ending.is_skipped
      and course.state.earlier + level.time - outcome.seconds - CARD_AFTER
    or -1
  local line = ending_lines()[math.floor(since / SECONDS_A_LINE) + 1]
  if line then style.banner(style.words(line), 110, 32, since % SECONDS_A_LINE, SECONDS_A_LINE) end
end)

new_results(game, style, course, progress, {
  after = function()
    return CARD_AFTER + (ending.is_skipped and 0 or SECONDS_A_LINE * #ending_lines())
  end,
  title = function()
    return ending_lines()[1] and style.words "result.the_end"
  end,
  rows = function(outcome)
    local secrets = #level.all "secret"
    if secrets == 0 then return end
    local found = progress.secrets(outcome.level) .. " / " .. secrets
    ui.label(style.words "result.secrets", { value = found })
  end,
})
