-- The problems that show when a pack is loaded, and each of its levels is started and drawn.
local Simulation = require "alula.sim.simulation"
local context = require "alula.base.context"
local default_game = require "alula.packs.default_game"
local display = require "alula.native.display"
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local manifest = require "alula.packs.manifest"
local new_simulation = require "alula.api.new_simulation"
local report_unused = require "alula.linter.unused"
local storage = require "alula.sim.storage"

---@param inspection alula.Inspection
---@param sim alula.Simulation
---@param file string to blame for what has no place of its own
---@param handlers table<string, alula.Entry> gains those of the pack
local function play_a_frame(inspection, sim, file, handlers)
  for _, entries in pairs(sim.code:index().handlers) do
    for _, entry in ipairs(entries) do
      if entry.pack == inspection.pack then handlers[entry.file .. " " .. entry.name] = entry end
    end
  end
  sim:tick()
  display.begin_frame(0)
  sim:draw(1, Simulation.DT)
  for _, message in ipairs(display.problems()) do
    if not inspection.report:mentions(message) then
      inspection.report:add_if_new(("%s:1: %s"):format(file, message))
    end
  end
end

---@param inspection alula.Inspection
return function(inspection)
  local pack, report, is_unloaded = inspection.pack, inspection.report, false
  local sim = new_simulation {
    packs = inspection.packs,
    print = function() end,
    warn = function(at, text)
      if at.file:match("^[^/]*") == pack.id then report:warning(at, "%s", text) end
    end,
    report = function(text)
      local headline = text:match("^[^\n]*")
      -- The file that failed may be the one that defines it.
      if is_unloaded and headline:find("there is no kind") then return end
      if headline:find("there is no kind") and not inspection.pack_by_id[default_game.id] then
        headline = ("%s; for the game's kinds, add %s to `requires` in pack.lua"):format(
          headline,
          default_game.id
        )
      end
      report:add_if_new(headline)
    end,
  }
  local outer = context.enter(sim.code.context)
  for _, field in ipairs { "start", "title_screen" } do
    local level = pack.manifest[field] and load_order.first_level({ pack }, field)
    local missing = level and select(2, levels.find(inspection.packs, level))
    if missing then
      local line = manifest.line_of(pack:read("pack.lua") or "", field)
      report:problem({ file = pack.id .. "/pack.lua", line = line }, "%s", missing)
    end
  end
  local handlers, names = {}, pack:levels()
  is_unloaded = sim.code.problems.list[1] ~= nil
  play_a_frame(inspection, sim, pack.id .. "/main.lua", handlers)
  -- The pack's handlers also run in the levels that the game opens in.
  for _, field in ipairs { "start", "title_screen" } do
    local level = load_order.first_level(inspection.packs, field)
    if level and not level:find(pack.id .. ":", 1, true) then table.insert(names, level) end
  end
  for _, level in ipairs(names) do
    if levels.start(sim, level) then
      play_a_frame(inspection, sim, sim.state.level.file, handlers)
    end
  end
  context.enter(outer)
  storage.save_all(sim)
  report_unused(inspection, sim, handlers)
end
