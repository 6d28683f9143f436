-- What a player sees on dropping a shared run on the window.
local RunCheck = require "alula.replay.run_check"
local levels = require "alula.sim.levels"
local printable = require "alula.base.printable"
local run_file = require "alula.replay.run_file"
local text = require "alula.text.strings"
local ui = require "alula.ui"

local SECONDS_A_FRAME, LONGEST_TEXT = 0.03, 200

---@param session alula.Session
---@param path string
---@return alula.Run?
---@return string? problem
local function load(session, path)
  local run, problem = run_file.load(path)
  if not run then return nil, session:text("run_refused", { problem = problem }) end
  if levels.find(session.sim.code.packs, run.level) then return run end
  return nil, session:text("run_no_level", { level = run.level })
end

---@param session alula.Session
---@param check alula.RunCheck
---@return boolean races
local function rows(session, check)
  local run = check.run
  local value = printable.line(run.result.text, 24)
  ui.label(text.title_of_level(session.sim, run.level), { bold = true, value = value })
  local percent = math.floor(100 * check.ticks / math.max(1, #run.frames))
  ui.label(session:text("run_" .. (check.verdict or "checking"), { percent = percent }))
  if check.differences[1] then
    local packs = printable.line(table.concat(check.differences, ", "), LONGEST_TEXT)
    ui.label(session:text("run_packs_differ", { packs = packs }), { dim = true })
  end
  return check.verdict ~= nil and ui.button(session:text("run_race"))
end

---@param session alula.Session
---@param path string
---@return alula.Menu
return function(session, path)
  local run, problem = load(session, path)
  local check = run and RunCheck.new(run, session.sim.code.packs)
  local options = { id = "alula:run " .. path, width = 560, size = 19, modal = true }
  return function()
    local races, closed = false, false
    if check then check:advance(SECONDS_A_FRAME) end
    options.title = session:text("run_title")
    local dismissed = ui.panel(options, function()
      if problem then ui.label(printable.line(problem, LONGEST_TEXT)) end
      races = check ~= nil and rows(session, check)
      closed = ui.button(session:text(check and "cancel" or "back"))
    end)
    if check and races then
      session.sim.host:send { name = "alula:run_received", data = check:received() }
      session.loop:pause(false)
    end
    return races or closed or dismissed
  end
end
