local dragon = require "dragon"
local graphics = require "alula.graphics"
local level = require "alula.level"
local text = require "alula.text"

local signs = {}

---Words that hang in the air. They fade in with nearness, and solids hide them.
---@param key string of the text
---@param position alula.Vec3
---@param range number
---@param size number
function signs.draw(key, position, range, size)
  if not dragon.body then return end
  local x, y, ahead = graphics.project(position)
  local opacity = math.min(1, 4 * (1 - position:distance(dragon.rig.position) / range), ahead / 8)
  if opacity <= 0 or level.world:sweep(dragon.rig.position, position) then return end
  local color = { 1, 0.96, 0.92, opacity }
  graphics.text(
    text.get(key),
    { x = x, y = y, size = size, align = "center", color = color, shadow = true }
  )
end

return signs
