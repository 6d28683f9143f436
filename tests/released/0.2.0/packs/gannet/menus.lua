-- The look of Gannet's menus, and the kit's screens in that look.
local game = require "alula.game"
local new_dialogue = require "kit_menus:dialogue"
local new_flow = require "kit_menus:flow"
local new_results = require "kit_menus:results"
local new_style = require "kit_menus:style"
local racing = require "racing"
local ui = require "alula.ui"

local course = racing.course

game.define("theme", "poster", {
  panel = "#f6efdcf4",
  edge = "#16324c",
  shade = "#0a1c2c70",
  well = "#16324c30",
  focus = "#16324c",
  on_focus = "#f6efdc",
  text = "#16324c",
  dim = "#4c6072",
  accent = "#d2502e",
  on_accent = "#fff8e8",
  radius = 2,
  row_radius = 0,
  marker = "none",
  align = "center",
  spacing = 0.04,
  padding = 18,
})

local style =
  new_style(game, { accent = "#ffd060", pale = "#fff8e8", ink = "#10283cc0", round = 0.2 })

new_flow(game, style, course, { sounds = false })
new_results(game, style, course, racing.records, {
  name_of = function(plane)
    local name = style.words("plane." .. (plane.number - 1) % 4 + 1)
    return plane.pilot and name or style.words("player", { number = plane.number }) .. ", " .. name
  end,
  rows = function()
    for number = 1, course.players.people() do
      local downs = course.players.of(number).downs
      if downs > 0 then
        ui.label(style.words("result.downs", { number = number }), { value = tostring(downs) })
      end
    end
  end,
})

return { style = style, dialogue = new_dialogue(game, style) }
