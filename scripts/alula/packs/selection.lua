-- The packs that `alula test` and `alula check` load: those named, and all that they ask for.
-- Nothing else that is installed can sway a result.
local gather = require "alula.packs.gather"
local installed = require "alula.packs.installed"
local load_order = require "alula.packs.load_order"
local order = require "alula.base.order"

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
  local others = {}
  for _, other in ipairs((gather { named = {}, user_dir = request.user_dir, all = true })) do
    others[other.id] = other
  end
  for _, pack in ipairs(packs) do
    for _, field in ipairs { "requires", "optional" } do
      for id in order.pairs(pack.manifest[field]) do
        if others[id] and not wanted[id] then
          wanted[id] = true
          table.insert(packs, others[id])
        end
      end
    end
  end
  local sorted, refusals = load_order.resolve(packs)
  if refusals[1] then return nil, table.concat(refusals, "\n") end
  return sorted
end
