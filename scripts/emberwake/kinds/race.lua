-- Gates to fly in order, a clock, and the times that win medals.
local course = require "course"
local dragon = require "dragon"
local effects = require "art.effects"
local game = require "alula.game"
local graphics = require "alula.graphics"
local level = require "alula.level"
local player = require "player"
local quat = require "alula.quat"
local ring = require "art.gate"
local solid = require "kinds.solid"

local gate_thrust = game.tunable("gate_thrust", 14, { min = 0, max = 100, unit = "m/s²" })

local BOOST_SECONDS = 0.6
local FACING_Z = quat.angles(0, math.pi / 2)

local boost = game.state("boost", { until_time = 0 })

---@type emberwake.Goal
local GATE = {
  label = "goal.gate",
  may_skip = function()
    return not course.is_timed()
  end,
}

local build_gate = solid.remember(function(options)
  local parts = solid.of(ring(options), { surface = "slick" })
  -- It reaches past the stone, so that a near miss counts.
  local opening = { shape = "cylinder", radius = 1.45 * options.radius, height = 1, trigger = true }
  opening.rotation, parts.goal = FACING_Z, GATE
  table.insert(parts.colliders, opening)
  return parts
end)

game.define("kind", "gate", {
  options = { radius = 9 },
  optional = { radius = "positive", hint = "string" },
  build = build_gate,
  enter = function(gate, body)
    if body ~= dragon.body or not course.is_open(gate) then return end
    boost.until_time = game.time + BOOST_SECONDS
    game.emit("passed", { goal = gate, position = gate.position })
    course.reach(gate)
    if not level.all("beacon")[1] then dragon.home = gate end
  end,
  draw = function(gate, alpha)
    solid.draw(gate, alpha)
    local since, radius = course.since(gate.id), gate.options.radius
    if since then
      if since < 1 then effects.burst(gate.position, since, nil, radius / 3) end
    elseif gate == course.next() then
      effects.halo(gate.position, gate.rotation, radius * (0.9 + 0.04 * math.sin(5 * game.time)))
      -- The glow is for finding it. Near to, it would only fill the view.
      local far = math.min(1, gate.position:distance((graphics.ray(0, 0))) / (6 * radius) - 1)
      local color = { 1, 0.71, 0.31, 0.28 * far }
      if far > 0 then
        graphics.sprite { position = gate.position, size = 3.4 * radius, color = color }
      end
    end
  end,
})

-- A gate that was not given a heading faces along the route.
game.on("surveyed", function()
  local goals, previous = course.state.goals, level.all("start")[1]
  for i, goal in ipairs(goals) do
    if previous and goal.parts.goal == GATE and goal.options.rotation == quat() then
      local way_in = (goal.position - previous.position):normalized()
      local way_out = ((goals[i + 1] or goal).position - goal.position):normalized()
      local rotation = quat.angles((way_in + way_out * 0.5):angles())
      if not goal.options.yaw and rotation ~= goal.rotation then
        goal:move { rotation = rotation }
      end
    end
    previous = goal
  end
end)

game.on("tick", function()
  if game.time < boost.until_time then player.blow { thrust = gate_thrust.value } end
end)

game.define("kind", "timer", {
  optional = { limit = "positive" },
  tick = function(timer)
    if course.seconds() > (timer.options.limit or math.huge) then course.finish(true) end
  end,
})

game.define("kind", "medals", {
  required = { gold = "number", silver = "number", bronze = "number" },
  build = function(options)
    assert(
      options.gold <= options.silver and options.silver <= options.bronze,
      "medals are times in seconds, so gold must be the least and bronze the greatest"
    )
    return {}
  end,
})
