-- A tunnel of thorns along its −Z. Only a flock in a line fits through without being torn at.
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local quat = require "alula.quat"
local shape = require "art.shape"
local solid = require "kinds.solid"
local thorns = require "art.thorns"

local HOOPS_APART, THORNS_A_HOOP = 9, 8

game.define("kind", "thicket", {
  options = { length = 60, radius = 9 },
  ranges = { length = { 1, 400 }, radius = { 3, 60 } },
  build = solid.remember(function(options)
    local geometry, thorn = shape.new(), thorns { radius = options.radius / 2.6 }
    for along = 0, options.length, HOOPS_APART do
      for i = 1, THORNS_A_HOOP do
        local turn = quat.angles(0, 0, i * 2 * math.pi / THORNS_A_HOOP + along)
        local position = turn:rotate { options.radius * 1.4, 0, -along }
        shape.add(geometry, thorn, { position = position, rotation = turn })
      end
    end
    local parts = solid.of(geometry)
    local inside =
      { shape = "cylinder", radius = options.radius * 1.6, height = options.length, trigger = true }
    inside.position, inside.rotation = { 0, 0, -options.length / 2 }, quat.angles(0, math.pi / 2)
    parts.colliders = { inside }
    return parts
  end),
  enter = function(_, body)
    if body ~= dragon.body or embers.state.flown == "emberwake:line" or course.state.outcome then
      return
    end
    if embers.scatter() > 0 then game.emit("torn", { position = body.position }) end
  end,
  draw = solid.draw,
})
