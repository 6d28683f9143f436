-- The title menu and the credits.
local game = require "alula.game"
local graphics = require "alula.graphics"
local level_select = require "menus.level_select"
local progress = require "progress"
local text = require "alula.text"
local ui = require "alula.ui"

local LEFT, TOP = 70, 220

---Only the screen knows which page is open, so it is no part of the state.
---@type "main"|"levels"|"credits"
local page = "main"

local function main_rows()
  local name, first = progress.next_level(), progress.of(progress.CAMPAIGN[1])
  if
    ui.button(text.get((first.finished or first.checkpoint) and "title.continue" or "title.begin"))
  then
    game.send("begin", { level = name })
  end
  if ui.button(text.get "title.levels") then page = "levels" end
  if ui.button(text.get "alula:settings") then game.open "settings" end
  if ui.button(text.get "alula:packs") then game.open "packs" end
  if ui.button(text.get "title.credits") then page = "credits" end
  if ui.button(text.get "alula:quit") then game.send "quit" end
end

local function credit_rows()
  ui.label(text.get "credits.game")
  ui.label(text.get "credits.libraries", { dim = true })
  ui.label(text.get "credits.font", { dim = true })
  if ui.button(text.get "alula:back") then page = "main" end
end

game.on("quit", game.quit)

game.on("draw", function()
  local look = {
    id = page,
    x = LEFT,
    y = TOP,
    width = 290,
    max_height = 480,
    size = 21,
    modal = true,
    shade = false,
  }
  if page == "levels" then
    if level_select(LEFT) then page = "main" end
    return
  end
  graphics.circle { x = 0, y = -130, radius = 500, color = "#20144099", blur = 560 }
  graphics.text(text.get "title.name", {
    x = LEFT + 4,
    y = 74,
    size = 84,
    bold = true,
    spacing = 0.02,
    color = "#fff1dc",
    shadow = true,
  })
  graphics.text(
    text.get "title.line",
    { x = LEFT + 8, y = 176, size = 20, color = "#fff1dc", shadow = true }
  )
  if page == "credits" then
    look.width, look.size = 520, 18
  end
  if ui.panel(look, page == "main" and main_rows or credit_rows) then page = "main" end
end)
