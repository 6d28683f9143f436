-- Lines that are spoken one after another, as subtitles, and those of sequences too. The player can
-- switch them off.
local graphics = require "alula.graphics"
local level = require "alula.level"
local sequence = require "alula.sequence"
local text = require "alula.text"

---@class kit.Line
---@field text string plain words, or the key of a text
---@field speaker? string the same
---@field seconds? number 4
---@field values? table that the text names

local LINE = {
  required = { text = "string" },
  options = { seconds = 4 },
  optional = { speaker = "string", values = "table", seconds = "positive" },
}

---@param game alula.game
---@param style kit.Style
---@return kit.Dialogue
return function(game, style)
  ---@class kit.Dialogue
  local dialogue = {}

  ---@type {lines: kit.Line[], began: number}
  local state = game.level_state("dialogue", { lines = {}, began = 0 })
  local subtitles = game.setting("subtitles", true, { tab = "sound" })
  local read_line = game.checker(LINE, "dialogue.say")

  ---Adds a line, to be spoken once those before it are over.
  ---@param line kit.Line
  function dialogue.say(line)
    table.insert(state.lines, read_line(line))
    if state.lines[2] then return end
    state.began = level.time
    game.emit("spoken", state.lines[1])
  end

  ---@return boolean
  function dialogue.is_speaking()
    return state.lines[1] ~= nil
  end

  ---Drops every line that is left.
  function dialogue.hush()
    state.lines = {}
  end

  ---In draw only. Shows a line as a subtitle.
  ---@param line kit.Line
  ---@param foot? number the height of its last row of words
  function dialogue.draw(line, foot)
    if not subtitles.value then return end
    local width, height = graphics.size()
    local look = { x = width / 2, y = foot or height - 118 - 23 * text.scale(), size = 21 }
    look.width = math.min(width - 120, 860)
    local top = style.plate(style.words(line.text, line.values), look)
    if not line.speaker then return end
    local name = { x = width / 2, y = top - 16, size = 14, bold = true, color = style.ACCENT }
    style.plate(style.words(line.speaker), name)
  end

  game.on("tick", function()
    local line = state.lines[1]
    if not line or level.time - state.began < line.seconds then return end
    table.remove(state.lines, 1)
    state.began = level.time
    if state.lines[1] then game.emit("spoken", state.lines[1]) end
  end)

  game.on("draw", function()
    local line = sequence.line() or state.lines[1]
    if line then
      dialogue.draw(line --[[@as kit.Line]])
    end
  end)

  return dialogue
end
