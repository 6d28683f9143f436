-- What a warden does to the dragon. Each attack shows exactly where it will land before it does.
local dragon = require "dragon"
local effects = require "art.effects"
local graphics = require "alula.graphics"
local level = require "alula.level"
local player = require "player"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

---@class emberwake.Attack
---@field seconds number for which it strikes
---@field aim fun(warden: alula.Object, warning: number): table what the other three are given
---@field strike fun(aim: table, share: number) each tick; `share` runs from 0 to 1
---@field draw_warning fun(aim: table, share: number)
---@field draw fun(aim: table, share: number)

local VENOM, BEAM_RADIUS, WAVE_HEIGHT = "#ff3868", 2.6, 3
local LEVEL = quat.angles(0, math.pi / 2)

---@param share number
---@return number[] colour that blinks ever faster
local function blinking(share)
  return { 1, 0.25, 0.4, 0.6 + 0.3 * math.sin(30 * share * share) }
end

---@type table<string, emberwake.Attack>
return {
  -- A ray at where the dragon is going, as far as the first solid.
  beam = {
    seconds = 0.35,
    aim = function(warden, warning)
      local body, options = assert(dragon.body), warden.options
      local from = warden.position + warden.rotation:rotate(warden.parts.eye * 1.8)
      local along = (body.position + body.velocity * (warning * options.lead) - from):normalized()
      local to = from + along * (1.5 * options.range)
      local hit = level.world:sweep(from, to)
      return { from = from, to = hit and hit.point or to }
    end,
    strike = function(aim)
      local at, along = dragon.body.position, aim.to - aim.from
      local t = math.max(0, math.min(1, (at - aim.from):dot(along) / (along:dot(along) + 1e-9)))
      local nearest = aim.from + along * t
      if at:distance(nearest) < BEAM_RADIUS then player.knock(nearest) end
    end,
    draw_warning = function(aim, share)
      graphics.ribbon(
        { aim.from, aim.to },
        { width = 0.3 + share, color = blinking(share), glow = 1 }
      )
      graphics.sprite { position = aim.from, size = 3 + 9 * share, color = VENOM, glow = 3 }
    end,
    draw = function(aim, share)
      local width = 2.5 * BEAM_RADIUS * (1 - share * share)
      graphics.ribbon({ aim.from, aim.to }, { width = width, color = VENOM, glow = 5 })
    end,
  },
  -- A level ring that spreads at the dragon's height. Rise or sink to let it by.
  wave = {
    seconds = 1.6,
    aim = function(warden)
      local at = warden.position
      return { centre = vec3(at.x, dragon.body.position.y, at.z), reach = warden.options.range }
    end,
    strike = function(aim, share)
      local out = dragon.body.position - aim.centre
      if math.abs(out.y) < WAVE_HEIGHT and math.abs(out:length() - aim.reach * share) < 2 then
        player.knock(aim.centre)
      end
    end,
    draw_warning = function(aim, share)
      for ring = 1, 5 do
        local look = { width = 0.3 + 0.7 * share, color = blinking(share), glow = 1 }
        effects.halo(aim.centre, LEVEL, aim.reach * ring / 6, look)
      end
    end,
    draw = function(aim, share)
      local look = { width = 2 * WAVE_HEIGHT, color = VENOM, glow = 4 * (1 - share) }
      effects.halo(aim.centre, LEVEL, aim.reach * share, look)
    end,
  },
}
