-- A flock for each way of following, which is scattered, collected, sent and recalled.
local coverage = require "coverage"
local flock = require "alula.flock"
local game = require "alula.game"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

game.define("formation", "spiral", function(rank, count)
  return math.cos(rank * 2.4) * rank ^ 0.5, math.sin(rank * 2.4) * rank ^ 0.5, rank / count * 9
end)
game.define(
  "motion",
  "buzz",
  { jitter = { 0.3, 0.2, 0.1 }, sway = { 1, 0.5, 0.2 }, sway_speed = { 1, 2, 3 } }
)
game.define("motion", "scripted", function(time, index, speed)
  return math.sin(time + index), time * speed % 0.7, 0
end)

local MOTIONS = { "none", "buzz", "scripted" }
local OPTIONS = {
  { follow = "lerp", carry = 0.4, noise_growth = 0.02 },
  { follow = "snap", noise_at = "slot" },
  { follow = "seek", seed = 7 },
}

game.define("kind", "flocks", {
  start = function(scene)
    for i, options in ipairs(OPTIONS) do
      scene.state[i] = flock.new(options)
      scene.state[i]:set { formation = "spiral" }
      -- Not a whole number of the blocks that are stepped together.
      for n = 1, 61 do
        scene.state[i]:add { position = vec3.heading(n) * 5, motion = MOTIONS[n % 3 + 1] }
      end
    end
  end,
  tick = function(scene, dt)
    local time, tick = game.time, game.ticks
    local position = vec3.heading(time, math.sin(time) / 2) * 20
    for _, followers in ipairs(scene.state) do
      if tick == 100 then followers:scatter { count = 25, wait = 0.5 } end
      if tick == 300 then followers:send { to = { 30, 9, 0 }, count = 20 } end
      if tick == 400 then followers:recall() end
      if tick == 450 then followers:remove(followers:ids()[3]) end
      coverage.note("caught", followers:collect(position, 40) > 0)
      coverage.note("loose", followers:count("loose") > 0)
      coverage.note("sent", followers:count("sent") > 0)
      followers:step({ position = position, rotation = quat.angles(time, 0.3, time / 3) }, dt)
    end
    scene.state.near = scene.state[1]:near(position, 9)
    coverage.require_by(600, "caught loose sent")
  end,
})
