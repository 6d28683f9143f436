-- A map of the archipelago, beside the list of levels. A flame marks each island that is lit.
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"
local style = require "hud.style"

local TOP, SIDE, LEAST_SIDE = 60, 600, 300
local COLD, SHADOW = "#6c6880", "#120c2460"

-- Where each island lies, as shares of the map, and its colour once it is lit.
local ISLANDS = {
  { 0.2, 0.76, "#d08450" },
  { 0.17, 0.42, "#f0a0b8" },
  { 0.38, 0.17, "#d0e0f0" },
  { 0.72, 0.2, "#c84828" },
  { 0.84, 0.52, "#48b898" },
  { 0.68, 0.8, "#5868b0" },
}

---@param x number
---@param y number
---@param radius number
---@param color string
---@param seed number
local function draw_island(x, y, radius, color, seed)
  for _, layer in ipairs { { SHADOW, 7, 1.05 }, { color, 0, 1 }, { "#ffffff24", -5, 0.55 } } do
    for lobe = 1, 6 do
      local angle, out =
        lobe * 1.05 + seed, radius * (0.45 + 0.2 * math.sin(lobe * 2.7 + seed * 3)) * layer[3]
      local blob = {
        x = x + out * math.cos(angle),
        y = y + 0.7 * out * math.sin(angle) + layer[2],
        color = layer[1],
      }
      blob.radius = radius * (0.45 + 0.12 * math.sin(lobe * 4.1 + seed)) * layer[3]
      graphics.circle(blob)
    end
  end
end

---@param name string
---@param x number
---@param y number
---@param island {radius: number, color: string, is_lit: boolean?, is_focused: boolean, seed: number}
local function draw_place(name, x, y, island)
  draw_island(x, y, island.radius, island.is_lit and island.color or COLD, island.seed)
  if island.is_lit then
    graphics.circle {
      x = x,
      y = y - 8,
      radius = 18 + 2 * math.sin(7 * game.time + x),
      blur = 20,
      color = "#ff8030",
    }
    graphics.rectangle {
      x = x - 5,
      y = y - 14,
      width = 10,
      height = 10,
      angle = math.pi / 4,
      color = "#fff0c0",
    }
  end
  if island.is_focused then
    graphics.circle {
      x = x,
      y = y,
      radius = 1.35 * island.radius + 2 * math.sin(4 * game.time),
      border = 3,
      color = style.ACCENT,
    }
  end
  local look = { x = x, y = y + 0.85 * island.radius, size = 14, align = "center", shadow = true }
  look.bold = island.is_focused
  graphics.text(progress.is_open(name) and level.title_of(name) or "?", look)
end

---@param left number
---@param focused? string the level
return function(left, focused)
  local side = math.min(SIDE, graphics.size() - left - 30)
  if side < LEAST_SIDE then return end
  local sheet = {
    x = left,
    y = TOP,
    width = side,
    height = side,
    radius = 16,
    color = "#30285cf0",
    bottom_color = "#70486cf0",
  }
  graphics.rectangle(sheet)
  sheet.border, sheet.color, sheet.bottom_color = 1.5, "#f0b45070", nil
  graphics.rectangle(sheet)
  for i = 2, #ISLANDS do
    local from, to = ISLANDS[i - 1], ISLANDS[i]
    local color = progress.is_open(progress.CAMPAIGN[i]) and style.ACCENT or "#ffffff30"
    for share = 0.3, 0.71, 0.08 do
      local x, y = from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share
      graphics.circle { x = left + side * x, y = TOP + side * y, radius = 2.5, color = color }
    end
  end
  for i, name in ipairs(progress.CAMPAIGN) do
    local island =
      { radius = side / 12, color = ISLANDS[i][3], seed = i, is_focused = focused == name }
    island.is_lit = progress.saved(name).finished
    draw_place(name, left + side * ISLANDS[i][1], TOP + side * ISLANDS[i][2], island)
  end
  local hearth = { radius = side / 9, color = "#70a858", seed = 9, is_lit = true }
  hearth.is_focused = focused == "emberwake:hearth"
  draw_place("emberwake:hearth", left + side * 0.5, TOP + side * 0.49, hearth)
end
