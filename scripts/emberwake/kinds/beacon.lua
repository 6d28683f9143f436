-- A checkpoint, lit by walking to its hearth with enough embers.
local art = require "art.beacon"
local choice = require "modes.choice"
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local kindling = require "kindling"
local solid = require "kinds.solid"
local trails = require "kinds.embers"

local HEARTH_REACH, APPROACH = 4.5, 130

---@param beacon alula.Object
---@return integer
local function missing(beacon)
  return math.max(0, beacon.options.cost - embers.count())
end

---@type kit.Goal
local GOAL = {
  label = "goal.beacon",
  detour = function(beacon)
    if missing(beacon) > 0 then return trails.nearest(), "goal.embers" end
  end,
  advice = function(beacon)
    if missing(beacon) > 0 then return "hint.short", { count = missing(beacon) } end
    local distance = dragon.body.position:distance(beacon.position)
    if distance > APPROACH then return end
    if dragon.on_foot then return "hint.hearth" end
    return distance < APPROACH / 2 and choice.can_land() and "hint.land" or "hint.approach"
  end,
}

game.define("kind", "beacon", {
  options = { size = 1, cost = 0, lit = false, dark = false, delay = 0 },
  optional = {
    after = "id",
    hint = "string",
    says = "string",
    formerly = "string",
    gloom = "number",
  },
  ranges = { gloom = { 0, 8192 } },
  build = solid.remember(function(options)
    local geometry, hearth = art(options)
    local parts = solid.of(geometry, { surface = "ground" })
    parts.hearth, parts.perch = hearth, { 0, 14 + 11 * options.size, 0 }
    parts.goal = not (options.lit or options.dark) and GOAL or nil
    return parts
  end),
  tick = function(beacon)
    if beacon.options.dark or not dragon.on_foot or not dragon.body.grounded then return end
    local near = dragon.body.position:distance(beacon.position) < HEARTH_REACH * beacon.options.size
    if not near or missing(beacon) > 0 or not course.is_open(beacon) then return end
    embers.spend(beacon.options.cost)
    dragon.home = beacon
    course.reach(beacon)
    game.emit("lit", { beacon = beacon, position = beacon.position })
  end,
  draw = function(beacon, alpha)
    solid.draw(beacon, alpha)
    kindling.draw(beacon, alpha)
    if not beacon.parts.goal or kindling.since(beacon) then return end
    local hearth = kindling.hearth(beacon)
    local beam = { hearth, hearth + { 0, 20, 0 }, hearth + { 0, 130, 0 } }
    graphics.ribbon(
      beam,
      { width = 1, end_width = 4, color = "#a8dcffb0", end_color = "#a8dcff00" }
    )
  end,
})
