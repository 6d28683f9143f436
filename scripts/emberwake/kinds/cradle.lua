-- Shows where a drift stone would close a gap, and takes it in once it is roughly placed. It is
-- only a help: any wall that carries the dragon will do as well.
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local shaping = require "shaping"
local stones = require "kinds.drift_stone"

local NEAR, ALIGNED, SIZED = 16, math.cos(0.3), 0.18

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

---@type kit.Goal
local GOAL = {
  label = "goal.cradle",
  may_skip = function()
    return true
  end,
  detour = function(cradle)
    local stone = stone_of(cradle)
    if dragon.stone ~= stone then return stone.position, "goal.stone" end
  end,
  advice = function(cradle)
    local stone = stone_of(cradle)
    if dragon.stone == stone then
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
  optional = { hint = "string", scale = "positive" },
  ranges = { scale = { 0, 1000 } },
  build = function()
    return { goal = GOAL }
  end,
  tick = function(cradle)
    local stone = stone_of(cradle)
    stone.state.cradle = cradle
    if dragon.stone ~= stone or course.since(cradle.id) or fault(cradle) then return end
    course.reach(cradle)
    game.emit("seated", { stone = stone, position = cradle.position })
  end,
  draw = function(cradle)
    if course.since(cradle.id) then return end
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
