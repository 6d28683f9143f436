-- Outlines, sections, sweeps, splines, easing and noise.
local ease = require "alula.ease"
local game = require "alula.game"
local level = require "alula.level"
local noise = require "alula.noise"
local path = require "alula.path"
local spline = require "alula.spline"
local vec3 = require "alula.vec3"

local JOINS = { "round", "miter", "bevel" }
-- stylua: ignore
local CURVES = { "smooth", "in_quad", "out_cubic", "in_out_sine", "in_expo", "out_back", "out_elastic", "out_bounce" }
local HILLS = noise.new { seed = 3, frequency = 0.1, octaves = 4, ridged = true }

local function anywhere()
  return vec3(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5) * 40
end

local function star()
  local ring = {}
  for i = 1, 9 do
    local point = vec3.heading(i * 0.69) * (2 + 8 * math.random())
    ring[2 * i - 1], ring[2 * i] = point.x, point.z
  end
  return { { ring } }
end

local function outlines()
  local a, b = star(), star()
  local grown = path.offset(a, 1.5, { join = JOINS[game.ticks % 3 + 1], fillet = 0.5 })
  local track = path.track(grown[1][1])
  return { grown, path.difference(a, b), { track:at(game.ticks) }, { track:nearest(3, 4) } }
end

local function queries(world)
  local plane = { origin = anywhere() / 4, normal = anywhere(), radius = 40 }
  local results = { { world:section(plane) }, world:tracks(plane) }
  for i = 1, 10 do
    results[i + 2] =
      { hit = world:sweep(anywhere(), anywhere(), i / 5), near = world:nearest(anywhere(), 9) }
  end
  return results
end

local function curves()
  local route, point = spline.new { anywhere(), anywhere(), anywhere(), anywhere() }, anywhere()
  local results = { { route:at(route.length / 3) }, { route:nearest(point) } }
  results.noise = { HILLS:at(point.x, point.y), HILLS:at(point:unpack()) }
  for _, curve in ipairs(CURVES) do
    results[curve] = ease.at(curve, math.random())
  end
  return results
end

game.define("kind", "shapes", {
  tick = function(scene)
    scene.state.results = { outlines(), queries(level.world), curves() }
  end,
})
