-- Draws the line that riding leaves on the stone, and the track that a held stone would give.
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local wings = require "modes.wings"

local LINE_SECONDS, LINE_STEP, LIFT = 6, 0.6, 0.25
local PREVIEW_RADIUS = 90

---Only a cache: each is one ride, with the time of each of its points.
---@type {points: alula.Vec3[], times: number[]}[]
local lines = {}

local function extend_line()
  local riding, line = dragon.body.riding, lines[#lines]
  if not riding then return end
  local point = riding.point + riding.normal * LIFT
  local gap = line and line.points[#line.points]:distance(point) or math.huge
  if gap > 12 then
    table.insert(lines, { points = { point }, times = { game.time } })
  elseif gap > LINE_STEP then
    table.insert(line.points, point)
    table.insert(line.times, game.time)
  end
end

local function draw_lines()
  for i = #lines, 1, -1 do
    local line = lines[i]
    while line.times[1] and math.abs(game.time - line.times[1]) > LINE_SECONDS do
      table.remove(line.points, 1)
      table.remove(line.times, 1)
    end
    if not line.points[1] then
      table.remove(lines, i)
    elseif line.points[2] then
      local oldest, newest = line.times[1], line.times[#line.times]
      graphics.ribbon(line.points, {
        width = 0.3,
        color = { 1, 0.3, 0.08, math.min(1, math.max(0, 1 - (game.time - oldest) / LINE_SECONDS)) },
        end_color = {
          1,
          0.45,
          0.12,
          math.min(1, math.max(0, 1 - (game.time - newest) / LINE_SECONDS)),
        },
        glow = 2,
      })
    end
  end
end

---@param stone alula.Object
local function draw_preview(stone)
  local tracks = level.world:tracks {
    origin = stone.position,
    radius = PREVIEW_RADIUS,
    clearance = wings.clearance.value,
    fillet = wings.fillet.value,
  }
  for _, track in ipairs(tracks) do
    graphics.line(track, { color = "#8ff0ff70", width = 2, through_walls = true })
    graphics.line(track, { color = "#d8fbff", width = 3.5 })
  end
end

game.on("draw", function()
  if not dragon.body then return end
  extend_line()
  draw_lines()
  if dragon.stone and not dragon.stone.removed then draw_preview(dragon.stone) end
end)
