-- Golden feathers, and the wingbeats and colours that they buy.
local game = require "alula.game"

local wardrobe = {}

---@type {id: string, prices: integer[], tint: number[]?}[] a thing can be bought once at each price
wardrobe.WARES = {
  { id = "wingbeat", prices = { 4, 8 } },
  { id = "dusk", prices = { 2 }, tint = { 0.75, 0.55, 1 } },
  { id = "moss", prices = { 2 }, tint = { 0.5, 1, 0.6 } },
  { id = "coal", prices = { 3 }, tint = { 0.36, 0.33, 0.4 } },
  { id = "frost", prices = { 5 }, tint = { 0.45, 0.85, 1 } },
}

---@param value any
---@return table
local function as_table(value)
  return type(value) == "table" and value or {}
end

---@param id string
---@return integer times
function wardrobe.bought(id)
  local times = tonumber(as_table(game.storage.bought)[id]) or 0
  return times >= 1 and math.min(math.floor(times), id == "wingbeat" and 2 or 1) or 0
end

---@return integer feathers that have been found and not spent
function wardrobe.feathers()
  local feathers = 0
  for _, record in pairs(as_table(game.storage.levels)) do
    for _ in pairs(as_table(as_table(record).found)) do
      feathers = feathers + 1
    end
  end
  for _, ware in ipairs(wardrobe.WARES) do
    for time = 1, wardrobe.bought(ware.id) do
      feathers = feathers - ware.prices[time]
    end
  end
  return math.max(0, feathers)
end

---@return number[]? tint that the dragon wears
function wardrobe.tint()
  for _, ware in ipairs(wardrobe.WARES) do
    if ware.id == game.storage.worn and wardrobe.bought(ware.id) > 0 then return ware.tint end
  end
end

-- Buys a thing, or puts a colour on or takes it off.
game.on("choose_ware", function(id)
  for _, ware in ipairs(wardrobe.WARES) do
    local price = ware.id == id and ware.prices[wardrobe.bought(id) + 1]
    if price and price <= wardrobe.feathers() then
      local bought = as_table(game.storage.bought)
      game.storage.bought, bought[id] = bought, wardrobe.bought(id) + 1
      game.emit("bought", { ware = id })
    end
    if ware.id == id and ware.tint and wardrobe.bought(id) > 0 then
      game.storage.worn = game.storage.worn ~= id and id or nil
    end
  end
  game.save()
end)

return wardrobe
