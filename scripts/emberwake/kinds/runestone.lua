-- A great stone that wakes once its whole outline has been ridden.
local art = require "art.drift_stone"
local colors = require "art.colors"
local course = require "course"
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local path = require "alula.path"
local quat = require "alula.quat"
local solid = require "kinds.solid"
local vec3 = require "alula.vec3"

local RUNE_SPACING, ADVICE_WITHIN, RUNES_WITHIN = 7, 160, 400
local FLAT = quat.angles(0, -math.pi / 2)

---@param stone alula.Object
---@return number
local function share(stone)
  local traced = 0
  for i = 1, #stone.parts.runes do
    traced = traced + (stone.state.traced[i] and 1 or 0)
  end
  return traced / #stone.parts.runes
end

---@type kit.Goal
local GOAL = {
  label = "goal.runestone",
  share = share,
  advice = function(stone)
    if dragon.body.riding and dragon.body.riding.collider == stone.collider then
      return "hint.trace"
    end
    if dragon.body.position:distance(stone.position) > ADVICE_WITHIN then return end
    return (dragon.side_on or dragon.mode == "emberwake:cruise") and "hint.runestone"
      or "hint.cruise"
  end,
}

---@param stone alula.Object
---@param point alula.Vec3
---@return integer
local function rune_at(stone, point)
  local collider, track = assert(stone.collider), stone.parts.track
  local flat = collider.rotation:inverse():rotate(point - collider.position)
  local count = #stone.parts.runes
  return math.floor(track:nearest(flat.x, flat.y) / track:length() * count) % count + 1
end

game.define("kind", "runestone", {
  options = {
    outline = { -24, -14, 0, -28, 24, -14, 24, 14, 0, 28, -24, 14 },
    height = 34,
    upright = false,
  },
  optional = { hint = "string" },
  state = { traced = {} },
  build = function(options)
    local turn, track = options.upright and quat() or FLAT, path.track(options.outline)
    local prism =
      { shape = "prism", outline = options.outline, depth = options.height, rotation = turn }
    local geometry =
      art { outline = options.outline, depth = options.height, color = colors.rune, carved = true }
    local parts = { colliders = { prism }, goal = GOAL, track = track, runes = {} }
    parts.looks = { { mesh = graphics.mesh(geometry), rotation = turn } }
    local count = math.ceil(track:length() / RUNE_SPACING)
    for i = 1, count do
      local x, y, along_x, along_y = track:at((i - 0.5) / count * track:length())
      local outward = vec3(along_y, -along_x, 0)
      -- The outline may wind either way. Upright, the runes are on the face that the camera sees.
      parts.runes[i] =
        { turn:rotate(vec3(x, y, 0) + outward), turn:rotate(vec3(x, y, 0) - outward) }
      if options.upright then parts.runes[i] = { vec3(x, y, options.height / 2 + 1) } end
    end
    return parts
  end,
  tick = function(stone)
    local riding, state = dragon.body and dragon.body.riding, stone.state
    if not riding or riding.collider ~= stone.collider or course.since(stone.id) then
      state.last = nil
      return
    end
    local rune, count = rune_at(stone, riding.point), #stone.parts.runes
    if rune == state.last then return end
    -- A rider cuts across inside corners, and the runes in them count too.
    local steps = (rune - (state.last or rune) + count / 2) % count - count / 2
    for step = 0, steps, steps < 0 and -1 or 1 do
      state.traced[(rune - step - 1) % count + 1] = true
    end
    state.last = rune
    game.emit("traced", { position = riding.point, share = share(stone) })
    if share(stone) < 1 then return end
    course.reach(stone)
    game.emit("woke", { stone = stone, position = stone.position })
  end,
  draw = function(stone, alpha)
    local since = course.since(stone.id)
    solid.draw_glowing(stone, alpha, since and 0.15 + 0.6 * math.exp(-since))
    if since then effects.fountain(stone.position, since, 150, 3) end
    local _, _, ahead = graphics.project(stone.position)
    if math.abs(ahead) > RUNES_WITHIN + stone.parts.track:length() / 2 then return end
    -- There are hundreds of runes, so they share one table and make no vectors.
    local rune = { position = { x = 0, y = 0, z = 0 }, glow = 3, range = RUNES_WITHIN }
    local origin, turn = stone.position, stone.rotation
    local right, up, back =
      turn:rotate { 1, 0, 0 }, turn:rotate { 0, 1, 0 }, turn:rotate { 0, 0, 1 }
    for i, places in ipairs(stone.parts.runes) do
      local warm = since or stone.state.traced[i]
      rune.size, rune.color = warm and 3.5 or 2.6, warm and "#ff9038" or "#9fd8ff"
      for _, place in ipairs(places) do
        local at = rune.position
        at.x = origin.x + right.x * place.x + up.x * place.y + back.x * place.z
        at.y = origin.y + right.y * place.x + up.y * place.y + back.y * place.z
        at.z = origin.z + right.z * place.x + up.z * place.y + back.z * place.z
        graphics.sprite(rune)
      end
    end
  end,
})
