-- All of piloting in one call: actions, players, one way of flying, cameras, and a model to draw.
local flight = require "alula.flight"
local graphics = require "alula.graphics"
local input = require "alula.input"
local level = require "alula.level"
local model = require "alula.model"
local new_modes = require "modes"
local new_players = require "players"
local new_steering = require "steering"
local new_views = require "views"
local stick = require "stick"

---@class kit.CraftOptions: kit.PlayersOptions
---@field flies? "aerobatic"|"glide"|"cruise"|"hover" "aerobatic"
---@field handling? table that mode's options, any of which may be a tunable
---@field camera? table the chase view's rig options
---@field seat? alula.Vector the pilot's eyes, in the craft's frame
---@field model? string "assets/models/plane.glb"
---@field draw? fun(player: kit.Player, position: alula.Vec3, rotation: alula.Quat) draws a player in its own way
---@field goals? fun(player: kit.Player): alula.PilotGoals what each computer pilot is after
---@field adjust? fun(player: kit.Player, input: alula.FlightInput) may change the input of each tick

local ACTIONS = {
  { "turn", keys = { "a", "-d", "left", "-right" }, pad = "-leftx", joystick = "-axis1" },
  { "pitch", keys = { "s", "-w", "down", "-up" }, pad = "lefty", joystick = "axis2" },
  { "roll", keys = { "q", "-e" }, pad = "-rightx", joystick = "-axis4" },
  {
    "throttle",
    keys = { "left shift", "-left ctrl" },
    pad = { "righttrigger", "-lefttrigger" },
    joystick = "-axis3",
  },
  { "aim_left", mouse = "-x" },
  { "aim_up", mouse = "-y" },
  { "view", keys = "v", pad = "y", joystick = "button4" },
  { "retry", keys = "backspace", pad = "back" },
}

local AEROBATIC = {
  turn_rate = 0.95,
  speed = 50,
  min_speed = 30,
  max_speed = 72,
  response = 0.9,
  pitch_rate = 1.5,
  yaw_rate = 0.9,
  roll_rate = 3.6,
  steer_response = 9,
  level_response = 2,
  margin = 0.5,
}

local WINGS = { turn_rate = 1.2, steer_response = 9, max_pitch = 1.35, margin = 0.5 }
local HANDLING = { aerobatic = AEROBATIC, glide = WINGS, cruise = WINGS, hover = { turn_rate = 2 } }

local CHASE = { view = "chase", shoulder = 0, boom = 13, height = 3, lag = 0.2, fov_gain = 0.2 }

local COLORS = { "#ffffff", "#ffd27a", "#9fd8ff", "#b6f09c", "#ff9fb4", "#d0b4ff" }

---@param defaults table
---@param given? table
---@return table
local function over(defaults, given)
  local all = {}
  for _, source in ipairs { defaults, given } do
    for key, value in pairs(source) do
      all[key] = value
    end
  end
  return all
end

local GHOSTLY = graphics.material { color = "#9fe8ff70", glow = 0.6 }

---@param game alula.game
---@param options? kit.CraftOptions
---@return kit.Craft
return function(game, options)
  options = options or {}
  for _, action in ipairs(ACTIONS) do
    local controls = over(action)
    controls[1] = nil
    game.define("action", action[1], controls)
  end

  local flies = options.flies or "aerobatic"
  if not HANDLING[flies] then
    error('a craft flies "aerobatic", "glide", "cruise" or "hover", not ' .. tostring(flies), 2)
  end
  local handling = game.tuned(function(values)
    local rates = over(values)
    if flies == "aerobatic" then values.turn_rate = nil end
    return { mode = flight[flies](values), rates = rates }
  end, over(HANDLING[flies], options.handling))

  local players, steering = new_players(game, options), new_steering(game)
  local views = new_views(game, players, over(CHASE, options.camera))

  ---@class kit.Craft
  ---@field goals? fun(player: kit.Player): alula.PilotGoals
  local craft = { players = players, steering = steering, views = views, goals = options.goals }
  local name = options.model or "assets/models/plane.glb"
  name = (name:find ":" or name:find "^assets/") and name or game.id .. ":" .. name
  local look = model.load(name, { placeholder = true }) --[[@as alula.Model]]

  ---@param player kit.Player
  ---@param position alula.Vec3
  ---@param rotation alula.Quat
  local function draw_model(player, position, rotation)
    local color = COLORS[(player.number - 1) % #COLORS + 1]
    look:draw { position = position, rotation = rotation, color = color }
  end

  ---@param pose alula.GhostPose
  function craft.draw_ghost(pose)
    look:draw { position = pose.position, rotation = pose.rotation, material = GHOSTLY }
  end

  ---@param player kit.Player
  ---@param dt number
  ---@return alula.FlightInput
  local function wish_of(player, dt)
    local mode, rates = handling.value.mode, handling.value.rates
    if player.pilot then
      local goals = craft.goals and craft.goals(player)
      local wish, miss = player.pilot:steer(player.body, mode, goals, dt, level.world)
      player.miss = miss
      return wish
    end
    local hands = input.player(player.number)
    local wish = { roll = hands.value "roll", throttle = hands.value "throttle" }
    wish.yaw, wish.pitch = steering.steer(player, rates.turn_rate, dt)
    wish.flap, wish.brake = wish.throttle, -wish.throttle
    wish.forward, wish.right, wish.up = -wish.pitch, -wish.roll, wish.throttle
    if flies == "aerobatic" then stick(player.body, wish, rates) end
    return wish
  end

  ---@param body alula.Body
  ---@param dt number
  ---@return alula.FlightReport
  local function fly(body, dt)
    local player = assert(players.of(body))
    local wish = wish_of(player, dt)
    if options.adjust then options.adjust(player, wish) end
    player.throttle = wish.throttle or 0
    return level.move(body, handling.value.mode, wish, dt)
  end

  local modes = new_modes(game, players, { first = "fly", fallback = fly, views = { "chase" } })
  game.define("mode", "fly", { title = "mode.fly", fly = fly })

  local chase = views.new {}
  local cockpit = views.new { view = "cockpit", seat = options.seat or { 0, 0.9, 0.3 } }

  ---@param player kit.Player
  ---@param dt number
  local function follow(player, dt)
    local body = player.body
    local turns = flies == "aerobatic" and not views.reduced_motion.value or player.in_cockpit
    player.rig:set((player.in_cockpit and cockpit or chase).value)
    player.rig:step({
      anchor = body.position,
      velocity = body.velocity,
      forward = body.forward,
      rotation = turns and body.rotation or nil,
    }, dt, level.world)
  end

  game.on("joined", function(who)
    follow(assert(players.of(who.player)), 0)
  end)

  game.on("tick", function(dt)
    for place, player in ipairs(players.all()) do
      local report = not player.is_held and modes.fly(player, dt)
      if report and report.hit then
        local bump = { player = player.number, impact = report.impact, collider = report.collider }
        bump.position = report.point
        game.emit("bumped", bump)
      end
      if players.is_person(player) and input.player(player.number).pressed "view" then
        player.in_cockpit = not player.in_cockpit
      end
      -- Only the first four can have a view of the screen.
      if place <= 4 then follow(player, dt) end
    end
  end)

  game.on("draw", function(alpha)
    for _, player in ipairs(players.all()) do
      local position, rotation = player.body:pose(player.is_held and 1 or alpha)
      local draw = options.draw or draw_model
      draw(player, position, rotation)
      if player == players.shown() then
        graphics.ground_shadow { position = position, radius = 3 }
      end
    end
  end)

  return craft
end
