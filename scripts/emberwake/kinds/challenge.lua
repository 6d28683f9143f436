-- A short course that begins at a ring, and pays a golden feather the first time that it is flown.
local chain = require "skill.chain"
local dragon = require "dragon"
local draw_marker = require "kit_menus:marker"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local progress = require "progress"
local quat = require "alula.quat"
local signs = require "kinds.signs"
local style = require "hud.style"

local RADIUS, DRAWN_WITHIN, READ_WITHIN = 13, 1400, 260

---@type {challenge: alula.Object?, point: integer, began: number, links: integer}
local active = game.level_state "challenge"

---@param event "challenge_won"|"challenge_lost"
local function finish(event)
  local challenge = assert(active.challenge)
  active.challenge = nil
  game.emit(event, { challenge = challenge, position = dragon.body.position })
  if event == "challenge_won" then progress.give_feather(challenge, dragon.body.position) end
end

---@param options table
---@return string key of the text that says what it asks
local function terms(options)
  return options.links > 0 and "challenge.skim"
    or options.flaps and "challenge.race"
    or "challenge.glide"
end

game.define("kind", "challenge", {
  required = { through = "points", limit = "positive" },
  options = { links = 0, flaps = true },
  build = function()
    return { colliders = { { shape = "sphere", radius = RADIUS, trigger = true } } }
  end,
  enter = function(challenge, body)
    if body ~= dragon.body then return end
    active.challenge, active.point, active.began, active.links = challenge, 1, level.time, 0
    game.emit("challenged", { challenge = challenge, position = challenge.position })
  end,
  draw = function(challenge)
    local at, options = challenge.position, challenge.options
    local _, _, ahead = graphics.project(at)
    if active.challenge or not dragon.body or ahead < -RADIUS then return end
    local distance = dragon.body.position:distance(at)
    if distance > DRAWN_WITHIN then return end
    local is_open = not progress.has_feather(challenge)
    local look = { width = 1.6, color = is_open and "#8ff0ff" or "#ffffff70", glow = 2 }
    effects.halo(at, quat.angles((options.through[1] - at):angles()), RADIUS, look)
    if is_open then graphics.sprite { position = at, size = 50, color = "#8ff0ff50" } end
    if distance > READ_WITHIN then return end
    local words = style.words(terms(options), { seconds = options.limit, links = options.links })
    signs.draw(words, at + { 0, RADIUS + 8, 0 }, READ_WITHIN, 17)
  end,
})

game.on("tick", function()
  local challenge = active.challenge
  if not challenge then return end
  local point = not challenge.removed and dragon.body and challenge.options.through[active.point]
  if not point then
    active.challenge = nil
    return
  end
  active.links = math.max(active.links, chain.state.links)
  if level.time - active.began > challenge.options.limit then return finish "challenge_lost" end
  if dragon.body.position:distance(point) > 1.4 * RADIUS then return end
  active.point = active.point + 1
  game.emit("passed", { goal = challenge, position = point, player = 1 })
  if challenge.options.through[active.point] then return end
  finish(active.links >= challenge.options.links and "challenge_won" or "challenge_lost")
end)

game.on("flapped", function()
  local challenge = active.challenge
  if not challenge or challenge.removed then return end
  if not challenge.options.flaps then finish "challenge_lost" end
end)

game.on("draw", function()
  local challenge = active.challenge
  local point = challenge and not challenge.removed and challenge.options.through[active.point]
  if not (challenge and point and dragon.body) then return end
  local at, options = dragon.body.position, challenge.options
  effects.halo(
    point,
    quat.angles((point - at):angles()),
    RADIUS,
    { width = 1.6, color = "#8ff0ff", glow = 3 }
  )
  draw_marker(style, at, point, "goal.gate", true)
  local left = ("%.1f"):format(math.max(0, options.limit - level.time + active.began))
  style.plate(left, { x = graphics.size() / 2, y = 62, size = 30, bold = true })
  style.prompt(terms(options), { seconds = options.limit, links = options.links })
end)
