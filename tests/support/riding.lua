-- What the specs of wall riding share. Bodies fly at 20 m/s, with a clearance and fillet of 1 m.
local flight = require "alula.flight"
local flying = require "support.flying"
local shapes = require "support.shapes"

local riding = { SPEED = 20 }

function riding.mode(kind, options)
  options = shapes.with({ walls = "ride" }, options or {})
  -- With no mass, a glider keeps its speed in loops and spirals too.
  if kind == "glide" and not options.mass then options.mass = 0 end
  return flight[kind](options)
end

function riding.tower(scene, x, radius, height)
  return scene:add {
    shape = "cylinder",
    position = { x, 0, 0 },
    radius = radius,
    height = height or 40,
  }
end

-- Flies a body and sums up its ride. Each tick must cover the full speed, and at 120 Hz and above
-- must turn by under 15°.
function riding.fly(scene, body, mode, input, seconds, each)
  local ride, last = { joined = 0, left = 0, least_gap = math.huge }, body.forward
  scene:fly(body, mode, input, seconds, function(report, move, time)
    flying.near(body.speed, move:length() / scene.dt, 0.02 * body.speed)
    if scene.dt < 0.01 then flying.below(math.rad(15), flying.angle(last, move)) end
    last = move
    ride.joined = ride.joined + (report.joined and 1 or 0)
    ride.left = ride.left + (report.left and 1 or 0)
    local now = body.riding
    if now then ride.least_gap = math.min(ride.least_gap, now.gap) end
    if each then each(now, scene:place(body), time) end
  end)
  return ride
end

-- The same, for a flight that must join once and never leave.
function riding.hold(scene, body, mode, input, seconds, each)
  local was_riding = body.riding
  local ride = riding.fly(scene, body, mode, input, seconds, each)
  if ride.left > 0 or ride.joined ~= (was_riding and 0 or 1) then
    error(("joined %d times and left %d"):format(ride.joined, ride.left), 2)
  end
  return ride
end

-- Returns an `it` that runs its test in cruise and in glide, at each tick rate and place. The test
-- gets a scene, a function that makes its mode, and one that launches a body.
function riding.everywhere(it)
  local everywhere = flying.everywhere(it)
  return function(name, test)
    for _, kind in ipairs { "cruise", "glide" } do
      everywhere(("%s in %s"):format(name, kind), function(scene)
        local function mode(options)
          return riding.mode(kind, options)
        end
        local function launch(position, yaw, pitch)
          return scene:body { position = position, yaw = yaw, pitch = pitch, speed = riding.SPEED }
        end
        test(scene, mode, launch)
      end)
    end
  end
end

return riding
