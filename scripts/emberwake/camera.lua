-- Each mode names a view, and the rig eases from one to the next.
local controls = require "controls"
local course = require "course"
local dragon = require "dragon"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local new_views = require "kit_piloting:views"
local players = require "players"
local vec3 = require "alula.vec3"

local camera = {}

local shoulder = game.tunable("shoulder", 3, { min = 0, max = 6, unit = "m" })
local ride_lean = game.tunable("ride_lean", 2.2, { min = 0, max = 8, unit = "m" })

local COMMON = {
  fov_gain = game.tunable("fov_gain", 0.3, { min = 0, max = 0.8, unit = "rad" }),
  fov_speed = game.tunable("fov_speed", 70, { min = 10, max = 300, unit = "m/s" }),
  lag = game.tunable("camera_lag", 0.24, { min = 0.02, max = 1, unit = "s" }),
  pitch_follow = game.tunable("camera_pitch_follow", 0.8, { min = 0, max = 1 }),
  blend_response = game.tunable("camera_blend", 4.5, { min = 1, max = 20, unit = "/s" }),
  lock_response = game.tunable("camera_lock_rate", 8, { min = 2, max = 20, unit = "/s" }),
  aim = game.tunable("camera_aim", "exact", { choices = { "exact", "shortcut" } }),
  -- Only some views set these, so the others must put them back.
  shoulder = 0,
  look_ahead = 0,
  roll_follow = 0,
}

local views = new_views(game, players, COMMON)
local view = views.new
camera.reduced_motion = views.reduced_motion

local resting_tilt = game.tunable("camera_tilt", -0.15, { min = -0.8, max = 0.3, unit = "rad" })

local VIEWS = {
  chase = view {
    view = "chase",
    boom = game.tunable("chase_boom", 7.5, { min = 2, max = 30, unit = "m" }),
    height = game.tunable("chase_height", 1.5, { min = 0, max = 8, unit = "m" }),
    look_ahead = game.tunable("chase_look_ahead", 0.1, { min = 0, max = 0.5, unit = "s" }),
    roll_follow = game.tunable("camera_roll", 0.12, { min = 0, max = 1 }),
    tilt = resting_tilt,
  },
  shoulder = view {
    view = "free",
    boom = game.tunable("shoulder_boom", 9, { min = 1, max = 20, unit = "m" }),
    height = game.tunable("shoulder_height", 2.8, { min = 0, max = 5, unit = "m" }),
    shoulder = shoulder,
    tilt = resting_tilt,
  },
  walking = view {
    view = "free",
    boom = game.tunable("walk_boom", 8, { min = 2, max = 20, unit = "m" }),
    height = game.tunable("walk_height", 1.8, { min = 0, max = 5, unit = "m" }),
    tilt = resting_tilt,
  },
  side = view {
    view = "side",
    boom = game.tunable("side_boom", 38, { min = 5, max = 100, unit = "m" }),
    look_ahead = game.tunable("side_look_ahead", 0.28, { min = 0, max = 1, unit = "s" }),
    height = 0,
    tilt = -0.06,
    fov_gain = 0,
  },
  side_close = view {
    view = "side",
    boom = game.tunable("side_walk_boom", 19, { min = 5, max = 100, unit = "m" }),
    look_ahead = 0.4,
    height = 2.5,
    tilt = -0.12,
  },
  -- Riding a runestone: from further out its outline shows, and corners do not jerk the view.
  tracing = view {
    view = "chase",
    boom = 26,
    height = 0,
    tilt = -0.55,
    lag = 0.3,
    blend_response = 3,
  },
  finished = view { view = "free", boom = 14, height = 2, tilt = -0.2, blend_response = 0.7 },
}

-- At a level's end the view sways, in radians. A whole circle would pass behind the beacon.
local SWAY, SWAY_RATE, SETTLING_RATE, TRACING_LEAN = 0.25, 0.3, 1.5, 14

---@type {side: number, swayed: number, final_yaw: number?}
local state = game.level_state("camera", { side = 1, swayed = 0 })

---The way to face at a level's end: over the dragon toward its beacon, or as near to that as leaves
---the boom clear throughout the sway.
---@param options {height: number, tilt: number, boom: number}
---@return number yaw
local function clearest_yaw(options)
  local at, home = dragon.body.position, dragon.on_foot and dragon.home
  local wanted = home and not home.removed and (home.position - at):angles() or dragon.rig.yaw
  local from, best, most = at + { 0, options.height, 0 }, wanted, -math.huge
  for step = -15, 15 do
    local yaw, room = wanted + step * 0.2, 1
    for sway = -SWAY, SWAY, SWAY do
      local hit =
        level.world:sweep(from, from - vec3.heading(yaw + sway, options.tilt) * options.boom, 0.7)
      room = math.min(room, hit and hit.fraction or 1)
    end
    local score = room - 0.01 * math.abs(step)
    if score > most then
      best, most = yaw, score
    end
  end
  return best
end

---@param dt number
local function follow(dt)
  local body, rig = dragon.body, dragon.rig
  local options = (VIEWS[game.lookup("mode", dragon.mode).view] or VIEWS.chase).value
  local ridden = body.riding and not dragon.side_on and level.owner(body.riding.collider)
  local tracing = ridden and ridden.kind == "emberwake:runestone"
  if tracing then options = VIEWS.tracing.value end
  if course.state.outcome then
    options = VIEWS.finished.value
    state.final_yaw = state.final_yaw or clearest_yaw(options)
    if not camera.reduced_motion.value then state.swayed = state.swayed + SWAY_RATE * dt end
    local turn = controls.turn_between(rig.yaw, state.final_yaw + SWAY * math.sin(state.swayed))
    rig:look(turn * SETTLING_RATE * dt, (options.tilt - rig.pitch) * dt)
  end
  rig:set(options)
  -- Beside a wall the camera leans out, to see round it.
  local riding = not dragon.side_on and body.riding
  local lean = riding and riding.normal:dot(rig.forward:cross(rig.up)) or 0
  lean = lean * (tracing and TRACING_LEAN or ride_lean.value)
  rig:set { shoulder = options.shoulder * state.side + lean }
  if options.view == "side" and dragon.side_on then
    rig:set { side_yaw = dragon.side_on.parts.view_yaw }
  end

  if options.view == "free" and not dragon.holds_view then rig:look(controls.look(dragon, dt)) end
  if input.pressed "recenter" then rig:recenter() end
  rig:step({
    anchor = body.position,
    target = dragon.target and dragon.target.position,
    velocity = body.velocity,
    forward = body.forward,
    roll = body.roll,
  }, dt, level.world)
end

game.on("tick", function(dt)
  if not dragon.body then return end
  if input.pressed "shoulder" then state.side = -state.side end
  follow(dt)
end)

-- A frame can be drawn before the level's first tick. That tick still begins with a cut.
game.on("level_start", function()
  if not dragon.body then return end
  follow(0)
  dragon.rig:reset()
end)

return camera
