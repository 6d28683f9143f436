-- The look of the menus, and the ways into and out of levels.
local course = require "course"
local game = require "alula.game"
local level = require "alula.level"
local new_flow = require "kit_menus:flow"
local progress = require "progress"
local style = require "hud.style"
local ui = require "alula.ui"

game.define("theme", "lantern", {
  panel = "#1c1230f0",
  edge = "#f0b45070",
  focus = "#ff90402c",
  radius = 16,
  row_radius = 12,
  marker = "diamond",
  spacing = 0.015,
})

new_flow(game, style, course, { sounds = false })

game.on("pause_menu", function()
  local is_away = level.name
    and level.name ~= "emberwake:hearth"
    and level.name ~= "emberwake:title"
  if
    is_away
    and level.name ~= "emberwake:descent"
    and progress.saved(progress.CAMPAIGN[1]).finished
    and ui.button(style.words "pause.hearth")
  then
    game.send("begin", { level = "emberwake:hearth" })
  end
end)
