-- alula [play] [PACK...]
local Loop = require "alula.loop"
local Simulation = require "alula.sim.simulation"
local Watcher = require "alula.script.watcher"
local devices = require "alula.native.devices"
local display = require "alula.native.display"
local gather = require "alula.packs.gather"
local intents = require "alula.ui.intents"
local levels = require "alula.sim.levels"
local load_order = require "alula.packs.load_order"
local loader = require "alula.script.loader"
local screen = require "alula.screen"
local state_tables = require "alula.sim.state_tables"
local system = require "alula.native.system"

-- Without vsync to wait for, frames are held to these rates.
local WINDOW_FRAME, HEADLESS_FRAME = 1 / 240, 1 / 60

-- Trails and particles build up as frames are drawn, so a screenshot needs the last few seconds.
local TICKS_DRAWN_BEFORE_A_SCREENSHOT = 360

---@param loop alula.Loop
---@param request alula.Request
local function run_ticks(loop, request)
  local sim = loop.sim
  for ticks_left = request.ticks, 1, -1 do
    if not request.headless and ticks_left % 120 == 0 then loop:receive_all(devices.poll()) end
    if loop:is_over() then break end
    sim:tick()
    if
      request.screenshot
      and ticks_left <= TICKS_DRAWN_BEFORE_A_SCREENSHOT
      and ticks_left % 2 == 0
    then
      screen.compose(loop, 2 * Simulation.DT)
    end
  end
  loop.alpha = 1
end

---@param loop alula.Loop
---@param request alula.Request
---@param watcher? alula.Watcher
local function run_in_real_time(loop, request, watcher)
  local sim = loop.sim
  local last_frame, captured = system.now(), false
  while not loop:is_over() do
    local saved = watcher and watcher:poll()
    if saved then loader.reload(sim, saved) end
    loop:receive_all(devices.poll())
    local now = system.now()
    screen.compose(loop, loop:advance(now - last_frame))
    last_frame = now
    if not request.headless then
      if captured ~= (intents.shown == nil) then
        captured = not captured
        devices.capture_mouse(captured)
      end
      display.render()
      display.present()
    end
    -- The collector cannot see the C memory that a reload's snapshot holds.
    if saved then collectgarbage() end
    system.sleep(now + (request.headless and HEADLESS_FRAME or WINDOW_FRAME) - system.now())
  end
end

---@param problem string?
---@return integer status
local function give_up(problem)
  io.stderr:write("alula: ", problem or "", "\n")
  return 1
end

---@param sim alula.Simulation
---@param request alula.Request
---@param watcher? alula.Watcher
---@return integer status
local function play(sim, request, watcher)
  local opened, problem = true, nil ---@type boolean?, string?
  if request.screenshot or not request.headless then
    opened, problem = screen.open(request, sim.packs[1].manifest.title)
  end
  if opened and not (request.headless and request.ticks) then
    opened, problem = devices.open(not request.headless)
  end
  if not opened then return give_up(problem) end

  local loop = Loop.new(sim)
  if request.ticks then
    run_ticks(loop, request)
  else
    run_in_real_time(loop, request, watcher)
  end
  state_tables.audit(sim)
  if request.ticks or request.screenshot then screen.compose(loop, 0) end
  if request.screenshot then
    display.render()
    screen.report_problems(sim)
    local saved, reason = display.screenshot(request.screenshot)
    if not saved then return give_up(reason) end
  end
  return sim.problems.standing[1] and 1 or 0
end

---@param request alula.Request
---@return integer status
return function(request)
  local found, refusals = gather(request)
  local packs, unresolved = load_order.resolve(found)
  for _, refusal in ipairs(unresolved) do
    table.insert(refusals, refusal)
  end

  local level = request.level or load_order.first_level(packs)
  local missing = level and select(2, levels.find(packs, level))
  if missing or not packs[1] then
    io.stderr:write(table.concat(refusals, "\n"), refusals[1] and "\n" or "")
    return give_up(missing or "there is no pack to play; name a pack's folder")
  end

  -- Watching starts first, so that a file saved while the packs load is not missed.
  local watcher, unwatched
  if not request.ticks then
    watcher, unwatched = Watcher.new(packs)
  end
  if unwatched then io.stderr:write("alula: ", unwatched, "; saved files may not reload\n") end

  local sim = Simulation.new { packs = packs, seed = request.seed, level = level }
  for _, refusal in ipairs(refusals) do
    sim.problems:say(refusal)
  end
  local status = play(sim, request, watcher)
  devices.close()
  display.close()
  return status
end
