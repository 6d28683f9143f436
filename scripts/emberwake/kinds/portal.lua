-- A great ring that leads to another level, once that is open.
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"
local ring = require "art.gate"
local signs = require "kinds.signs"
local solid = require "kinds.solid"
local style = require "hud.style"

local RADIUS = 26

game.define("kind", "portal", {
  required = { level = "string" },
  build = function(options)
    local exists = false
    for _, name in ipairs(level.names()) do
      exists = exists or name == options.level
    end
    assert(exists, 'a portal\'s `level` must be the full name of one, such as "emberwake:orchard"')
    local parts = solid.of(ring { radius = RADIUS }, { surface = "slick" })
    table.insert(parts.colliders, { shape = "sphere", radius = RADIUS * 0.8, trigger = true })
    return parts
  end,
  enter = function(portal, body)
    local name = portal.options.level
    if body ~= dragon.body or not progress.is_open(name) then return end
    game.emit("begin", { level = name, fresh = not progress.saved(name).checkpoint })
  end,
  draw = function(portal, alpha)
    solid.draw(portal, alpha)
    local name, at = portal.options.level, portal.position
    if select(3, graphics.project(at)) < -3 * RADIUS then return end
    local is_open = progress.is_open(name)
    if dragon.body and dragon.body.position:distance(at) < 600 then
      signs.draw(
        is_open and level.title_of(name) or style.words "levels.how_to_open",
        at + { 0, 1.7 * RADIUS, 0 },
        600,
        20
      )
    end
    if not is_open then return end
    effects.halo(at, portal.rotation, RADIUS * (0.9 + 0.04 * math.sin(3 * game.time)))
    graphics.sprite { position = at, size = 3 * RADIUS, color = "#ffb45070" }
    if name ~= progress.next_level() or progress.saved(name).finished then return end
    graphics.ribbon(
      { at, at + { 0, 700, 0 } },
      { width = 14, color = "#ffd080b0", end_color = "#ffd08000", glow = 1 }
    )
  end,
})
