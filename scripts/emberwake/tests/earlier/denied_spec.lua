-- A pilot that will not use a level's verb plays until it meets the gale which needs it, and then
-- tries every other way in.
local autopilot = require "tests.autopilot"
local course = require "course"
local dragon = require "dragon"
local embers = require "embers"
local level = require "alula.level"
local pilot = require "tests.pilot"
local test = require "alula.test"
local vec3 = require "alula.vec3"

local GLIDE, CRUISE, HOVER = "emberwake:glide", "emberwake:cruise", "emberwake:hover"
local HIGHEST, LOWEST, SECONDS_OF_TRYING = 400, -110, 6

---@param seconds number
---@param decide fun(): table|false
---@return boolean stopped of its own accord
local function fly(seconds, decide)
  return test.fly(seconds, pilot.paced(decide)) < seconds - 0.01
end

---As fast as a mode goes.
---@param point alula.Vec3
---@param mode string
---@return table actions
local function rush(point, mode)
  if mode ~= HOVER then return pilot.change_to(mode) or pilot.fly(point) end
  local actions, rise = pilot.looking_at(point), point.y - dragon.body.position.y
  actions.pitch, actions.flap, actions.brake = -1, rise > 3, rise < -3
  return pilot.change_to(HOVER) or actions
end

---@param point alula.Vec3
---@param mode string
local function go_to(point, mode)
  local arrived = fly(45, function()
    return dragon.body.position:distance(point) > 25 and rush(point, mode)
  end)
  assert(arrived, ("it never reached %s, but %s"):format(point, dragon.body.position))
end

---A point on the dragon's side of a gale.
---@param gale alula.Object
---@param out number metres from its axis
---@param height number
---@return alula.Vec3
local function beside(gale, out, height)
  local yaw = (dragon.body.position - gale.position):angles()
  local point = gale.position + vec3.heading(yaw) * out
  return vec3(point.x, math.max(LOWEST, math.min(HIGHEST, height)), point.z)
end

---Goes on at a gale's eye for some seconds after meeting its wind, and must not get there.
---@param gale alula.Object
---@param decide fun(): table
local function fails(gale, decide)
  local met_at, nearest = nil, math.huge
  fly(40, function()
    met_at = met_at or dragon.gale > 0 and level.time
    nearest = math.min(nearest, dragon.body.position:distance(gale.position))
    return level.time < (met_at or math.huge) + SECONDS_OF_TRYING and decide()
  end)
  assert(met_at, "it never met the gale")
  assert(nearest > gale.options.eye + 20, "it got through, to " .. nearest)
end

---@param gale alula.Object
---@param mode string
local function charge(gale, mode)
  fails(gale, function()
    return rush(gale.position, mode)
  end)
end

---From high above, and then out of a dive from below.
---@param gale alula.Object
---@param mode string
local function dive_and_climb(gale, mode)
  local radius, y = gale.options.radius, gale.position.y
  go_to(beside(gale, radius + 40, y + radius + 60), mode)
  charge(gale, mode)
  go_to(beside(gale, radius + 90, y - radius), mode)
  charge(gale, mode)
end

---Changes mode as fast as it can, in case that should shake off the wind.
---@param gale alula.Object
---@param mode string
local function flit(gale, mode)
  fails(gale, function()
    return rush(gale.position, dragon.gale > 0 and level.time % 0.6 < 0.2 and HOVER or mode)
  end)
end

---Plays until the gale is close ahead.
---@param name string
---@param gale_number integer
---@param within number metres from its edge
---@return alula.Object gale
local function play_up_to(name, gale_number, within)
  test.start(name)
  local gale = level.all("gale")[gale_number]
  assert(fly(200, function()
    local near = dragon.body.position:distance(gale.position) < gale.options.radius + within
    return not near and autopilot.decide()
  end))
  return gale
end

---@param gale alula.Object
local function check_shut_out(gale)
  assert(course.allows(gale.options) and not course.state.outcome)
end

test.case("first_light is not finished without gliding", function()
  local gale = play_up_to("earlier/first_light", 1, 220)
  go_to(gale.options.way_in, CRUISE)
  fails(gale, function()
    return rush(level.all("jetstream")[2].options.to, CRUISE)
  end)
  charge(gale, HOVER)
  flit(gale, CRUISE)
  dive_and_climb(gale, CRUISE)
  check_shut_out(gale)
end)

test.case("orchard is not finished without gathering", function()
  test.start "earlier/orchard"
  local beacon = level.all("beacon")[1]
  go_to(vec3(330, 170, 700), GLIDE)
  go_to(beacon.position + { 0, 90, 0 }, GLIDE)
  local stood_at_the_hearth = 0
  fly(25, function()
    local at_hearth = dragon.body.grounded and dragon.body.position:distance(beacon.position) < 4
    stood_at_the_hearth = stood_at_the_hearth + (at_hearth and 1 or 0)
    return stood_at_the_hearth < 40 and autopilot.light(beacon)
  end)
  test.equal(stood_at_the_hearth, 40)
  test.equal({ embers.count(), #test.events "lit" }, { 0, 0 })
end)

test.case("ramparts is not finished without riding", function()
  local gale = play_up_to("earlier/ramparts", 1, 240)
  go_to(gale.options.way_in, GLIDE)
  charge(gale, GLIDE)
  charge(gale, HOVER)
  flit(gale, GLIDE)
  dive_and_climb(gale, GLIDE)
  check_shut_out(gale)
end)

test.case("pilgrims_road is not finished without walking", function()
  local gale = play_up_to("earlier/pilgrims_road", 1, 70)
  charge(gale, GLIDE)
  go_to(gale.position + { -110, 135, 0 }, GLIDE)
  charge(gale, GLIDE)
  go_to(gale.position + { -260, 40, 0 }, GLIDE)
  go_to(gale.position + { -200, -60, 0 }, GLIDE)
  charge(gale, GLIDE)
  fails(gale, function()
    return { hover = level.time % 1 < 0.1, cruise = level.time % 1 > 0.9, turn = -1 }
  end)
  check_shut_out(gale)
end)

test.case("broken_ring is not finished without shaping", function()
  local gale = play_up_to("earlier/broken_ring", 1, 150)
  local rode = false
  fails(gale, function()
    rode = rode or dragon.body.riding ~= nil
    if dragon.body.riding then return { flap = true } end
    return rush(rode and gale.position or gale.options.way_in, CRUISE)
  end)
  assert(rode, "it never rode the broken wall")
  charge(gale, HOVER)
  flit(gale, GLIDE)
  dive_and_climb(gale, GLIDE)
  test.equal(#test.events "grabbed", 0)
  check_shut_out(gale)
end)

test.case("last_beacon is not finished without locking on", function()
  local gale = play_up_to("earlier/last_beacon", 1, 260)
  local warden = level.find "first warden"
  go_to(warden.position + { 0, 0, -35 }, GLIDE)
  fly(5, function()
    local actions = pilot.change_to(HOVER) or pilot.looking_at(warden.position)
    actions.use = true
    return actions
  end)
  test.equal(warden.state.wounds, 0)
  charge(gale, GLIDE)
  charge(gale, HOVER)
  flit(gale, GLIDE)
  dive_and_climb(gale, GLIDE)
  check_shut_out(gale)
end)
