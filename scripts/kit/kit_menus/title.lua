-- The title menu, the lobby in which players join, and the credits. Call it from the title's level.
local graphics = require "alula.graphics"
local input = require "alula.input"
local ui = require "alula.ui"

---@class kit.TitleOptions
---@field players? integer the most that can play together; 1
---@field editor? boolean whether it offers the level editor; true
---@field x? number of the menu's left edge; 70
---@field heading? fun() draws the game's name, in place of the texts `title.name` and `title.line`
---@field rows? fun() adds rows at the top of the menu
---@field more_rows? fun(): string? adds rows after Levels, and may give a page to open
---@field pages? table<string, fun()> the rows of further pages
---@field draw_levels? fun(x: number, people: integer): boolean in place of the list; true closes it

local TOP = 220

---@param game alula.game
---@param style kit.Style
---@param levels kit.Levels
---@param options? kit.TitleOptions
return function(game, style, levels, options)
  options = options or {}
  local left, most = options.x or 70, options.players or 1

  -- Only the screen knows which page is open, so that is no part of the state.
  local page, people, main_focus = "main", 1, 1

  local function heading()
    local look = { x = left + 4, y = 74, size = 84, bold = true, spacing = 0.02, shadow = true }
    look.color, look.font = style.PALE, style.font
    graphics.text(style.words "title.name", look)
    look.x, look.y, look.size, look.bold, look.spacing = left + 8, 176, 20, false, 0
    graphics.text(style.words "title.line", look)
  end

  local PAGES = {}

  function PAGES.main()
    input.disband()
    people = 1
    if options.rows then options.rows() end
    if ui.button(style.words "title.levels") then page = "levels" end
    page = options.more_rows and options.more_rows() or page
    if most > 1 and ui.button(style.words "title.together") then page = "lobby" end
    if ui.button(style.words "alula:settings") then game.open "settings" end
    if options.editor ~= false and ui.button(style.words "alula:editor") then game.open "editor" end
    if ui.button(style.words "alula:packs") then game.open "packs" end
    if ui.button(style.words "title.credits") then page = "credits" end
    if ui.button(style.words "alula:quit") then game.send "quit" end
  end

  function PAGES.lobby()
    local joined = input.lobby(most)
    people = #joined
    ui.label(style.words "lobby.how", { dim = true })
    for number = 1, most do
      local device = style.words("lobby." .. (joined[number] or "empty"))
      local name = style.words("player", { number = number })
      ui.label(name, { value = device, bold = joined[number] ~= nil })
    end
    if ui.button(style.words(people > 1 and "lobby.ready" or "lobby.waiting")) and people > 1 then
      page = "levels"
    end
    if ui.button(style.words "alula:back") then page = "main" end
  end

  function PAGES.credits()
    ui.label(style.words "credits.game")
    ui.label(style.words "credits.libraries", { dim = true })
    ui.label(style.words "credits.font", { dim = true })
    if ui.button(style.words "alula:back") then page = "main" end
  end

  for name, rows in pairs(options.pages or {}) do
    PAGES[name] = function()
      rows()
      if ui.button(style.words "alula:back") then page = "main" end
    end
  end

  game.on("draw", function()
    if page == "levels" then
      if (options.draw_levels or levels.draw)(left, people) then page = "main" end
      return
    end
    local draw_heading = options.heading or heading
    draw_heading()
    local look = { id = page, x = left, y = TOP, max_height = 480, modal = true, shade = false }
    look.width, look.size = page == "main" and 290 or 520, page == "main" and 21 or 18
    look.focus = page == "main" and main_focus or nil
    local dismissed, focus = ui.panel(look, PAGES[page])
    if look.focus then main_focus = focus end
    if dismissed then page = "main" end
  end)
end
