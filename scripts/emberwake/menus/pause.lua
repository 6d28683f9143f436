-- Emberwake's rows in the pause menu.
local course = require "course"
local game = require "alula.game"
local level = require "alula.level"
local text = require "alula.text"
local ui = require "alula.ui"

game.on("restart", level.restart)

game.on("pause_menu", function()
  if not level.name then return end
  if not course.is_timed() and ui.button(text.get "pause.give_up") then game.send "give_up" end
  if ui.button(text.get "pause.restart") then game.send "restart" end
  if ui.button(text.get "pause.leave") then game.send("begin", { level = "emberwake:title" }) end
end)
