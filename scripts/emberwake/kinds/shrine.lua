-- Where feathers are spent. Its wares show while the dragon stands near it.
local colors = require "art.colors"
local dragon = require "dragon"
local feather = require "art.feather"
local game = require "alula.game"
local graphics = require "alula.graphics"
local quat = require "alula.quat"
local shape = require "art.shape"
local signs = require "kinds.signs"
local solid = require "kinds.solid"
local style = require "hud.style"
local ui = require "alula.ui"
local wardrobe = require "wardrobe"

local REACH = 16

local mesh = graphics.mesh(feather {})

-- Only the screen knows that the player has closed it.
local is_closed = false

---@param ware table
---@return string
local function status(ware)
  local price = ware.prices[wardrobe.bought(ware.id) + 1]
  if price then return style.words("shrine.price", { price = price }) end
  return style.words(
    not ware.tint and "shrine.sold"
      or game.storage.worn == ware.id and "shrine.worn"
      or "shrine.wear"
  )
end

local function rows()
  ui.label(style.words "result.secrets", { value = tostring(wardrobe.feathers()), bold = true })
  for _, ware in ipairs(wardrobe.WARES) do
    if ui.button(style.words("ware." .. ware.id), { value = status(ware) }) then
      game.send("choose_ware", ware.id)
    end
  end
  ui.label(style.words "shrine.about", { dim = true })
  is_closed = ui.button(style.words "alula:back")
end

---@return art.Geometry
local function pedestal()
  local dark, pale, gold = colors.hex "#8c7c84", colors.hex "#e0d0c0", { 1.4, 1, 0.4 }
  -- stylua: ignore
  return shape.lathe({
    { 0, -1, dark }, { 4.4, -1, dark }, { 4.2, 0.25, pale }, { 2.6, 0.3, pale }, { 2.4, 0.6, dark },
    { 0.8, 0.9, dark }, { 0.55, 1.9, pale }, { 1.5, 2.4, pale }, { 1.3, 2.5, gold }, { 0, 2.3, gold },
  }, 8)
end

game.define("kind", "shrine", {
  build = function()
    return solid.of(pedestal(), { surface = "ground" })
  end,
  draw = function(shrine, alpha)
    solid.draw(shrine, alpha)
    local above = shrine.position + { 0, 5, 0 }
    graphics.draw(
      mesh,
      { position = above, rotation = quat.angles(game.time, 0, 0.3), scale = 0.8 }
    )
    graphics.sprite { position = above, size = 14, color = "#ffe9a060" }
    signs.draw("shrine.sign", above + { 0, 9, 0 }, 300, 18)
    local is_near = dragon.on_foot and dragon.body.position:distance(shrine.position) < REACH
    is_closed = is_closed and is_near
    if not is_near or is_closed then return end
    local look =
      { id = "shrine", title = style.words "shrine.title", x = 60, modal = true, shade = false }
    is_closed = ui.panel(look, rows) or is_closed
  end,
})
