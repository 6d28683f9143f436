local game = require "alula.game"
local new_style = require "kit_menus:style"

return new_style(game, { ink = "#1a1230a8" })
