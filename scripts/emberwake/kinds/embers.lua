-- Embers to gather: one alone, a trail `to` another point, or a ring of some `radius`.
local dragon = require "dragon"
local effects = require "art.effects"
local embers = require "embers"
local game = require "alula.game"
local vec3 = require "alula.vec3"

local MOST = 2000

---@param options table
---@param i integer
---@return alula.Vec3 place in the object's own frame
local function place_of(options, i)
  if options.radius then return vec3.heading(2 * math.pi * i / options.count) * options.radius end
  if not options.to then return vec3() end
  local t = (i - 1) / math.max(1, options.count - 1)
  local along = (options.to - options.position) * t + options.bend * (4 * t * (1 - t))
  return options.rotation:inverse():rotate(along)
end

game.define("kind", "embers", {
  options = { count = 1, motion = "sway", bend = vec3(), reach = 3.2 },
  optional = { to = "vector", radius = "number" },
  state = { taken = {} },
  build = function(options)
    assert(options.count <= MOST, "one placing can have " .. MOST .. " embers at most")
    game.lookup("motion", options.motion)
    local colliders = {}
    for i = 1, options.count do
      colliders[i] = {
        shape = "sphere",
        radius = options.reach,
        trigger = true,
        position = place_of(options, i),
      }
    end
    return { colliders = colliders }
  end,
  enter = function(trail, body, trigger)
    for i, collider in ipairs(trail.colliders) do
      if collider == trigger and body == dragon.body and not trail.state.taken[i] then
        trail.state.taken[i] = true
        embers.gather(trigger.position, trail.options.motion)
      end
    end
  end,
  draw = function(trail)
    for i, collider in ipairs(trail.colliders) do
      if not trail.state.taken[i] then
        local position = collider.position
        position.y = position.y + 0.3 * math.sin(2 * game.time + i)
        effects.ember(position, game.time + i, 1.3)
      end
    end
  end,
})
