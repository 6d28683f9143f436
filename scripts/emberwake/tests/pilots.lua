-- The pilots by which a level's difficulty is measured. Each uses a player's actions alone.
local autopilot = require "tests.autopilot"
local dragon = require "dragon"
local guide = require "guide"
local level = require "alula.level"
local noise = require "alula.noise"
local pilot = require "tests.pilot"
local vec3 = require "alula.vec3"

local pilots = {}

local DELAY_TICKS, SHAKE, GENTLENESS, SECONDS_BETWEEN_PRESSES = 30, 0.22, 0.45, 0.5
local TOGGLES = { "hover", "cruise", "land", "lock", "next", "formation" }

---Takes the quick lines, and flies low.
function pilots.expert()
  return pilot.paced(function()
    return autopilot.decide(true)
  end)
end

---Keeps to the safe lines, and makes no mistakes.
function pilots.steady()
  return pilot.paced(autopilot.decide)
end

---Keeps to the safe lines. Its hands are a quarter of a second behind its eyes, and they shake.
function pilots.novice(seed)
  local decide, queue, pressed = pilot.paced(autopilot.decide), {}, {}
  local tremor = noise.new { seed = seed or 0, frequency = 1.3 }
  return function(seconds)
    local wish = {}
    for name, value in pairs(decide(seconds)) do
      wish[name] = value
    end
    -- It knows that it has pressed a key, even before it sees the result.
    local toggles = { wish.use and not dragon.target and "use" or nil }
    for _, name in ipairs(TOGGLES) do
      toggles[#toggles + 1] = wish[name] and name or nil
    end
    for _, name in ipairs(toggles) do
      wish[name] = seconds - (pressed[name] or -1) > SECONDS_BETWEEN_PRESSES
      pressed[name] = wish[name] and seconds or pressed[name]
    end
    local is_steering = not (
      dragon.on_foot
      or dragon.side_on
      or dragon.target
      or dragon.body.riding
    )
    for axis, name in ipairs { "turn", "pitch", "aim_left", "aim_up" } do
      if wish[name] and (is_steering or axis > 2) then
        local is_aim = axis > 2
        wish[name] = wish[name] * GENTLENESS * (is_aim and 0.5 or 1)
          + SHAKE * (is_aim and 0.1 or 1) * tremor:at(seconds, 10 * axis)
      end
    end
    -- A jump is timed by a practised guess, and not by reaction.
    local jumps = dragon.on_foot and wish.flap
    wish.flap = not jumps and wish.flap
    table.insert(queue, wish)
    local actions = queue[DELAY_TICKS + 1] and table.remove(queue, 1) or {}
    actions.flap = actions.flap or jumps
    return actions
  end
end

---Flies down the Descent, low, and round whatever stands in the way.
function pilots.descender(stream)
  return pilot.paced(function()
    local at, step = dragon.body.position, stream.state.step
    local way = stream.canyon:at(step + 1) - stream.canyon:at(step)
    local ahead = stream.canyon:at(
      step + (at - stream.canyon:at(step)):dot(way) / way:dot(way) + 0.6
    ) - { 0, 6, 0 }
    local right = way:cross({ 0, 1, 0 }):normalized()
    for _, aside in ipairs { 0, 8, -8, 16, -16, 24, -24 } do
      if not level.world:sweep(at, ahead + right * aside, 2.5) then
        return pilot.fly(ahead + right * aside)
      end
    end
    return pilot.fly(ahead + { 0, 12, 0 })
  end)
end

---Leaves the Hearth's island, and skims the sea round it.
function pilots.tourist()
  return pilot.paced(function()
    local at = dragon.body.position
    local yaw, out = at:angles(), math.sqrt(at.x ^ 2 + at.z ^ 2)
    if out < 1100 then return pilot.fly(vec3(0, 40, -1300)) end
    return pilot.fly(vec3.heading(yaw + 0.1) * 1230 + { 0, 5, 0 })
  end)
end

---Holds flap, and points at the marker.
function pilots.flapper()
  return function()
    local guidance = guide.current()
    local actions = guidance and pilot.toward(guidance.point) or {}
    if guidance and dragon.side_on then actions = pilot.fly(guidance.point) end
    actions.flap = true
    return actions
  end
end

return pilots
