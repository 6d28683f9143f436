-- Puts figures on how a flight mode feels, by flying a spare body through set manoeuvres.
local flight = require "alula.flight"
local physics = require "alula.physics"

local DT, DIVE = 1 / 120, -math.pi / 4

---@class alula.Feel
---@field top_speed number
---@field seconds_to_top number to 95% of it, from rest; a glider dives at 45°
---@field turn_speed number at which the turn is flown
---@field turn_radius? number
---@field seconds_to_turn? number to 90% of the full rate
---@field stopping_distance? number from top speed, to within 5% of the least speed
---@field least_speed number
---@field stall_loss? number metres, from the top of a stall until it is level again
---@field loop_radius? number of an aerobatic mode, as is the next
---@field seconds_to_roll? number right round
---@field curve number[] acceleration, at pitches from −90° to 90°

---@param mode alula.Mode
---@param start alula.BodyOptions
---@param input alula.FlightInput|fun(body: alula.Body): alula.FlightInput
---@param seconds number
---@param measure fun(body: alula.Body): number
---@return number[] measures one for each tick
local function fly(mode, start, input, seconds, measure)
  local body, measures, world = flight.body(start), {}, nil
  if mode.kind == "walk" then
    world = physics.world()
    world:add { shape = "box", size = { 8000, 2, 8000 }, position = { 0, -1 - body.radius, 0 } }
  end
  for tick = 1, math.max(1, seconds / DT) do
    body:step(mode, type(input) == "function" and input(body) or input --[[@as table]], DT, world)
    measures[tick] = measure(body)
  end
  return measures
end

---@param body alula.Body
---@return number
local function speed_of(body)
  return body.speed
end

---@param values number[]
---@param from number
---@param share number
---@return integer ticks until they have gone that share of the way to their last
local function ticks_until(values, from, share)
  for tick, value in ipairs(values) do
    if math.abs(value - from) >= share * math.abs(values[#values] - from) then return tick end
  end
  return #values
end

---@param feel alula.Feel
---@param mode alula.Mode
local function measure_turn(feel, mode)
  local yaw = 0
  local rates = fly(mode, { speed = feel.turn_speed }, { yaw = 1, forward = 1 }, 4, function(body)
    local turned = (body.yaw - yaw + math.pi) % (2 * math.pi) - math.pi
    yaw = body.yaw
    return math.abs(turned) / DT
  end)
  if rates[#rates] < 1e-6 then return end
  feel.turn_radius, feel.seconds_to_turn =
    feel.turn_speed / rates[#rates], ticks_until(rates, 0, 0.9) * DT
end

---@param mode alula.Mode
---@param speed number
---@param input alula.FlightInput
---@param axis "forward"|"up"
---@return number? seconds until that axis of the body has gone right round
---@return number metres flown by then
---@return number[] rates radians a second, in each tick
local function go_round(mode, speed, input, axis)
  local last, angle, seconds, metres = flight.body({})[axis], 0, 0, 0
  local rates = fly(mode, { speed = speed }, input, 30, function(body)
    local turned = 2 * math.asin(math.min(1, last:distance(body[axis]) / 2))
    if angle < 2 * math.pi then
      angle, seconds, metres = angle + turned, seconds + DT, metres + body.speed * DT
    end
    last = body[axis]
    return turned / DT
  end)
  return angle >= 2 * math.pi and seconds or nil, metres, rates
end

---Such a craft turns by rolling and pulling back, and its three angles jump as it passes the vertical.
---@param feel alula.Feel
---@param mode alula.Mode
local function measure_stunts(feel, mode)
  local looped, metres, rates =
    go_round(mode, feel.top_speed, { pitch = 1, throttle = 1 }, "forward")
  feel.loop_radius = looped and metres / (2 * math.pi)
  feel.seconds_to_turn = ticks_until({ unpack(rates, 1, 2 / DT) }, 0, 0.9) * DT
  feel.seconds_to_roll = go_round(mode, feel.top_speed, { roll = 1, throttle = 1 }, "up")
end

---@param feel alula.Feel
---@param mode alula.Mode
local function measure_stop(feel, mode)
  local speeds = fly(mode, { speed = feel.top_speed }, { brake = 1, throttle = -1 }, 8, speed_of)
  feel.least_speed = speeds[#speeds]
  if feel.least_speed > 0.95 * feel.top_speed then return end
  feel.stopping_distance = 0
  for tick = 1, ticks_until(speeds, feel.top_speed, 0.95) do
    feel.stopping_distance = feel.stopping_distance + speeds[tick] * DT
  end
end

---@param mode alula.Mode
---@return number? metres
local function measure_stall(mode)
  local phase, top, lowest = "climbing", -math.huge, nil
  fly(
    mode,
    { speed = 12, pitch = 1.2 },
    function()
      return { pitch = phase == "falling" and 1 or 0 }
    end,
    20,
    function(body)
      if phase == "climbing" then top = math.max(top, body.position.y) end
      if phase == "climbing" and body.stalled then phase = "stalled" end
      if phase == "stalled" and not body.stalled then phase = "falling" end
      if phase == "stalled" then top = math.max(top, body.position.y) end
      if phase == "falling" and body.pitch >= 0 then
        phase, lowest = "level", body.position.y
      end
      return 0
    end
  )
  return lowest and top - lowest
end

---@param mode alula.Mode
---@return alula.Feel
return function(mode)
  local glides = mode.kind == "glide"
  local speeds = fly(
    mode,
    { pitch = glides and DIVE or 0, speed = 0 },
    { forward = 1, throttle = 1 },
    20,
    function(body)
      if glides then body:set { pitch = DIVE } end
      return body.speed
    end
  )
  local top = speeds[#speeds]
  local feel = {
    top_speed = top,
    seconds_to_top = ticks_until(speeds, 0, 0.95) * DT,
    least_speed = top,
    curve = {},
  }
  feel.turn_speed = glides and top / 2 or top
  if mode.kind == "aerobatic" then
    measure_stunts(feel, mode)
  else
    measure_turn(feel, mode)
  end
  measure_stop(feel, mode)
  if not glides then return feel end

  feel.stall_loss = measure_stall(mode)
  for degrees = -90, 90, 5 do
    local start = { speed = feel.turn_speed, pitch = degrees / 180 * math.pi }
    table.insert(feel.curve, (fly(mode, start, {}, DT, speed_of)[1] - feel.turn_speed) / DT)
  end
  return feel
end
