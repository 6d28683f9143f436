-- Grabbing a drift stone while hovering, and changing it to make a wall worth riding.
local controls = require "controls"
local dragon = require "dragon"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local quat = require "alula.quat"
local stones = require "kinds.drift_stone"
local vec3 = require "alula.vec3"

local shaping = {}

shaping.reach = game.tunable("grab_reach", 130, { min = 10, max = 300, unit = "m" })
local drag_response = game.tunable("drag_response", 7, { min = 1, max = 40, unit = "/s" })
local pull_gain = game.tunable("corner_pull", 22, { min = 1, max = 100, unit = "m/rad" })
local smallest = game.tunable("stone_smallest", 0.4, { min = 0.1, max = 1 })
local largest = game.tunable("stone_largest", 3, { min = 1, max = 10 })

local UP = vec3(0, 1, 0)

-- A stone that is aimed this near its cradle, as a cosine, is taken out to the cradle's distance.
local AT_CRADLE = math.cos(0.3)

---`offset` is the stone's place in the camera's frame, and `corner` an index into its outline.
local grip = game.level_state("grip", { tool = 1, offset = vec3(), corner = 1 })

---@return alula.Object? stone under the crosshair
---@return alula.Vec3? point
function shaping.aimed_at()
  if dragon.mode ~= "emberwake:hover" then return end
  local rig = dragon.rig
  local hit =
    level.world:sweep(rig.position, rig.position + rig.forward * shaping.reach.value, 0.25)
  local owner = hit and level.owner(hit.collider)
  if not hit or not owner or owner.kind ~= "emberwake:drift_stone" then return end
  if not stones.is_seated(owner) then return owner, hit.point end
end

---@param collider alula.Collider
---@param index integer of the corner's x in the outline
---@return alula.Vec3
local function corner_of(collider, index)
  local outline, scale = assert(collider.outline), collider.scale.x
  return collider.position
    + collider.rotation:rotate { outline[index] * scale, outline[index + 1] * scale, 0 }
end

---@return alula.Quat
local function view_rotation()
  return quat.angles(dragon.rig.yaw, dragon.rig.pitch)
end

---@param stone alula.Object
local function hold_where_it_is(stone)
  grip.offset = view_rotation():inverse():rotate(stone.position - dragon.rig.position)
end

---@type {name: string, use: fun(stone: alula.Object, left: number, up: number, dt: number)}[]
local TOOLS = {
  {
    name = "move",
    use = function(stone, _, _, dt)
      local rig, cradle = dragon.rig, stone.state.cradle
      local wanted = rig.position + view_rotation():rotate(grip.offset)
      local toward = cradle and cradle.position - rig.position
      if toward and toward:normalized():dot(rig.forward) > AT_CRADLE then
        wanted = rig.position + rig.forward * math.min(toward:length(), 2.5 * shaping.reach.value)
      end
      stone:move { position = stone.position:lerp(wanted, 1 - math.exp(-drag_response.value * dt)) }
    end,
  },
  {
    name = "turn",
    use = function(stone, left)
      stone:move { rotation = quat.around(UP, -left) * stone.rotation }
    end,
  },
  {
    name = "scale",
    use = function(stone, left, up)
      local scale = stone.collider.scale.x * math.exp((up - left) / 2)
      stone.collider:set { scale = math.max(smallest.value, math.min(largest.value, scale)) }
    end,
  },
  {
    name = "corner",
    use = function(stone, left, up)
      if left == 0 and up == 0 then return end
      local collider = stone.collider --[[@as alula.Collider]]
      local pull = quat.angles(dragon.rig.yaw):rotate { -left, 0, -up } * pull_gain.value
      pull = collider.rotation:inverse():rotate(pull) / collider.scale.x
      local outline, x, y = assert(collider.outline), grip.corner, grip.corner + 1
      outline[x], outline[y] = outline[x] + pull.x, outline[y] + pull.y
      if vec3(outline[x], outline[y], 0):length() > shaping.reach.value / 2 then return end
      -- An outline that would cross itself is refused, which stops the corner at the other edge.
      pcall(collider.set, collider, { outline = outline })
    end,
  },
}

---@return string name
---@return alula.Vec3? corner that the tool is pulling
function shaping.tool()
  local pulling = dragon.stone and grip.tool == #TOOLS
  return TOOLS[grip.tool].name, pulling and corner_of(dragon.stone.collider, grip.corner) or nil
end

local function grab()
  local stone, point = shaping.aimed_at()
  if not stone or not point then return end
  dragon.stone, grip.corner, grip.tool = stone, 1, 1
  hold_where_it_is(stone)
  for index = 3, #stone.collider.outline, 2 do
    local best = corner_of(stone.collider, grip.corner)
    if corner_of(stone.collider, index):distance(point) < best:distance(point) then
      grip.corner = index
    end
  end
  game.emit("grabbed", { stone = stone, position = stone.position })
end

---@param stone alula.Object
---@return boolean
local function can_hold(stone)
  -- A saved level can take the stone away, or leave it with fewer corners.
  return dragon.mode == "emberwake:hover"
    and not stone.removed
    and not stones.is_seated(stone)
    and grip.corner < #stone.collider.outline
end

game.on("tick", function(dt)
  if not dragon.body then return end
  if dragon.stone and (input.pressed "use" or not can_hold(dragon.stone)) then
    dragon.stone = nil
    game.emit("released", { position = dragon.body.position })
  elseif input.pressed "use" then
    grab()
  end
  local stone = dragon.stone
  if stone then
    if input.pressed "next" then
      grip.tool = grip.tool % #TOOLS + 1
      hold_where_it_is(stone)
    end
    local left, up = controls.look(dragon, dt)
    TOOLS[grip.tool].use(stone, left, up, dt)
  end
  -- A stone is moved by looking, but the other tools need the view to keep still.
  dragon.holds_view = stone ~= nil and grip.tool ~= 1
end)

return shaping
