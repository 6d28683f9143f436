-- The steps that a sequence is made of. scripts/types/sequence.lua describes each.
local check = require "alula.base.check"
local ease = require "alula.ease"
local events = require "alula.sim.events"
local spline = require "alula.spline"
local text = require "alula.text.strings"
local vec3 = require "alula.vec3"
local view = require "alula.base.view"

local steps = {}

local SECONDS, MOST_TIMES = { 0, 86400 }, 10000
local WAIT = { required = { seconds = "number" }, ranges = { seconds = SECONDS } }
local SAY = { optional = { seconds = "number", speaker = "string" }, ranges = WAIT.ranges }
local EASE = {
  options = { curve = "smooth" },
  required = { to = "any", seconds = "number" },
  optional = { from = "any" },
  choices = { curve = ease.names() },
  ranges = WAIT.ranges,
}
local CAMERA = {
  options = { curve = "smooth", fov = math.pi / 3 },
  required = { along = "any", seconds = "number" },
  optional = { look_at = "any" },
  choices = EASE.choices,
  ranges = { seconds = SECONDS, fov = { 0.01, 3 } },
}

---Packs hold an empty handle, so they cannot change a step after it has been checked.
---@param step alula.SequenceStep
---@return table handle
local function handle_of(step)
  return setmetatable({}, { __metatable = "step", [steps] = step })
end

---@param seconds number
---@return integer
local function ticks_in(seconds)
  return math.ceil(seconds * events.TICKS_PER_SECOND - 1e-6)
end

---@param seconds number
---@return fun(progress: alula.Progress, run: alula.SequenceRun, ticks: integer): boolean
local function lasting(seconds)
  local length = ticks_in(seconds)
  return function(_, run, ticks)
    return run.skipping or ticks >= length
  end
end

---@param given any a step, a function, or a list of these
---@param what string
---@param depth? integer
---@return alula.SequenceStep
function steps.read(given, what, depth)
  given = view.target(given)
  if getmetatable(given) == "step" and debug.getmetatable(given)[steps] then
    return debug.getmetatable(given)[steps]
  elseif type(given) == "function" then
    ---@param run alula.SequenceRun
    ---@return true
    local function call(_, run)
      given(run.data)
      return true
    end
    return { kind = "call", label = "call", advance = call }
  elseif type(given) ~= "table" or getmetatable(given) or (depth or 0) > 20 then
    check.fail("%s must be a step, a function or a list of them, not a %s", what, type(given))
  end
  local list, count = { kind = "list", label = "list", steps = {} }, 0
  for _ in next, given do
    count = count + 1
  end
  for i = 1, count do
    list.steps[i] = steps.read(given[i], ("%s: step %d"):format(what, i), (depth or 0) + 1)
  end
  return list
end

---@param value any
---@param what string
---@param origin? alula.Origin
---@return number|alula.Vec3
local function number_or_vector(value, what, origin)
  return check.value(value, type(value) == "number" and "number" or "vector", what, origin)
end

---@param holder any
---@param key any
---@param options any
---@return table
local function new_ease(holder, key, options)
  if type(holder) ~= "function" and type(holder) ~= "table" then
    check.fail(
      "sequence.ease: its first argument must be a table of state, or a function that gives one"
    )
  end
  check.value(key, "string", "sequence.ease: the key")
  options = check.options(options, EASE, "sequence.ease")
  local to = number_or_vector(options.to, "sequence.ease: to")
  local wanted = type(to) == "number" and "number" or "vector"
  local from = options.from and check.value(options.from, wanted, "sequence.ease: from")
  local length, origin = ticks_in(options.seconds), check.caller()
  ---@param progress alula.Progress
  ---@param run alula.SequenceRun
  ---@param ticks integer
  ---@return boolean
  local function advance(progress, run, ticks)
    local target = type(holder) == "function" and holder(run.data) or holder
    check.value(target, "table", "sequence.ease: what the function gives", origin)
    if type(progress.from) ~= type(to) then
      progress.from = from or check.value(target[key], wanted, "sequence.ease: " .. key, origin)
    end
    local is_done = run.skipping or ticks >= length
    local share = is_done and 1 or ease.at(options.curve, ticks / length)
    target[key] = progress.from * (1 - share) + to * share
    return is_done
  end
  return handle_of { kind = "ease", label = "ease " .. key, advance = advance }
end

---@param target any
---@param alpha number
---@param origin? alula.Origin
---@return alula.Vec3?
local function place_of(target, alpha, origin)
  local class = getmetatable(target)
  if target == nil or class == "object" and target.removed then return end
  if class == "body" or class == "object" then return (target:pose(alpha)) end
  return check.value(
    target,
    "vector",
    "sequence.camera: look_at, unless a body or an object,",
    origin
  )
end

---@param options any
---@return table
local function new_camera(options)
  options = check.options(options, CAMERA, "sequence.camera")
  local path, look_at, origin = options.along, options.look_at, check.caller()
  if getmetatable(path) ~= "spline" then
    path = spline.new(check.value(path, "table", "sequence.camera: along, unless a spline,"))
  end
  if type(look_at) ~= "function" then place_of(look_at, 1) end
  local length = math.max(1, ticks_in(options.seconds))
  ---@param run alula.SequenceRun
  ---@param ticks number
  ---@param alpha number
  ---@return table
  local function show(_, run, ticks, alpha)
    local position, forward = path:at(path.length * ease.at(options.curve, ticks / length))
    local target = look_at
    if type(look_at) == "function" then target = look_at(run.data) end
    target = place_of(target, alpha, origin)
    if target and target ~= position then forward = (target - position):normalized() end
    return { position = position, forward = forward, up = vec3(0, 1, 0), fov = options.fov }
  end
  return handle_of {
    kind = "camera",
    label = "camera",
    advance = lasting(options.seconds),
    view = show,
  }
end

---@param api table gains the functions that make steps
---@param sim alula.Simulation
---@param pack alula.Pack
function steps.add_to(api, sim, pack)
  api.ease, api.camera = new_ease, new_camera

  function api.wait(seconds)
    check.options({ seconds = seconds }, WAIT, "sequence.wait")
    return handle_of { kind = "wait", label = "wait " .. seconds, advance = lasting(seconds) }
  end

  function api.wait_until(condition)
    check.value(condition, "function", "sequence.wait_until: the condition")
    ---@param run alula.SequenceRun
    ---@return boolean
    local function advance(_, run)
      return run.skipping or not not condition(run.data)
    end
    return handle_of { kind = "wait_until", label = "wait_until", advance = advance }
  end

  function api.say(words, options)
    check.value(words, "string", "sequence.say: the text")
    options = check.options(options, SAY, "sequence.say")
    ---@param key string?
    ---@return string?
    local function translate(key)
      return key and sim.drawing and text.fill(sim, pack, text.find(sim, pack, key) or key) or key
    end
    return handle_of {
      kind = "say",
      label = "say " .. words,
      advance = lasting(options.seconds or 3),
      line = function()
        return { text = translate(words), speaker = translate(options.speaker) }
      end,
    }
  end

  function api.together(branches)
    local list =
      steps.read(check.value(branches, "table", "sequence.together's list"), "sequence.together")
    return handle_of { kind = "together", label = "together", steps = list.steps or { list } }
  end

  function api.times(count, body)
    if check.value(count, "number", "sequence.times: the count") > MOST_TIMES or count < 0 then
      check.fail("sequence.times: the count must be from 0 to %d, not %s", MOST_TIMES, count)
    end
    local inner = { steps.read(body, "sequence.times") }
    return handle_of { kind = "times", label = "times", count = count, steps = inner }
  end
end

return steps
