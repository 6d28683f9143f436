-- The title menu's page for choosing a seed.
local canyon = require "descent.canyon"
local game = require "alula.game"
local scores = require "descent.scores"
local style = require "hud.style"
local ui = require "alula.ui"

local typed = ""

---@param seed string
local function begin(seed)
  game.send("begin", { level = "emberwake:descent", trial = true, seed = seed })
end

---@param key string
---@param seed string
local function offer(key, seed)
  local best = scores.of(seed)
  if
    ui.button(style.words(key, { seed = seed }), { value = best > 0 and tostring(best) or "" })
  then
    begin(seed)
  end
end

return function()
  ui.label(style.words "level.descent.about", { dim = true })
  offer("descent.today", game.today())
  if ui.button(style.words "descent.random") then
    begin(tostring(math.floor(math.random(89999) + game.ticks) % 90000 + 10000))
  end
  local entered
  typed, entered = ui.field(typed, { hint = style.words "descent.type" })
  local seed = canyon.tidy(typed)
  if seed == "" then return end
  if entered then begin(seed) end
  offer("descent.typed", seed)
end
