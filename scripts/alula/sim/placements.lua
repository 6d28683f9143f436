-- What the level places, once level.change, level.omit and level.reorder have been applied.
local order = require "alula.base.order"
local plain = require "alula.base.plain"

local placements = {}

---@param placement alula.Entry
---@param options table in place of all its own
---@return alula.Entry copy
function placements.with_options(placement, options)
  local copy = {}
  for key, value in pairs(placement) do
    copy[key] = value
  end
  copy.value = { kind = placement.value.kind, options = options }
  return copy
end

---@param placement alula.Entry
---@param amendment alula.Entry
---@return alula.Entry
local function changed(placement, amendment)
  local options = plain.copy(placement.value.options)
  for key, value in order.pairs(amendment.value.options) do
    options[key] = value
  end
  local copy = placements.with_options(placement, options)
  copy.origin, copy.unchanged = amendment.origin, placement.unchanged or placement
  return copy
end

---@param list (alula.Entry|false)[]
---@param slots table<string, integer>
---@param ids string[]
local function reorder(list, slots, ids)
  local taken, moving = {}, {}
  for _, id in ipairs(ids) do
    if slots[id] and not moving[id] then
      table.insert(taken, slots[id])
      table.insert(moving, list[slots[id]])
      moving[id] = true
    end
  end
  table.sort(taken)
  for i, slot in ipairs(taken) do
    list[slot], slots[moving[i].name] = moving[i], slot
  end
end

---@param code alula.Code
---@return alula.Entry[] placements in order
---@return alula.Entry[] strays the changes and omissions that name no object
function placements.of(code)
  local index = code:index()
  if not index.amendments[1] then return index.placements, {} end
  -- Once an object is omitted, its id belongs to any later one that is placed with it.
  local list, slots, later_slots, strays = {}, {}, {}, {}
  for slot, placement in ipairs(index.placements) do
    list[slot] = placement
    local numbers = slots[placement.name] and later_slots or slots
    numbers[placement.name] = slot
  end
  for _, amendment in ipairs(index.amendments) do
    local slot = slots[amendment.name]
    if amendment.value.ids then
      reorder(list, slots, amendment.value.ids)
    elseif not slot then
      table.insert(strays, amendment)
    elseif amendment.value.options then
      list[slot] = changed(list[slot], amendment)
    else
      list[slot], slots[amendment.name] = false, later_slots[amendment.name]
      later_slots[amendment.name] = nil
    end
  end
  local kept = {}
  for _, placement in ipairs(list) do
    kept[#kept + 1] = placement or nil
  end
  return kept, strays
end

return placements
