-- Finds every problem in a pack that it can, going on past each.
local Pack = require "alula.packs.pack"
local Report = require "alula.linter.report"
local game_icon = require "alula.packs.game_icon"
local icon = require "alula.native.icon"
local line_of = require("alula.packs.manifest").line_of
local reading = require "alula.linter.reading"
local running = require "alula.linter.running"
local selection = require "alula.packs.selection"

---@param pack alula.Pack
---@param report alula.Report
local function check_icon(pack, report)
  local image, name = game_icon(pack)
  local problem = not image and name or select(2, icon.pixels(image or "", name, 1))
  if not problem then return end
  local at = { file = pack.id .. "/pack.lua", line = line_of(pack:read("pack.lua") or "", "icon") }
  report:problem(at, "the icon %s", problem)
end

---@param request alula.Request whose first pack is inspected
---@return alula.Report
---@return alula.Pack? pack if it has no problems
---@return alula.Pack[]? packs that it was tried with, itself included
return function(request)
  local report = Report.new()
  local pack, problem = Pack.list(request.named[1])
  if pack then problem = select(2, pack:hash()) end
  if not pack or problem then
    report:add(pack and pack.root .. ": " .. problem or problem or "")
    return report
  end

  local manifest, problems, salvaged = pack:read_manifest()
  report:add(problems or "")
  local packs
  manifest = manifest or salvaged
  if manifest then
    pack.id, pack.manifest = manifest.id, manifest
    if manifest.icon then check_icon(pack, report) end
    packs, problems = selection(pack, request)
    report:add(problems or "")
  end
  local inspection = { pack = pack, packs = packs or {}, report = report }
  inspection.pack_by_id = { [pack:label()] = pack }
  for _, other in ipairs(inspection.packs) do
    inspection.pack_by_id[other.id] = other
  end
  reading(inspection)
  if packs then running(inspection) end
  return report, report.problems == 0 and pack or nil, packs
end
