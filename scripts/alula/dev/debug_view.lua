-- Draws what the physics sees: colliders, their section by the riding plane, and the tracks there.
local colliders = require "alula.native.colliders"
local graphics = require "alula.graphics"
local vec3 = require "alula.vec3"

local COLLIDER_REACH, SECTION_REACH, MOST_COLLIDERS, SIDES = 160, 70, 150, 24
local TRIANGLE_REACH, MOST_TRIANGLES = 45, 6000
local COLORS = { wall = "#7fd4ff", slick = "#ff8fb1", ground = "#b6f09c", trigger = "#ffe27a" }
local AXES = { vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1) }

---@param centre alula.Vec3
---@param a alula.Vec3
---@param b alula.Vec3
---@return alula.Vec3[]
local function circle(centre, a, b)
  local points = {}
  for i = 0, SIDES do
    local angle = 2 * math.pi * i / SIDES
    points[i + 1] = centre + a * math.cos(angle) + b * math.sin(angle)
  end
  return points
end

---@param ring number[] flat, in x and y
---@param depth number
---@return alula.Vec3[][]
local function prism(ring, depth)
  local front, back = {}, {}
  local lines = { front, back }
  for i = 1, #ring + 1, 2 do
    local x, y = ring[(i - 1) % #ring + 1], ring[i % #ring + 1]
    table.insert(front, vec3(x, y, depth / 2))
    table.insert(back, vec3(x, y, -depth / 2))
    if #ring <= 128 then table.insert(lines, { front[#front], back[#back] }) end
  end
  return lines
end

---@param size alula.Vec3
---@return alula.Vec3[][]
local function box(size)
  local x, y = size.x / 2, size.y / 2
  return prism({ -x, -y, x, -y, x, y, -x, y }, size.z)
end

---@param collider alula.Collider
---@return alula.Vec3[][]? lines in its own frame; nil for a mesh or land
local function wires_of(collider)
  local shape, radius = collider.shape, collider.radius
  if shape == "box" then return box(assert(collider.size)) end
  if shape == "prism" then return prism(assert(collider.outline), assert(collider.depth)) end
  if not radius or shape == "scatter" then return end
  local x, y, z = AXES[1] * radius, AXES[2] * radius, AXES[3] * radius
  local half = shape == "sphere" and 0 or collider.height / 2 - (shape == "capsule" and radius or 0)
  local lines, up = {}, vec3(0, half, 0)
  for _, centre in ipairs { up, half > 0 and -up or nil } do
    table.insert(lines, circle(centre, x, z))
    lines[#lines + 1] = shape ~= "cylinder" and circle(centre, x, y) or nil
    lines[#lines + 1] = shape ~= "cylinder" and circle(centre, z, y) or nil
  end
  for _, side in ipairs(half > 0 and { x, -x, z, -z } or {}) do
    table.insert(lines, { side + up, side - up })
  end
  return lines
end

---A mesh shows its triangles where they are near, and otherwise its bounds.
---@param collider alula.Collider
---@param centre alula.Vec3
---@param most_triangles integer
---@return integer triangles drawn
local function draw_collider(collider, centre, most_triangles)
  local look =
    { color = COLORS[collider.trigger and "trigger" or collider.surface] .. "b0", width = 1.2 }
  local lines, position, rotation, scale =
    wires_of(collider), collider.position, collider.rotation, collider.scale
  local triangles = lines and {}
    or colliders.triangles(collider, centre, TRIANGLE_REACH, most_triangles)
  for _, triangle in ipairs(triangles) do
    graphics.line(triangle, look)
  end
  if triangles[1] then return #triangles end
  local low, high = collider:bounds()
  for _, line in ipairs(lines or box(high - low)) do
    for i, point in ipairs(line) do
      line[i] = lines
          and position + rotation:rotate { point.x * scale.x, point.y * scale.y, point.z * scale.z }
        or point + (low + high) / 2
    end
    graphics.line(line, look)
  end
  return 0
end

---@param world alula.World
---@param plane alula.PlaneOptions
local function draw_sections(world, plane)
  local origin = vec3(plane.origin)
  local shapes, x_axis, y_axis = world:section {
    origin = origin,
    normal = plane.normal,
    radius = plane.radius,
    tolerance = 0.03,
  }
  for _, shape in ipairs(shapes) do
    for _, ring in ipairs(shape) do
      local points = {}
      for i = 1, #ring, 2 do
        points[#points + 1] = origin + x_axis * ring[i] + y_axis * ring[i + 1]
      end
      points[#points + 1] = points[1]
      graphics.line(points, { color = "#ffffff", width = 2, through_walls = true })
    end
  end
end

---@param sim alula.Simulation
return function(sim)
  local world, body = sim.state.level and sim.state.level.world, sim:watched_body()
  if not world then return end
  local eye, riding = graphics.ray(0, 0), body and body.riding
  local centre, triangles_left = body and body.position or eye, MOST_TRIANGLES
  for i, collider in ipairs(world:overlap(eye, COLLIDER_REACH)) do
    if i > MOST_COLLIDERS then break end
    triangles_left = triangles_left - draw_collider(collider, centre, triangles_left)
  end
  local plane = {
    origin = centre,
    normal = riding and riding.axis or AXES[2],
    radius = SECTION_REACH,
  }
  draw_sections(world, plane)
  for _, track in ipairs(body and riding and body:track(SECTION_REACH) or world:tracks(plane)) do
    graphics.line(track, { color = "#ff9a3c", width = 3, through_walls = true })
  end
  local key =
    "Blue: walls.  Pink: slick.  Green: ground.  Yellow: triggers.  White: sections.  Orange: tracks."
  graphics.text(
    key,
    { x = graphics.size() - 20, y = 110, size = 14, align = "right", shadow = true }
  )
end
