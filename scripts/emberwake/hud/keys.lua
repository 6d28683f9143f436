-- Rows of keys, each with what it does.
local choice = require "modes.choice"
local dragon = require "dragon"
local graphics = require "alula.graphics"
local input = require "alula.input"
local style = require "hud.style"
local text = require "alula.text"

local keys = {}

-- For each mode, in the order shown: an action, and the text for it.
local USES = {
  ["emberwake:glide"] = "steer=steer flap=flap brake=brake hover=hover cruise=cruise",
  ["emberwake:cruise"] = "steer=steer flap=faster brake=slower hover=hover cruise=glide",
  ["emberwake:hover"] = "steer=move flap=rise brake=sink hover=glide formation=formation",
  ["emberwake:orbit"] = "steer=circle flap=rise brake=sink use=send next=next_target lock=let_go",
  ["emberwake:walk"] = "steer=walk flap=jump land=take_off",
  ["emberwake:side_on"] = "steer=steer flap=faster brake=slower",
  ["emberwake:side_walk"] = "turn=walk flap=jump land=take_off",
  shaping = "steer=move next=next_tool use=let_go",
}

local GAP = 20

---@alias emberwake.Key {cap: string, use: string}

---@param key emberwake.Key
---@param x number
---@param y number
---@param draws boolean
---@return number width
local function lay_out(key, x, y, draws)
  local scale = text.scale()
  local cap = { x = x + 7, y = y + 3 * scale, size = 13 * scale, bold = true, color = style.PALE }
  local width = graphics.measure(key.cap, cap) + 14
  local use = { x = x + width + 7, y = y + 2 * scale, size = 15 * scale, color = style.PALE }
  if draws then
    graphics.rectangle {
      x = x,
      y = y,
      width = width,
      height = 23 * scale,
      radius = 5,
      color = "#ffffff38",
    }
    graphics.text(key.cap, cap)
    graphics.text(text.get(key.use), use)
  end
  return width + 7 + graphics.measure(text.get(key.use), use)
end

---@param row emberwake.Key[]
---@param centre number
---@param y number
function keys.draw_row(row, centre, y)
  local total = 0
  for _, key in ipairs(row) do
    total = total + lay_out(key, 0, 0, false) + GAP
  end
  local x = centre - (total - GAP) / 2
  local plate = { x = x - 6, y = y - 5, width = total - GAP + 16, height = 23 * text.scale() + 10 }
  plate.radius, plate.color = 9, style.INK
  if row[1] then graphics.rectangle(plate) end
  for _, key in ipairs(row) do
    x = x + lay_out(key, x, y, true) + GAP
  end
end

---@return emberwake.Key[] row for what the dragon is doing
function keys.current()
  local row = {}
  for action, use in (USES[dragon.stone and "shaping" or dragon.mode] or ""):gmatch "(%S+)=(%S+)" do
    local cap = action == "steer" and style.steering()
      or action == "turn" and style.both_ways(action)
      or input.label(action)
    table.insert(row, { cap = cap, use = "hud." .. use })
  end
  if not dragon.on_foot and not dragon.target and choice.can_land() then
    table.insert(row, { cap = input.label "land", use = "hud.land" })
  end
  return row
end

return keys
