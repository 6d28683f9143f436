-- The tool that raises, lowers, smooths and paints land. A stroke becomes one more of the land's
-- `strokes`, so it is saved and undone as text like any other edit.
local graphics = require "alula.graphics"
local kinds = require "alula.editor.kinds"
local literals = require "alula.source.literals"
local pointing = require "alula.editor.pointing"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"

---@class alula.Brush
---@field action "raise"|"lower"|"smooth"|"flatten"|"paint"|"erase"
---@field radius number metres
---@field height number metres, of one stroke
---@field channel alula.PaintChannel

---@type alula.EditorTool
local tool = { hint = "Drag over the land. Ctrl+wheel sizes the brush." }

local CORE, RING_SIDES = 0.25, 48

---@param record? alula.Record
---@return boolean
function tool.is_land(record)
  return record ~= nil
    and getmetatable(record.object.parts.land) == "terrain"
    and kinds.types(record.kind).strokes ~= nil
end

---@param editor alula.Editor
---@return alula.Vec3? point on land, seen through whatever stands on it
---@return alula.Record?
local function land_here(editor)
  local origin, direction = graphics.ray(editor.x, editor.y)
  local others = setmetatable({}, {
    __index = function(_, id)
      return not tool.is_land(editor.level:record(id))
    end,
  })
  local hit, record = pointing.cast(editor.sim.state.level, origin, direction, others)
  if hit and tool.is_land(record) then return hit.point, record end
end

---@param brush alula.Brush
---@param points number[][]
---@param level number the height at which the stroke began
---@return alula.TerrainStep
local function step_of(brush, points, level)
  local step = ({
    raise = { raise = brush.height },
    lower = { raise = -brush.height },
    smooth = { smooth = 6 },
    flatten = { flatten = transform.round(level, 1) },
    paint = { paint = brush.channel },
    erase = { paint = brush.channel, value = 0 },
  })[brush.action]
  local core = step.paint and 1 - CORE or CORE
  step.radius, step.falloff =
    transform.round(core * brush.radius, 1), transform.round((1 - core) * brush.radius, 1)
  step.at, step.along =
    not points[2] and points[1] or nil, points[2] and literals.normalize(points) or nil
  return step
end

function tool.press(editor)
  local start, record = land_here(editor)
  if not (start and record) then return editor:complain("there is no land under the pointer") end
  local parts, brush, points = record.object.parts, editor.brush, {}
  local land = parts.land
  ---Only what is drawn changes, so the pointer keeps meeting the land as it was.
  local function extend()
    local point = points[1] and land_here(editor) or start
    local flat = { transform.round(point.x, 0), 0, transform.round(point.z, 0) }
    if
      points[1]
      and (point == start or vec3(flat):distance(points[#points]) < math.max(2, brush.radius / 3))
    then
      return
    end
    table.insert(points, flat)
    parts.land = land:edit { step_of(brush, points, start.y) }
  end
  extend()
  editor.drag = {
    update = extend,
    cancel = function()
      parts.land = land
    end,
    finish = function()
      parts.land = land
      local strokes = literals.normalize(record.object.options.strokes or {})
      table.insert(strokes, step_of(brush, points, start.y))
      editor:apply({ set = { [record.object.id] = { strokes = strokes } } }, brush.action)
    end,
  }
end

function tool.draw(editor)
  local centre, record = land_here(editor)
  if not (centre and record) or editor:is_over_panel() then return end
  local ring = {}
  for i = 0, RING_SIDES do
    local at = centre + vec3.heading(2 * math.pi * i / RING_SIDES) * editor.brush.radius
    ring[i + 1] = vec3(at.x, record.object.parts.land:height(at.x, at.z), at.z)
  end
  graphics.line(ring, { color = "#ffffff", width = 2, through_walls = true })
end

return tool
