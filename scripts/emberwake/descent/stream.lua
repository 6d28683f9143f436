-- Adds the canyon's land and obstacles ahead of the dragon, and drops them behind it.
local canyon = require "descent.canyon"
local cover = require "kit_scenery:cover"
local dragon = require "dragon"
local game = require "alula.game"
local lands = require "lands"
local level = require "alula.level"
local terrain = require "alula.terrain"
local vec3 = require "alula.vec3"

local stream = {}

-- In steps of the canyon. Land is begun further ahead than it is needed, so that it causes no hitch.
local BEGUN, SHOWN, KEPT = 13, 11, 3
local CORRIDOR, FIRST_OBSTACLE, LANDMARKS_APART = 250, 5, 16

-- A tile has this share of what grows in a whole level of its land.
local COVER_SHARE = 1 / 9

-- Obstacles are of another land's `stone` where their own would be too dark to see.
local LOOKS = {
  { style = "mesas", palette = "gold" },
  { style = "snows", palette = "mist", weather = { falls = "snow", color = "#ffffffd0" } },
  {
    style = "ash",
    palette = "ember",
    stone = "lagoon",
    weather = { falls = "sparks", color = "#ff9050" },
  },
  { style = "orchard", palette = "rose", weather = { falls = "leaves", color = "#ffc0d0" } },
  { style = "basalt", palette = "dawn" },
}

stream.seed = canyon.tidy(level.data.seed or "emberwake")
stream.canyon = canyon.new(stream.seed)
local look = LOOKS[stream.canyon.number % #LOOKS + 1]
stream.palette, stream.weather = look.palette, look.weather

local style, stone, land = look.style, look.stone or look.style, lands[look.style]
local LAND, COVER = { material = terrain.material(land.layers) }, land.cover()
for _, item in ipairs(COVER) do
  item.count, item.min_height = math.ceil(item.count * COVER_SHARE), nil
end

---@class emberwake.Tile
---@field column integer
---@field row integer
---@field first integer the step that first needed it
---@field last integer the step that needed it last
---@field object? alula.Object

---@type {step: integer, begun: integer, tiles: table<string, emberwake.Tile>, things: alula.Object[][]}
local state =
  game.level_state("descent stream", { step = 0, begun = -KEPT - 1, tiles = {}, things = {} })
stream.state = state

game.define("kind", "descent_tile", {
  required = { column = "number", row = "number", step = "number" },
  build = function(options)
    local ground = stream.canyon:tile(options.column, options.row, options.step)
    local collider = ground:collider()
    collider.surface = "slick"
    local parts = { land = ground, colliders = { collider }, cover = {} }
    for _, item in ipairs(COVER) do
      cover.add(game, parts, item)
    end
    return parts
  end,
  draw = function(tile)
    tile.parts.land:draw(LAND)
    cover.draw(tile.parts)
  end,
})

---@param step integer
local function begin_tiles(step)
  local at = stream.canyon:at(step)
  for column = math.floor((at.x - CORRIDOR) / canyon.TILE), (at.x + CORRIDOR) / canyon.TILE do
    for row = math.floor((at.z - CORRIDOR) / canyon.TILE), (at.z + CORRIDOR) / canyon.TILE do
      local key = column .. " " .. row
      state.tiles[key] = state.tiles[key] or { column = column, row = row, first = step }
      state.tiles[key].last = step
    end
  end
end

---@param step integer
---@return alula.Object[]
local function furnish(step)
  local way, things = stream.canyon, {}
  local at, yaw = way:at(step), (way:at(step + 0.5) - way:at(step - 0.5)):angles()
  local side = way:chance(step, 1) < 0.5 and -1 or 1
  local aside, floor = vec3.heading(yaw + math.pi / 2) * side, vec3(0, canyon.FLOOR, 0)
  ---@param kind string
  ---@param options table
  local function add(kind, options)
    table.insert(things, level.spawn(kind, options))
  end
  add("embers", {
    position = at + aside * 8 - floor / 2,
    to = way:at(step + 0.3) + aside * 8 - floor / 2,
    count = 3,
  })
  add("lanterns", {
    position = at,
    through = { way:at(step + 0.5), way:at(step + 1) },
    color = land.lanterns,
    width = canyon.WIDTH,
    apart = canyon.STEP / 3,
  })
  if step % 5 == 2 then add("birds", { position = at + { 0, 45, 0 }, size = 2 }) end
  if step % LANDMARKS_APART == FIRST_OBSTACLE - 1 then
    add("landmark", { position = at - floor * 1.3, yaw = yaw, style = style })
    return things
  end
  if step < FIRST_OBSTACLE or way:chance(step, 2) > 0.45 + 0.5 * canyon.difficulty(step) then
    return things
  end
  local what = way:chance(step, 3)
  if what < 0.55 then
    local foot = at - aside * (4 + 10 * way:chance(step, 4)) - floor * 2
    add(
      "spire",
      { position = foot, yaw = step, height = 80, radius = 8, surface = "slick", style = stone }
    )
  elseif what < 0.8 then
    add("arch", {
      position = at - floor * 1.2,
      yaw = yaw,
      width = 40,
      height = 34,
      thickness = 9,
      style = stone,
      surface = "slick",
    })
  else
    add("hazard", {
      position = at - aside * 20 - floor / 2,
      to = at + aside * 20 - floor / 2,
      radius = 4.5,
      period = 4,
    })
  end
  return things
end

---@param all_at_once boolean otherwise one piece of work is done
local function tend_tiles(all_at_once)
  for key, tile in pairs(state.tiles) do
    if tile.last < state.step - KEPT then
      if tile.object then tile.object:remove() end
      stream.canyon:forget(tile.column, tile.row, tile.first)
      state.tiles[key] = nil
    elseif not tile.object and tile.first <= state.step + SHOWN then
      local options = { column = tile.column, row = tile.row, step = tile.first }
      tile.object = level.spawn("descent_tile", options)
      if not all_at_once then return end
    end
  end
  local waiting = {}
  for _, tile in pairs(state.tiles) do
    waiting[#waiting + 1] = not tile.object and tile or nil
  end
  local tile = waiting[math.floor(level.time * 120) % math.max(1, #waiting) + 1]
  if tile then stream.canyon:tile(tile.column, tile.row, tile.first):prepare() end
end

---@param all_at_once boolean
local function advance(all_at_once)
  local at = dragon.body.position
  if at:distance(stream.canyon:at(state.step + 1)) < at:distance(stream.canyon:at(state.step)) then
    state.step = state.step + 1
    game.emit("descended", { step = state.step })
  end
  while state.begun < state.step + BEGUN do
    state.begun = state.begun + 1
    begin_tiles(state.begun)
    local ahead, behind = state.begun - BEGUN + SHOWN - 3, state.begun - BEGUN - KEPT
    state.things[ahead] = ahead > 0 and furnish(ahead) or nil
    for _, thing in ipairs(state.things[behind] or {}) do
      thing:remove()
    end
    state.things[behind] = nil
  end
  tend_tiles(all_at_once)
end

game.on("level_start", function()
  advance(true)
end)

game.on("tick", function()
  advance(false)
end)

return stream
