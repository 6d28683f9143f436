-- An endless canyon, made from `level.data.seed` and scored by the chain. One tumble ends the run.
local canyon = require "descent.canyon"
local chain = require "skill.chain"
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local palettes = require "art.palettes"
local scores = require "descent.scores"
local stream = require "descent.stream"
local style = require "hud.style"
local ui = require "alula.ui"
local wingbeats = require "skill.wingbeats"

local astray = game.tunable("descent_astray", 150, { min = 60, max = 400, unit = "m" })
local stale = game.tunable("descent_stale", 8, { min = 1, max = 60, unit = "s" })

local CARD_AFTER, CLOUDS_BELOW = 0.9, 230

local start = stream.canyon:at(0)

level.describe { title = "level.descent" }
level.place.rules {}
level.place.timer {}
if stream.weather then level.place.weather(stream.weather) end
level.place.start {
  position = start,
  yaw = (stream.canyon:at(1) - start):angles(),
  speed = 34,
  floor = -8100,
  reach = 30000,
}
game.adjust("ceiling", { set = 8000 })

---@type {ended_at: number?, score: number, is_best: boolean?, advanced_at: number}
local run = game.level_state("descent", { score = 0, advanced_at = 0 })

game.wrap("choose_mode", function()
  return "emberwake:glide"
end)

-- Circling in one place scores nothing.
game.wrap("chain_gain", function(inner, source)
  return not run.ended_at and level.time - run.advanced_at < stale.value and inner(source) or 0
end)

game.on("descended", function()
  run.advanced_at = level.time
end)

local function finish()
  if run.ended_at then return end
  run.ended_at, run.score = level.time, chain.state.score
  run.is_best = run.score > scores.of(stream.seed) and not dragon.pilot
  local shown = run.score .. (wingbeats.state.was_assisted and " *" or "")
  level.report { value = run.score, text = shown, keep = run.is_best }
  if not run.is_best then return end
  scores.set(stream.seed, run.score)
  game.emit "new_best"
  game.save()
end

game.on("tumbled", finish)

---@return number share of the way to being lost
local function strayed()
  return dragon.body.position:distance(stream.canyon:at(stream.state.step)) / astray.value
end

game.on("tick", function()
  if strayed() > 1 then finish() end
  dragon.is_held = run.ended_at and level.time > run.ended_at + CARD_AFTER
end)

local sky = { haze = 430 }
for key, value in pairs(palettes[stream.palette]) do
  sky[key] = sky[key] or value
end

local function card()
  ui.label(style.words "descent.score", { value = tostring(run.score), bold = true })
  ui.label(
    style.words(run.is_best and "result.new_best" or "result.best"),
    { value = tostring(scores.of(stream.seed)) }
  )
  ui.label(style.words "descent.chain", { value = tostring(chain.state.best) })
  ui.label(style.words "descent.distance", { value = stream.state.step * canyon.STEP .. " m" })
  if wingbeats.state.was_assisted then ui.label(style.words "result.assisted", { dim = true }) end
  ui.label(style.words("descent.seed", { seed = stream.seed }), { dim = true })
  if ui.button(style.words "result.again") then game.send "restart" end
  if ui.button(style.words "result.leave") then game.send "leave" end
end

game.on("draw", function()
  sky.cloud_height = dragon.body.position.y - CLOUDS_BELOW
  graphics.sky(sky)
  if dragon.is_held then
    return ui.panel(
      { id = "descent", title = level.title_of "descent", x = 60, modal = true, shade = false },
      card
    )
  end
  style.plate(
    tostring(chain.state.score),
    { x = graphics.size() / 2, y = 62, size = 30, bold = true }
  )
  if strayed() > 0.65 then
    style.prompt "descent.astray"
  elseif level.time < 6 then
    style.prompt "descent.how"
  end
end)
