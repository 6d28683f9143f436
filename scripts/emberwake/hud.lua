local choice = require "modes.choice"
local dragon = require "dragon"
local embers = require "embers"
local game = require "alula.game"
local graphics = require "alula.graphics"
local input = require "alula.input"
local shaping = require "shaping"
local targeting = require "targeting"

local WARM, PALE, DIM = "#ffc46b", "#fff6ea", "#fff6eab8"
local MARGIN = 32

---@param action string
---@return string
local function both_ways(action)
  local one, other = input.label(action, 1), input.label(action, -1)
  return one == other and one or one .. " " .. other
end

---@return string
local function steering()
  local turn, pitch = both_ways "turn", both_ways "pitch"
  return turn == pitch and turn or turn .. " " .. pitch
end

-- What each action does in each mode, in the order shown.
local HINTS = {
  ["emberwake:glide"] = {
    "Steer",
    { flap = "Flap" },
    { brake = "Brake" },
    { hover = "Hover" },
    { cruise = "Ride walls" },
  },
  ["emberwake:cruise"] = {
    "Steer",
    { flap = "Faster" },
    { brake = "Slower" },
    { hover = "Hover" },
    { cruise = "Glide" },
  },
  ["emberwake:hover"] = {
    "Move",
    { flap = "Rise" },
    { brake = "Sink" },
    { hover = "Glide" },
    { formation = "Formation" },
  },
  ["emberwake:orbit"] = {
    "Circle",
    { use = "Send embers" },
    { next = "Next target" },
    { recenter = "Recentre" },
    { shoulder = "Shoulder" },
    { lock = "Let go" },
  },
  ["emberwake:walk"] = { "Walk", { flap = "Jump" }, { land = "Take off" } },
  ["emberwake:side_on"] = { "Climb and dive", { flap = "Faster" }, { brake = "Slower" } },
  shaping = { "Move", { next = "Next tool" }, { use = "Let go" } },
}

---@return {key: string, text: string}[]
local function current_hints()
  local hints = {}
  for _, hint in ipairs(HINTS[dragon.stone and "shaping" or dragon.mode] or {}) do
    if type(hint) == "string" then
      table.insert(hints, { key = steering(), text = hint })
    else
      for action, text in pairs(hint) do
        table.insert(hints, { key = input.label(action), text = text })
      end
    end
  end
  if dragon.mode ~= "emberwake:walk" and not dragon.target and choice.can_land() then
    table.insert(hints, { key = input.label "land", text = "Land" })
  end
  return hints
end

---@param hint {key: string, text: string}
---@param x number
---@param y number
---@param draws boolean
---@return number width
local function lay_out_hint(hint, x, y, draws)
  local key = { x = x + 7, y = y + 3, size = 13, bold = true, color = PALE }
  local cap = graphics.measure(hint.key, key) + 14
  local text = { x = x + cap + 7, y = y + 2, size = 15, color = PALE, shadow = true }
  if draws then
    graphics.rectangle { x = x, y = y, width = cap, height = 23, radius = 5, color = "#1a1230a8" }
    graphics.text(hint.key, key)
    graphics.text(hint.text, text)
  end
  return cap + 7 + graphics.measure(hint.text, text)
end

---@param hints {key: string, text: string}[]
---@param centre number
---@param y number
local function draw_hints(hints, centre, y)
  local gap, total = 20, 0
  for _, hint in ipairs(hints) do
    total = total + lay_out_hint(hint, 0, 0, false) + gap
  end
  local x = centre - (total - gap) / 2
  for _, hint in ipairs(hints) do
    x = x + lay_out_hint(hint, x, y, true) + gap
  end
end

---@param width number
local function draw_gauges(width)
  local title = dragon.body.riding and "Riding" or game.lookup("mode", dragon.mode).title
  local speed = ("%.0f"):format(dragon.body.velocity:length())
  local right = width - MARGIN
  graphics.text(
    speed,
    { x = right - 32, y = 22, size = 34, align = "right", bold = true, color = PALE, shadow = true }
  )
  graphics.text(
    "m/s",
    { x = right, y = 39, size = 15, align = "right", color = DIM, shadow = true }
  )
  graphics.text(
    title,
    { x = right, y = 64, size = 16, align = "right", color = WARM, shadow = true }
  )

  graphics.circle { x = MARGIN + 10, y = 44, radius = 13, blur = 12, color = "#ff7a2ec0" }
  graphics.circle { x = MARGIN + 10, y = 44, radius = 6, color = "#ffe2a8" }
  local count = embers.state.flock:count() - embers.state.flock:count "loose"
  graphics.text(
    count,
    { x = MARGIN + 32, y = 22, size = 34, bold = true, color = PALE, shadow = true }
  )
end

---@param alpha number
local function draw_marker(alpha)
  local target = dragon.target or targeting.best()
  if not target or target.removed then return end
  local x, y, ahead = graphics.project((target:pose(alpha)))
  if ahead <= 0 then return end
  local size, color = dragon.target and 40 or 54, dragon.target and WARM or DIM
  graphics.rectangle {
    x = x - size / 2,
    y = y - size / 2,
    width = size,
    height = size,
    angle = math.pi / 4,
    outline = dragon.target and 3 or 1.5,
    radius = 4,
    color = color,
  }
  if not dragon.target then
    draw_hints({ { key = input.label "lock", text = "Lock on" } }, x, y + 46)
  end
end

---@param x number
---@param y number
local function draw_crosshair(x, y)
  if game.lookup("mode", dragon.mode).view ~= "shoulder" then return end
  graphics.circle { x = x, y = y, radius = 4.5, color = "#1a123080" }
  graphics.circle { x = x, y = y, radius = 2.5, color = PALE }
  if dragon.stone and not dragon.stone.removed then
    local tool, corner = shaping.tool()
    draw_hints({ { key = both_ways "aim_left", text = tool } }, x, y + 46)
    if corner then
      graphics.line(
        { corner - { 0, 30, 0 }, corner + { 0, 30, 0 } },
        { color = WARM, through_walls = true }
      )
    end
  elseif shaping.aimed_at() then
    draw_hints({ { key = input.label "use", text = "Grab" } }, x, y + 46)
  end
end

game.on("draw", function(alpha)
  if not dragon.body then return end
  local width, height = graphics.size()
  draw_gauges(width)
  draw_marker(alpha)
  draw_crosshair(width / 2, height / 2)
  draw_hints(current_hints(), width / 2, height - 44)
end)
