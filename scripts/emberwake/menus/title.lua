-- The kit's title menu and level list, with Continue and the ways to begin a level.
local descent_rows = require "descent.menu"
local draw_map = require "menus.map"
local game = require "alula.game"
local new_levels = require "kit_menus:levels"
local new_title = require "kit_menus:title"
local progress = require "progress"
local style = require "hud.style"
local text = require "alula.text"
local ui = require "alula.ui"

local HEARTH, DESCENT = "emberwake:hearth", "emberwake:descent"

local levels

levels = new_levels(game, style, progress, {
  is_hidden = function(name)
    return name == DESCENT or name:find "^emberwake:earlier/" and not progress.saved(name).best
  end,
  status = function(name)
    local record = progress.saved(name)
    return not record.finished and record.checkpoint and style.words "levels.begun" or nil
  end,
  ways = function(name)
    local record = progress.saved(name)
    local ways = { record.checkpoint and { "levels.resume", { level = name } } }
    table.insert(ways, { "levels.play", { level = name, fresh = true } })
    if record.finished then
      table.insert(ways, { "result.trial", { level = name, trial = true }, levels.status(name) })
    end
    return ways
  end,
})

new_title(game, style, levels, {
  more_rows = function()
    if ui.button(style.words "level.hearth") then game.send("begin", { level = HEARTH }) end
    return ui.button(style.words "level.descent") and "descent" or nil
  end,
  pages = { descent = descent_rows },
  draw_levels = function(x)
    draw_map(x + 520 * text.scale(), levels.focused())
    return levels.draw(x)
  end,
  rows = function()
    local first = progress.saved(progress.CAMPAIGN[1])
    local key = (first.finished or first.checkpoint) and "title.continue" or "title.begin"
    local name = progress.next_level() --[[@as string]]
    local request = { level = name, fresh = not progress.saved(name).checkpoint }
    if ui.button(style.words(key)) then game.send("begin", request) end
  end,
})
