-- Shows where a drift stone would close a gap, and takes it in once it is roughly placed. It is
-- only a help: any wall that carries the dragon will do as well. With a `gap`, it accepts any stones
-- that span that gap, and shows its own solution only after `cradle_patience` seconds of hovering.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local shaping = require "shaping"
local stones = require "kinds.drift_stone"

local NEAR, ALIGNED, SIZED = 16, math.cos(0.3), 0.18

local patience = game.tunable("cradle_patience", 40, { min = 0, max = 600, unit = "s" })

-- Metres between the places along a gap that must each have stone within WITHIN of them.
local PROBES_APART, WITHIN = 4, 3.5

local glass = graphics.material { blend = "alpha", lit = false }

---@param cradle alula.Object
---@return alula.Object
local function stone_of(cradle)
  local id = cradle.options.stone
  return level.find(id) or error("no drift stone has the id '" .. id .. "'")
end

---The tool that the stone still needs.
---@param cradle alula.Object
---@return "move"|"turn"|"scale"|nil
local function fault(cradle)
  local stone = stone_of(cradle)
  if stone.position:distance(cradle.position) > NEAR then return "move" end
  local along = stone.rotation:rotate({ 1, 0, 0 }):dot(cradle.rotation:rotate { 1, 0, 0 })
  if math.abs(along) < ALIGNED then return "turn" end
  if math.abs(math.log(stone.collider.scale.x / cradle.options.scale)) > SIZED then
    return "scale"
  end
end

---@param cradle alula.Object
---@return boolean
local function is_shown(cradle)
  return not cradle.options.gap or cradle.state.puzzled > patience.value
end

---@param cradle alula.Object
---@return number share of its gap that is filled
local function spanned(cradle)
  local along, filled = cradle.rotation:rotate { 1, 0, 0 }, 0
  local probes = math.ceil(cradle.options.gap / PROBES_APART)
  for probe = 0, probes do
    local point = cradle.position + along * (cradle.options.gap * (probe / probes - 0.5))
    filled = filled + (level.world:nearest(point, WITHIN) and 1 or 0)
  end
  return filled / (probes + 1)
end

---@type kit.Goal
local GOAL = {
  label = "goal.cradle",
  may_skip = function()
    return true
  end,
  detour = function(cradle)
    local stone = stone_of(cradle)
    if dragon.stone ~= stone and is_shown(cradle) then return stone.position, "goal.stone" end
  end,
  advice = function(cradle)
    local stone = stone_of(cradle)
    if dragon.stone and not is_shown(cradle) then
      return "hint.span", { percent = math.floor(100 * spanned(cradle)) }
    elseif dragon.stone == stone then
      local wanted = fault(cradle) or "move"
      return (shaping.tool() == wanted and "hint." or "hint.choose_") .. wanted
    end
    if dragon.body.position:distance(stone.position) > shaping.reach.value then return end
    return dragon.mode == "emberwake:hover" and "hint.grab" or "hint.hover"
  end,
}

game.define("kind", "cradle", {
  required = { stone = "id" },
  kinds = { stone = "drift_stone" },
  options = { scale = 1 },
  optional = { hint = "string", scale = "positive", gap = "positive" },
  ranges = { scale = { 0, 1000 }, gap = { 0, 1000 } },
  state = { puzzled = 0 },
  build = function()
    return { goal = GOAL }
  end,
  tick = function(cradle, dt)
    local stone, is_next = stone_of(cradle), course.next() == cradle
    if not cradle.state.is_own_answer then stone.state.cradle = cradle end
    if course.since(cradle.id) then return end
    if is_next and dragon.mode == "emberwake:hover" then
      cradle.state.puzzled = cradle.state.puzzled + dt
    end
    if dragon.stone == stone and not fault(cradle) then
      course.reach(cradle)
      game.emit("seated", { stone = stone, position = cradle.position })
    elseif
      cradle.options.gap
      and cradle.state.was_shaping
      and not dragon.stone
      and spanned(cradle) == 1
    then
      cradle.state.is_own_answer, stone.state.cradle = true, nil
      course.reach(cradle)
      game.emit("seated", { stone = cradle.state.was_shaping, position = cradle.position })
    end
    cradle.state.was_shaping = dragon.stone
  end,
  draw = function(cradle)
    if course.since(cradle.id) then return end
    if not is_shown(cradle) then
      local half = cradle.rotation:rotate { cradle.options.gap / 2, 0, 0 }
      local line = { cradle.position - half, cradle.position + half }
      return graphics.line(
        line,
        { color = "#ffb450", width = 4, through_walls = dragon.stone ~= nil }
      )
    end
    local stone, scale = stone_of(cradle), cradle.options.scale
    local pose = { position = cradle.position, rotation = cradle.rotation * stones.FLAT }
    local outline = stone.options.outline
    for side = -0.5, 0.5 do
      local edge = {}
      for i = 0, #outline, 2 do
        local corner =
          { outline[i % #outline + 1], outline[i % #outline + 2], side * stone.options.height }
        table.insert(edge, pose.position + pose.rotation:rotate(corner) * scale)
      end
      graphics.line(edge, { color = "#ffb450", width = 3, through_walls = dragon.stone == stone })
    end
    pose.scale, pose.material = scale, glass
    pose.color = { 1, 0.6, 0.2, 0.45 + 0.15 * math.sin(4 * game.time) }
    graphics.draw(stone.parts.mesh, pose)
  end,
})

return { fault = fault }
