-- ui.plot: lines of evenly spaced values.
local check = require "alula.base.check"
local graphics = require "alula.graphics"
local panels = require "alula.ui.panels"
local theme = require "alula.ui.theme"

local SERIES = { "#ffb45e", "#7fd4ff", "#b6f09c", "#ff8fb1" }

local INSET, AXIS_WIDTH = 10, 34

local PLOT = {
  required = { series = "table" },
  options = { title = "", from = "", to = "", height = 120 },
}

---The range always takes in zero, so that sizes can be compared by eye.
---@param series number[][]
---@return number low
---@return number high
local function range_of(series)
  local low, high = 0, 0
  for _, values in ipairs(series) do
    for i = 1, #check.value(values, "table", "ui.plot: each series") do
      local value = check.value(values[i], "number", "ui.plot: each value")
      low, high = math.min(low, value), math.max(high, value)
    end
  end
  return low, math.max(high, low + 1e-9)
end

---@param options {series: number[][], title: string?, from: string?, to: string?, height: number?}
return function(options)
  local size = 0.8 * panels.current("ui.plot").size
  options = check.options(options, PLOT, "ui.plot")
  local series = {}
  for i = 1, #options.series do
    series[i] = options.series[i]
  end
  local low, high = range_of(series)
  panels.row(options.height, false).draw = function(row)
    local left, right = row.x + INSET + AXIS_WIDTH, row.x + row.width - INSET
    local top, bottom = row.y + 1.9 * size, row.y + row.height - 1.5 * size
    ---@param text string
    ---@param x number
    ---@param y number
    ---@param align "left"|"right"
    local function write(text, x, y, align)
      graphics.text(text, { x = x, y = y, size = size, align = align, color = theme.dim })
    end
    write(options.title, row.x + INSET, row.y + 3, "left")
    write(("%.3g"):format(high), left - 5, top - size / 2, "right")
    write(("%.2g"):format(low), left - 5, bottom - size, "right")
    write(options.from, left, bottom + 2, "left")
    write(options.to, right, bottom + 2, "right")
    graphics.rectangle {
      x = left,
      y = top,
      width = right - left,
      height = bottom - top,
      color = "#ffffff10",
    }
    local scale = (bottom - top) / (high - low)
    graphics.segment(
      { left, bottom + low * scale, right, bottom + low * scale },
      { width = 1, color = "#ffffff50" }
    )
    for n, values in ipairs(series) do
      local step, look =
        (right - left) / math.max(1, #values - 1), { color = SERIES[(n - 1) % #SERIES + 1] }
      for i = 2, #values do
        local x = left + (i - 1) * step
        local y_before, y =
          bottom - (values[i - 1] - low) * scale, bottom - (values[i] - low) * scale
        graphics.segment({ x - step, y_before, x, y }, look)
      end
    end
  end
end
