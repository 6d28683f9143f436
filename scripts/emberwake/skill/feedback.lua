-- Shows the wingbeats beside the dragon, the chain, and the sparks or spray of skimming.
local chain = require "skill.chain"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local rules = require "skill.rules"
local sequence = require "alula.sequence"
local style = require "hud.style"
local text = require "alula.text"
local wingbeats = require "skill.wingbeats"

local PIP, PIPS_APART, ENDED_SECONDS = 6.5, 17, 1.4

---@type {links: integer?, broken: boolean?, ended_at: number, refused_at: number}
local last = game.level_state("feedback", { ended_at = -math.huge, refused_at = -math.huge })

game.on("chain_ended", function(ended)
  last.links, last.broken, last.ended_at = ended.links, ended.broken, level.time
end)

game.on("exhausted", function()
  last.refused_at = level.time
end)

---An arc of pips to the right of the dragon. A full one is solid, and an empty one is a ring.
---@param x number
---@param y number
local function draw_wingbeats(x, y)
  local most, left, scale = wingbeats.most(), wingbeats.state.left, text.scale()
  local fresh = math.max(0, 1 - 4 * (level.time - wingbeats.state.changed_at))
  local shake = math.max(0, 1 - 3 * (level.time - last.refused_at)) * 4 * math.sin(60 * level.time)
  for beat = 1, most do
    local up = beat - (most + 1) / 2
    local pip = { x = x - 2 * up * up + shake, y = y - up * PIPS_APART * scale, color = style.INK }
    pip.radius = (PIP + 2) * scale
    graphics.circle(pip)
    local share = math.max(0, math.min(1, left - beat + 1))
    pip.radius = PIP * scale * (beat == math.floor(left) and 1 + 0.5 * fresh or 1)
    if share < 1 then
      pip.border, pip.color = 1.2, "#fff6ea80"
      graphics.circle(pip)
      pip.border, pip.sweep = 3, share
    end
    pip.color = style.ACCENT
    if share > 0 then graphics.circle(pip) end
  end
end

---@param x number
---@param y number
local function draw_chain(x, y)
  local state, since = chain.state, level.time - last.ended_at
  local look = { x = x, y = y - 22, align = "right", bold = true, size = 30 }
  if state.links >= 2 then
    look.size = 28
      + math.min(12, state.links / 4)
      + 10 * math.max(0, 1 - 6 * (level.time - state.linked_at))
    look.color = state.links >= 20 and "#9fe8ff" or style.ACCENT
    style.write("×" .. state.links, look)
    local left = 50 * math.max(0, 1 - (level.time - state.kept_at) / chain.grace.value)
    graphics.rectangle {
      x = x - left,
      y = y + 34 * text.scale(),
      width = left,
      height = 4,
      radius = 2,
      color = look.color,
    }
  elseif since < ENDED_SECONDS and last.links >= 3 then
    look.y, look.size = look.y + (last.broken and 30 or -30) * since, 22
    look.color =
      { 1, last.broken and 0.45 or 0.96, last.broken and 0.4 or 0.9, 1 - since / ENDED_SECONDS }
    style.write(
      style.words(last.broken and "hud.chain_broken" or "hud.chain", { links = last.links }),
      look
    )
  end
end

---@param body alula.Body
---@param position alula.Vec3
local function draw_sparks(body, position)
  local state = chain.state
  local point = state.point + (position - body.position)
  local away, closeness = (position - point):normalized(), state.closeness
  local sparks =
    { position = point + body.velocity * 0.1, spread = { 1, 0.4, 1 }, scatter = 5, life = 0.35 }
  sparks.velocity, sparks.stretch = body.velocity * -0.8 + away * 7, body.velocity * 0.025
  sparks.count, sparks.size = math.ceil(14 + 60 * closeness), state.is_water and 0.5 or 0.16
  sparks.color, sparks.glow = state.is_water and "#eaf8ffd0" or "#ffb450", state.is_water and 0 or 5
  graphics.particles(sparks)
  graphics.light {
    position = point + away * 2,
    radius = 12,
    color = "#ff9040",
    strength = 2 * closeness,
  }
end

game.on("draw", function(alpha)
  local body = dragon.body
  if not (body and rules.earned.value) or sequence.view(alpha) then return end
  if dragon.is_held or course.state.outcome then return end
  local position = body:pose(alpha)
  if chain.state.point then draw_sparks(body, position) end
  local x, y, ahead = graphics.project(position)
  if ahead <= 0 then return end
  local aside = math.max(dragon.side_on and 145 or 45, math.min(215, 1750 / ahead))
  if wingbeats.are_limited() and not dragon.on_foot then draw_wingbeats(x + aside, y - 30) end
  draw_chain(x - aside, y - 70)
end)
