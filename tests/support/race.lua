-- A small game on the kit, with no scenery, and ways to drive its menus.
local graphics = require "alula.graphics"
local scratch = require "support.scratch"

local race = {}

local MAIN = [[
local game = require "alula.game"
local craft = require "kit_piloting:craft"(game, { handling = { speed = game.tunable("speed", 50) } })
local course = require "kit_courses:course"(game, craft.players, { always_timed = true })
local records = require "kit_courses:records"(game, course)
require "kit_courses:gates"(game, course)
local ghosts = require "kit_courses:ghosts"(game, course, records, craft.draw_ghost)
craft.goals = require "kit_courses:rivals"(game, course)
local style = require "kit_menus:style"(game)
require "kit_menus:hud"(game, style, course, records)
require "kit_menus:results"(game, style, course, records)
require "kit_menus:flow"(game, style, course)
game.on("passed", function(gate) craft.players.of(gate.player).body:push { 0, 0, -20 * math.random() } end)
return { style = style, records = records, ghosts = ghosts, dialogue = require "kit_menus:dialogue"(game, style) }
]]

function race.pack(files)
  local sources = {
    ["main.lua"] = MAIN,
    ["levels/title.lua"] = [[local game, main = require "alula.game", require "main"
      local levels = require "kit_menus:levels"(game, main.style, main.records)
      require "kit_menus:title"(game, main.style, levels, { players = 4 })]],
    ["levels/dash.lua"] = [[local place = require("alula.level").place
      place.start { position = { 0, 100, 0 } }
      place.gate { position = { 0, 100, -60 }, radius = 40 }
      place.gate { position = { 0, 100, -160 }, radius = 40 }]],
  }
  for name, text in pairs(files or {}) do
    sources[name] = text
  end
  local fields = [[game = true, start = "dash", title_screen = "title",
    requires = { "kit_courses", "kit_menus", "kit_piloting" }]]
  return scratch.pack("race", sources, fields)
end

-- What the engine's panels write in the next frame.
function race.shown(hands)
  local draw_text, lines = graphics.text, {}
  function graphics.text(text, options)
    table.insert(lines, text)
    return draw_text(text, options)
  end
  hands:frames()
  graphics.text = draw_text
  return table.concat(lines, "|")
end

return race
