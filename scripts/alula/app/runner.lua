-- Runs a session to its end: in a window or without, in real time or as fast as it can.
local RenderScale = require "alula.app.render_scale"
local Simulation = require "alula.sim.simulation"
local audio = require "alula.native.audio"
local devices = require "alula.native.devices"
local display = require "alula.native.display"
local intents = require "alula.ui.intents"
local preferences = require "alula.saves.preferences"
local screen = require "alula.app.screen"
local system = require "alula.native.system"

local runner = {}

-- Without vsync to wait for, frames are held to these rates.
local WINDOW_FRAME, HEADLESS_FRAME = 1 / 240, 1 / 60

-- Below these frame rates the automatic render scale falls. A display of 50 Hz is fast enough.
local LEAST_RATE, SOFTWARE_RATE = 48, 30

-- Trails and particles build up as frames are drawn, so a screenshot needs the last few seconds.
local TICKS_DRAWN_BEFORE_A_SCREENSHOT = 360

---@param loop alula.Loop
---@param request alula.Request
local function run_ticks(loop, request)
  for ticks_left = request.ticks, 1, -1 do
    if not request.headless and ticks_left % 120 == 0 then loop:receive_all(devices.poll()) end
    if loop:is_over() then break end
    loop:step()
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

---@param session alula.Session
---@param automatic alula.RenderScale
---@param seconds number that the last frame took
local function choose_scale(session, automatic, seconds)
  local percent = preferences.get(session.user, "render_scale"):match "%d+"
  if not percent then automatic:observe(seconds) end
  display.set { scale = percent and percent / 100 or automatic.value }
end

---@param session alula.Session
local function run_in_real_time(session)
  local headless, last_frame, captured = session.request.headless, system.now(), false
  local scale = RenderScale.new((display.info() or {}).software and SOFTWARE_RATE or LEAST_RATE)
  while not session.loop:is_over() do
    local loaded = session:apply_changes()
    local loop, profile = session.loop, session.sim.host.profile
    loop:receive_all(devices.poll())
    local now = system.now()
    screen.compose(loop, loop:advance(now - last_frame))
    if not headless then choose_scale(session, scale, now - last_frame) end
    last_frame = now
    audio.pause(loop.paused or loop.pace == 0)
    audio.update()
    if not headless then
      if captured ~= (intents.shown == nil) then
        captured = not captured
        devices.capture_mouse(captured)
      end
      devices.accept_text(intents.shown ~= nil and intents.shown.typing == true)
      local began = system.now()
      display.render()
      local rendered = system.now()
      display.present()
      if profile then profile:end_frame(began - now, rendered - began, system.now() - rendered) end
    end
    -- Free a reload's snapshot now: the collector cannot see how much C memory it holds.
    if loaded then collectgarbage() end
    system.sleep(now + (headless and HEADLESS_FRAME or WINDOW_FRAME) - system.now())
  end
end

---@param problem string?
---@return integer status
function runner.fail(problem)
  io.stderr:write("alula: ", problem or "", "\n")
  return 1
end

---@param session alula.Session
---@return integer status
local function run(session)
  local request = session.request
  local opened, problem = true, nil ---@type boolean?, string?
  if request.screenshot or not request.headless then
    opened, problem = screen.open(request, session:game())
  end
  if opened and not (request.headless and request.ticks) then
    opened, problem = devices.open(not request.headless)
  end
  if not opened then return runner.fail(problem) end
  if not (request.headless or request.ticks) then
    local _, silence = audio.open()
    if silence then session.user:notify(silence) end
  end
  screen.apply_preferences(session.user, request)
  table.insert(session.on_start, function()
    screen.name_window(session:game())
  end)

  if request.ticks then
    run_ticks(session.loop, request)
  else
    run_in_real_time(session)
  end
  session.loop:notify("ended")
  session:save()
  if request.ticks or request.screenshot then screen.compose(session.loop, 0) end
  if request.screenshot then
    display.set { scale = 1 }
    display.render()
    screen.report_problems(session.sim)
    local saved, reason = display.screenshot(request.screenshot)
    if not saved then return runner.fail(reason) end
  end
  return session.sim.code.problems.list[1] and 1 or 0
end

---@param session alula.Session
---@return integer status
function runner.run(session)
  if not session.request.headless then screen.show_progress_of_loads(session.request) end
  local started, problem = session:start()
  local status = started and run(session) or runner.fail(problem)
  audio.close()
  devices.close()
  display.close()
  session.user:close()
  return status
end

return runner
