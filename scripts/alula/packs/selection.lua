-- The packs that `alula test` and `alula check` load: those named, and all that they ask for.
-- Nothing else that is installed can sway a result.
local gather = require "alula.packs.gather"
local installed = require "alula.packs.installed"
local load_order = require "alula.packs.load_order"

---@param subject alula.Pack
---@param request alula.Request whose first pack is the subject
---@return alula.Pack[]? packs in load order
---@return string? problems one on each line
return function(subject, request)
  local wanted, packs = {}, { subject }
  for _, found in ipairs(installed.open_all { unpack(request.named, 2) }) do
    if not found.pack then return nil, found.problem end
    table.insert(packs, found.pack)
  end
  for _, pack in ipairs(packs) do
    wanted[pack.id] = true
  end
  local others = gather { named = {}, user_dir = request.user_dir, all = true }
  for _, pack in ipairs(packs) do
    for _, other in ipairs(others) do
      local is_asked_for = pack.manifest.requires[other.id] or pack.manifest.optional[other.id]
      if is_asked_for and not wanted[other.id] then
        wanted[other.id] = true
        table.insert(packs, other)
      end
    end
  end
  local sorted, refusals = load_order.resolve(packs)
  if refusals[1] then return nil, table.concat(refusals, "\n") end
  return sorted
end
