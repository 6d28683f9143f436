local course = require "course"
local game = require "alula.game"
local new_flow = require "kit_menus:flow"
local style = require "hud.style"

new_flow(game, style, course, { sounds = false })
