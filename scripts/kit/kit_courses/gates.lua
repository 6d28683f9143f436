-- The kind `gate`: a goal that is reached by flying through it.
local graphics = require "alula.graphics"
local model = require "alula.model"
local quat = require "alula.quat"

---@class kit.GatesOptions
---@field radius? number the default; 12
---@field model? string of radius 1, facing along Z; "assets/models/gate.glb"
---@field build? fun(options: table): table gives a gate's solid parts, with their `colliders`
---@field draw? fun(gate: alula.Object, alpha: number, is_next: boolean, since: number?)
---@field is_home? fun(): boolean whether a player returns to the last gate passed; by default, yes

local FACING_Z = quat.angles(0, math.pi / 2)

-- The opening reaches past the frame, so that a near miss counts.
local GENEROSITY = 1.45

---@param name string
---@return fun(gate: alula.Object, alpha: number, is_next: boolean, since: number?)
local function model_look(name)
  local hoop = model.load(name, { placeholder = true }) --[[@as alula.Model]]
  return function(gate, alpha, is_next, since)
    local position, rotation = gate:pose(alpha)
    local look = { position = position, rotation = rotation, scale = gate.options.radius }
    look.glow, look.color = is_next and 1.2 or 0, since and "#8a8f98" or nil
    hoop:draw(look)
    if since and since < 1 then
      local burst = { position = position, age = since, scatter = 2 * gate.options.radius }
      burst.color, burst.glow = "#ffd27a", 3
      graphics.particles(burst)
    end
  end
end

---@param game alula.game
---@param course kit.Course
---@param options? kit.GatesOptions
return function(game, course, options)
  options = options or {}
  local players, draw =
    course.players, options.draw or model_look(options.model or "assets/models/gate.glb")

  ---@type kit.Goal
  local GOAL = {
    label = "goal.gate",
    may_skip = function()
      return not course.is_timed()
    end,
  }

  game.define("kind", "gate", {
    options = { radius = options.radius or 12 },
    optional = { radius = "positive", hint = "string" },
    build = function(given)
      local opening = { shape = "cylinder", radius = GENEROSITY * given.radius, height = 1 }
      opening.rotation, opening.trigger = FACING_Z, true
      local parts = {}
      for key, value in pairs(options.build and options.build(given) or {}) do
        parts[key] = value
      end
      parts.goal, parts.colliders = GOAL, { unpack(parts.colliders or {}) }
      table.insert(parts.colliders, opening)
      return parts
    end,
    enter = function(gate, body)
      local player = players.of(body)
      if not (player and course.is_open(gate, player)) then return end
      game.emit("passed", { goal = gate, position = gate.position, player = player.number })
      course.reach(gate, player)
      if not options.is_home or options.is_home() then player.home = gate end
    end,
    draw = function(gate, alpha)
      local player = players.shown()
      draw(gate, alpha, gate == course.next(player), course.since(gate.id, player))
    end,
  })

  -- A gate that was not given a heading faces along the route.
  game.on("surveyed", function()
    local goals, previous = course.state.goals, players.start()
    for i, goal in ipairs(goals) do
      if previous and goal.parts.goal == GOAL and goal.options.rotation == quat() then
        local following = goals[i + 1] or course.laps() > 1 and goals[1] or goal
        local way_in = (goal.position - previous.position):normalized()
        local way_out = (following.position - goal.position):normalized()
        local rotation = quat.angles((way_in + way_out * 0.5):angles())
        if not goal.options.yaw and rotation ~= goal.rotation then
          goal:move { rotation = rotation }
        end
      end
      previous = goal
    end
  end)
end
