-- Draws the line that riding leaves on the stone, and the track that a held stone would give.
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local wings = require "modes.wings"

local LINE_STEP, LINE_BREAK, LIFT = 1.2, 14, 0.3
local MOST_LINES, MOST_POINTS = 24, 200
local PREVIEW_RADIUS = 90
local HALO = { width = 0.8, color = "#ff5a1490", glow = 0.6 }
local CORE = { width = 0.14, color = "#ffa030", glow = 5 }

---Only a cache: flat lists of points, oldest first. A long ride takes several.
---@type number[][]
local lines = {}

---@type alula.Vec3?
local last_point

local function forget()
  lines, last_point = {}, nil
end

game.on("level_start", forget)
-- A stone that moves would leave its line in the air.
game.on("grabbed", forget)

local function extend_line()
  local riding = dragon.body.riding
  if not riding then return end
  local point = riding.point + riding.normal * LIFT
  local gap = last_point and last_point:distance(point) or math.huge
  if gap < LINE_STEP then return end
  if gap > LINE_BREAK or #lines[#lines] >= 3 * MOST_POINTS then
    table.insert(lines, last_point and gap <= LINE_BREAK and { last_point:unpack() } or {})
    if #lines > MOST_LINES then table.remove(lines, 1) end
  end
  local line = lines[#lines]
  line[#line + 1], line[#line + 2], line[#line + 3] = point:unpack()
  last_point = point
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
  for _, line in ipairs(lines) do
    graphics.ribbon(line, HALO)
    graphics.ribbon(line, CORE)
  end
  if dragon.stone and not dragon.stone.removed then draw_preview(dragon.stone) end
end)
