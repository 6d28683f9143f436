-- Remembers the player's input since the level began, and writes it out when the game keeps a run.
local ghost = require "alula.ghost"
local run_file = require "alula.replay.run_file"
local system = require "alula.native.system"
local version = require "alula.base.version"

local run_keeper = {}

---@param packs alula.Pack[]
---@return alula.RecordedPack[]
function run_keeper.describe(packs)
  local described = {}
  for i, pack in ipairs(packs) do
    described[i] =
      { id = pack.id, version = version.text(pack.manifest.version), hash = pack:hash() }
  end
  return described
end

---Adds the first player's pose, if this tick of the level has a sample.
---@param samples string[]
---@param sim alula.Simulation
function run_keeper.sample(samples, sim)
  local number = (sim.state.level.ticks - 1) / run_file.TICKS_BETWEEN_SAMPLES + 1
  local body = sim.state.players[1]
  if number % 1 == 0 then samples[number] = body and ghost.sample(body) or "-" end
end

---@param sim alula.Simulation
---@param level alula.Level
---@param flown {frames: alula.InputFrame[], samples: string[], settings: alula.Overrides}
---@param result alula.RunResult
---@return string? path
local function write(sim, level, flown, result)
  local user, frames = sim.host.user, {}
  for tick = 1, level.ticks do
    local frame = flown.frames[tick]
    if not frame then return end
    frames[tick] = { values = frame.values, pressed = frame.pressed, travel = frame.travel }
    frames[tick].overrides = frame.overrides
  end
  local samples = math.min(#flown.samples, math.ceil(level.ticks / run_file.TICKS_BETWEEN_SAMPLES))
  local folder = user.dir .. "/runs"
  local path = ("%s/%s%s"):format(folder, level.name:gsub("[^%w_]", "-"), run_file.EXTENSION)
  local written, problem = system.make_folder(folder)
  if written then
    written, problem = run_file.write(path, {
      runtime = system.version,
      level = level.name,
      data = level.data,
      seed = sim.code.seed,
      began = level.began,
      packs = run_keeper.describe(sim.code.packs),
      settings = flown.settings,
      result = { value = result.value, text = result.text },
      ghost = table.concat(flown.samples, " ", 1, samples),
      frames = frames,
    })
  end
  if written then return path end
  user:notify("cannot save the run: " .. tostring(problem))
end

---@param sim alula.Simulation
---@param on_saved fun(path: string)
---@return {before_tick: fun(), after_tick: fun(frame: alula.InputFrame)} extension for the loop
function run_keeper.new(sim, on_saved)
  local flights = setmetatable({}, { __mode = "k" })
  local level, kept ---@type alula.Level?, alula.RunResult?

  ---@param result alula.RunResult
  function sim.host.on_result(result)
    local user = sim.host.user
    if result.keep and not (sim.host.quiet or user.read_only or user.dir == "") then
      kept = result
    end
  end

  return {
    before_tick = function()
      level, kept = sim.state.level, nil
      if not level or flights[level] then return end
      flights[level] = { frames = {}, samples = {}, settings = sim.state.overrides }
    end,
    after_tick = function(frame)
      if not level or level.ticks > run_file.MOST_TICKS then return end
      local flown = flights[level]
      flown.frames[level.ticks] = frame
      if level == sim.state.level then run_keeper.sample(flown.samples, sim) end
      local path = kept and write(sim, level, flown, kept)
      if path then on_saved(path) end
    end,
  }
end

return run_keeper
