-- Shows the errors that have not been mended, beside whatever panels are open.
local graphics = require "alula.graphics"
local panels = require "alula.ui.panels"

local MARGIN, PADDING, GAP, NARROWEST, WIDEST = 16, 14, 8, 240, 860
local MOST_SHOWN, MOST_DETAILS = 3, 6

---@param problem alula.Problem
---@param width number
---@return number height
---@return fun(x: number, y: number) draw
local function lay_out(problem, width)
  local headline = { size = 18, bold = true, width = width - 2 * PADDING, color = "#ffd9d2" }
  local details = { size = 15, width = headline.width, color = "#d8c8d0" }
  local stack = table.concat(problem.details, "\n", 1, math.min(#problem.details, MOST_DETAILS))
  local _, headline_height = graphics.measure(problem.headline, headline)
  local height = headline_height + 2 * PADDING
  if stack ~= "" then height = height + select(2, graphics.measure(stack, details)) + 4 end
  return height,
    function(x, y)
      graphics.rectangle {
        x = x,
        y = y,
        width = width,
        height = height,
        color = "#2a0c16ee",
        radius = 6,
      }
      graphics.rectangle { x = x, y = y, width = 5, height = height, color = "#ff6a55", radius = 2 }
      headline.x, headline.y = x + PADDING, y + PADDING
      details.x, details.y = headline.x, headline.y + headline_height + 4
      graphics.text(problem.headline, headline)
      graphics.text(stack, details)
    end
end

---@param problems alula.Problem[]
return function(problems)
  local x, y = MARGIN, MARGIN
  for i = 1, math.min(#problems, MOST_SHOWN) do
    local full_height = lay_out(problems[i], math.min(graphics.size() - 2 * MARGIN, WIDEST))
    local left, room = panels.free_strip(y + full_height)
    local height, draw =
      lay_out(problems[i], math.max(NARROWEST, math.min(room - 2 * MARGIN, WIDEST)))
    x = math.min(left + MARGIN, graphics.size() - NARROWEST)
    draw(x, y)
    y = y + height + GAP
  end
  if #problems > MOST_SHOWN then
    local more = ("and %d more on standard error"):format(#problems - MOST_SHOWN)
    graphics.text(more, { x = x, y = y, size = 16, shadow = true })
  end
end
