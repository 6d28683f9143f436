-- The title: two planes sweep round the lighthouse behind the menu.
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local model = require "alula.model"
local new_levels = require "kit_menus:levels"
local new_title = require "kit_menus:title"
local quat = require "alula.quat"
local records = require("racing").records
local style = require("menus").style
local vec3 = require "alula.vec3"

level.describe { title = "title.name" }
require "maps.stacks"

local WINGMEN = { gannet = { 7, -1.5, -19 }, puffin = { 24, 5, -52 } }
local planes = {}
for name in pairs(WINGMEN) do
  planes[name] = assert(model.load("models/" .. name .. ".glb"))
end

game.on("draw", function(alpha)
  local time = level.time + alpha / 120
  local angle = 2.6 + time / 16
  local eye, view = vec3(420, 60, 120) + vec3.heading(angle) * 300, quat.angles(angle + 2.1, -0.03)
  graphics.camera { position = eye, forward = view:rotate { 0, 0, -1 }, fov = 0.85 }
  for name, offset in pairs(WINGMEN) do
    local sway = math.sin(time * 0.8 + offset[1])
    local position = eye + view:rotate(offset) + { 0, 0.5 * sway, 0 }
    planes[name]:draw {
      position = position,
      rotation = quat.angles(angle + math.pi / 2, 0.03, 0.3 + 0.08 * sway),
    }
  end
end)

local levels = new_levels(game, style, records, {
  first = { "stacks_race", "stacks_raid", "sound_race", "sound_duel", "skerry_race", "skerry_raid" },
  ways = function(name)
    local race = { "levels.race", { level = name } }
    local trial = { "result.trial", { level = name, trial = true } }
    return { race, name:find "_race$" and trial or nil }
  end,
})

new_title(game, style, levels, { players = 4 })
