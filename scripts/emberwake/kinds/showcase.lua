-- A few followers behind a leader that swings to and fro, to compare motions and ways of following.
local dragon = require "dragon"
local flock = require "alula.flock"
local game = require "alula.game"
local graphics = require "alula.graphics"
local signs = require "kinds.signs"

local MOTIONS = {}
for motion in ("none buzz buzz_x sway bob spiral"):gmatch "%S+" do
  MOTIONS[motion] = "motion." .. motion
end

local FOLLOWERS, SPACING = 5, 1.5

-- Further off than this nobody can see it, so it rests.
local WATCHED_WITHIN = 150

---@param display alula.Object
---@return boolean
local function is_watched(display)
  return dragon.body ~= nil and dragon.body.position:distance(display.position) < WATCHED_WITHIN
end

game.define("kind", "showcase", {
  options = { motion = "none", follow = "lerp", swing = 0 },
  optional = { label = "string" },
  state = { time = 0 },
  build = function(options)
    game.lookup("motion", options.motion)
    flock.new { follow = options.follow }
    return {}
  end,
  start = function(display)
    display.state.flock = flock.new()
    for i = 1, FOLLOWERS do
      display.state.flock:add { position = display.position, slot = { 0, SPACING * i, 0 } }
    end
  end,
  tick = function(display, dt)
    if not is_watched(display) then return end
    local state, options = display.state, display.options
    if state.motion ~= options.motion or state.follow ~= options.follow then
      state.motion, state.follow = options.motion, options.follow
      state.flock:set { follow = options.follow, rate = 3, turn_rate = 3 }
      for id = 1, FOLLOWERS do
        state.flock:change(id, { motion = options.motion })
      end
    end
    state.time = state.time + dt
    local swing =
      { math.sin(1.3 * state.time) * options.swing, 0, math.sin(2.6 * state.time) * options.swing }
    state.leader = display.position + display.rotation:rotate(swing)
    state.flock:step({ position = state.leader, rotation = display.rotation }, dt)
  end,
  draw = function(display, alpha)
    if not display.state.leader or not is_watched(display) then return end
    graphics.sprite { position = display.state.leader, size = 0.9, color = "#9fd8ff", glow = 2 }
    graphics.flock(display.state.flock, { alpha = alpha, size = 0.7, color = "#ffb25e", glow = 3 })
    local above = display.position + { 0, SPACING * (FOLLOWERS + 1.4), 0 }
    signs.draw(
      display.options.label or MOTIONS[display.options.motion] or display.options.motion,
      above,
      65,
      15
    )
  end,
})
