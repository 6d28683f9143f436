-- Makes the picture of docs/riding.md: build/alula run tools/pictures/riding.lua
local display = require "alula.native.display"
local flight = require "alula.flight"
local graphics = require "alula.graphics"
local physics = require "alula.physics"
local quat = require "alula.quat"

local SPEED, CLEARANCE, FILLET, DT = 20, 1.2, 1.5, 1 / 120
local INK, STONE, TRACK, FLIGHT = "#e8e4f0", "#7fd4ff", "#ff9a3c", "#b6f09c"

-- The HUD is 720 high. Each panel shows the same heap from above.
local PANEL_WIDTH, SCALE, MIDDLE_Y = 720, 17, 385

local SOLIDS = {
  { shape = "box", size = { 17, 8, 4 }, position = { -2, 0, -7 }, rotation = quat.angles(0.25) },
  { shape = "box", size = { 4, 8, 15 }, position = { -8, 0, 0 }, rotation = quat.angles(0.1) },
  { shape = "cylinder", radius = 3.5, height = 8, position = { 7, 0, -7 } },
  { shape = "cylinder", radius = 2.2, height = 8, position = { 10, 0, 2 } },
  {
    shape = "capsule",
    radius = 1.8,
    height = 11,
    position = { -4, 0, 7 },
    rotation = quat.angles(1.3, 1.4),
  },
}

---@param solids alula.ColliderOptions[]
---@return alula.World
local function world_of(solids)
  local world = physics.world()
  for _, solid in ipairs(solids) do
    world:add(solid)
  end
  return world
end

---@param world alula.World
---@return alula.Vec3[][]
local function sections_of(world)
  local lines, shapes, x_axis, y_axis = {}, world:section()
  for _, shape in ipairs(shapes) do
    local ring, line = shape[1], {}
    for i = 1, #ring + 1, 2 do
      table.insert(line, x_axis * ring[(i - 1) % #ring + 1] + y_axis * ring[i % #ring + 1])
    end
    table.insert(lines, line)
  end
  return lines
end

---Flies at the heap, rides most of the way round it, and lets go.
---@param world alula.World
---@return alula.Vec3[]
local function flight_through(world)
  local mode =
    flight.cruise { walls = "ride", speed = SPEED, clearance = CLEARANCE, fillet = FILLET }
  local body = flight.body { position = { -18.5, 0, 17 }, yaw = -0.95, speed = SPEED }
  local points, release = {}, false
  while math.max(math.abs(body.position.x), math.abs(body.position.z)) < 19 and #points < 2000 do
    release = release or body.riding ~= nil and body.riding.distance > 76
    body:step(mode, { release = release }, DT, world)
    table.insert(points, body.position)
  end
  return points
end

---@param panel integer
---@param lines alula.Vec3[][]
---@param color alula.Color
---@param width number
local function draw_lines(panel, lines, color, width)
  local x = (panel - 0.5) * PANEL_WIDTH
  for _, line in ipairs(lines) do
    for i = 2, #line do
      local from, to = line[i - 1] * SCALE, line[i] * SCALE
      local ends = { x + from.x, MIDDLE_Y + from.z, x + to.x, MIDDLE_Y + to.z }
      graphics.segment(ends, { color = color, width = width })
    end
  end
end

assert(display.open { offscreen = true, width = 1200, height = 400, quality = "medium" })
display.begin_frame(0)
graphics.rectangle { x = 0, y = 0, width = 3 * PANEL_WIDTH, height = 720, color = "#1c1830" }
for panel, caption in ipairs {
  "1. Cut the solids",
  "2. Unite, offset and fillet",
  "3. Join, ride and leave",
} do
  graphics.text(
    caption,
    { x = (panel - 0.5) * PANEL_WIDTH, y = 24, size = 36, align = "center", color = INK }
  )
end

local world = world_of(SOLIDS)
for _, solid in ipairs(SOLIDS) do
  draw_lines(1, sections_of(world_of { solid }), STONE, 4)
end
draw_lines(2, sections_of(world), STONE, 4)
draw_lines(2, world:tracks { clearance = CLEARANCE, fillet = FILLET }, TRACK, 5)
draw_lines(3, sections_of(world), STONE, 4)
draw_lines(3, { flight_through(world) }, FLIGHT, 5)

display.render()
assert(display.screenshot "docs/pictures/riding.png")
display.close()
