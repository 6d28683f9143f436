-- Where feathers are spent. Its wares show while the dragon stands near it.
local dragon = require "dragon"
local feather = require "art.feather"
local game = require "alula.game"
local graphics = require "alula.graphics"
local quat = require "alula.quat"
local signs = require "kinds.signs"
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

game.define("kind", "shrine", {
  draw = function(shrine)
    local above = shrine.position + { 0, 7, 0 }
    graphics.draw(
      mesh,
      { position = above, rotation = quat.angles(game.time, 0, 0.3), scale = 1.6 }
    )
    graphics.sprite { position = above, size = 22, color = "#ffe9a060" }
    signs.draw("shrine.sign", above + { 0, 9, 0 }, 300, 18)
    local is_near = dragon.on_foot and dragon.body.position:distance(shrine.position) < REACH
    is_closed = is_closed and is_near
    if not is_near or is_closed then return end
    local look =
      { id = "shrine", title = style.words "shrine.title", x = 60, modal = true, shade = false }
    is_closed = ui.panel(look, rows) or is_closed
  end,
})
