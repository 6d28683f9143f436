-- The State tab, which browses the state, and the panel that plots what has been pinned there.
local graphics = require "alula.graphics"
local inspect = require "alula.base.inspect"
local printable = require "alula.base.printable"
local state_paths = require "alula.dev.state_paths"
local ui = require "alula.ui"

---@class alula.Pin
---@field path alula.StatePath
---@field name string
---@field samples table<integer, number[]> by tick

---@class alula.StateTab
---@field pins alula.Pin[]
---@field private sim alula.Simulation
---@field private path alula.StatePath of the table that is open
---@field private first integer the first of its fields that is shown
local StateTab = {}
StateTab.__index = StateTab

local MOST_PINS, ROWS, LONGEST_VALUE, PINS_WIDTH = 4, 40, 34, 320
local TICKS_BETWEEN_SAMPLES, SECONDS_PLOTTED = 6, 5
local TICKS_KEPT = 3 * 60 * 120

---@param sim alula.Simulation
---@return alula.StateTab
function StateTab.new(sim)
  return setmetatable({ sim = sim, path = {}, pins = {}, first = 1 }, StateTab)
end

---@param value any
---@return string
local function brief(value)
  if type(value) == "number" then return ("%.6g"):format(value) end
  local kind = inspect.type(value)
  local text = kind == "vec3"
    and ("%.5g, %.5g, %.5g"):format(
      tonumber(value.x) or 0,
      tonumber(value.y) or 0,
      tonumber(value.z) or 0
    )
  return printable.line(text or inspect.text(value, 6), LONGEST_VALUE)
end

---@param value any
---@return number[]? numbers one for each line of its plot
local function sample_of(value)
  if type(value) == "boolean" then return { value and 1 or 0 } end
  local numbers = inspect.type(value) == "vec3" and { value.x, value.y, value.z } or { value }
  for _, number in ipairs(numbers) do
    if type(number) ~= "number" or number - number ~= 0 then return end
  end
  return numbers[1] and numbers
end

---@param name string
---@return integer?
---@private
function StateTab:pin_number(name)
  for i, pin in ipairs(self.pins) do
    if pin.name == name then return i end
  end
end

---@param path alula.StatePath
---@private
function StateTab:toggle_pin(path)
  local name = printable.line(state_paths.text(path))
  local number = self:pin_number(name)
  if number or #self.pins == MOST_PINS then table.remove(self.pins, number or 1) end
  if not number then table.insert(self.pins, { path = path, name = name, samples = {} }) end
end

function StateTab:after_tick()
  local tick = self.sim.state.ticks
  if tick % TICKS_BETWEEN_SAMPLES ~= 0 then return end
  for _, pin in ipairs(self.pins) do
    pin.samples[tick] = sample_of(state_paths.read(self.sim, pin.path))
    pin.samples[tick - TICKS_KEPT] = nil
  end
end

function StateTab:rows()
  local path = self.path
  if
    path[1] and ui.button("Back", { value = printable.line(state_paths.text(path), LONGEST_VALUE) })
  then
    self.path, self.first = { unpack(path, 1, #path - 1) }, 1
  end
  local fields = path[1] and inspect.fields(state_paths.read(self.sim, path))
    or state_paths.roots(self.sim)
  if #fields > ROWS then
    self.first = ui.slider(
      "From field",
      math.min(self.first, #fields),
      { min = 1, max = #fields, step = ROWS }
    )
  end
  for i = self.first, math.min(#fields, self.first + ROWS - 1) do
    local field = fields[i]
    local inner = state_paths.extend(path, field.key)
    local opens = inspect.has_fields(field.value) and inspect.type(field.value) ~= "vec3"
    local label = printable.line(path[1] and inspect.key(field.key) or field.key, 24)
    local mark = opens and "  ›"
      or self:pin_number(printable.line(state_paths.text(inner))) and "  •"
      or ""
    if ui.button(label .. mark, { value = brief(field.value) }) then
      if opens then
        self.path, self.first = inner, 1
      else
        self:toggle_pin(inner)
      end
    end
  end
  ui.label("Choose a table to open it, or a value to pin and plot it.", { dim = true })
end

---@param pin alula.Pin
---@return number[][] series up to the present tick
function StateTab:series_of(pin)
  local series, now = {}, self.sim.state.ticks
  now = now - now % TICKS_BETWEEN_SAMPLES
  for tick = now - SECONDS_PLOTTED * 120, now, TICKS_BETWEEN_SAMPLES do
    for i, number in ipairs(pin.samples[tick] or {}) do
      series[i] = series[i] or {}
      table.insert(series[i], number)
    end
  end
  return series
end

function StateTab:draw_pins()
  if not self.pins[1] then return end
  local x = graphics.size() - PINS_WIDTH - 12
  ui.panel({ id = "alula:pins", x = x, y = 32, width = PINS_WIDTH, size = 14 }, function()
    for _, pin in ipairs(self.pins) do
      local series = self:series_of(pin)
      local value = brief(state_paths.read(self.sim, pin.path))
      ui.label(pin.name, { bold = true })
      if series[1] then
        local from = ("%.1f s ago"):format((#series[1] - 1) * TICKS_BETWEEN_SAMPLES / 120)
        ui.plot { series = series, title = value, from = from, to = "now", height = 100 }
      else
        ui.label(value, { dim = true })
      end
    end
  end)
end

return StateTab
