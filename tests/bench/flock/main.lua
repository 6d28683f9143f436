-- 100,000 followers with lerp, sway on three axes and jitter: alula.flock, called from Lua, beside
-- the same algebra over FFI arrays with the JIT on. Neither takes a sine for each follower.
package.path = "tests/?.lua;" .. package.path
local ffi = require "ffi"
local flock = require "alula.flock"
local measure = require "bench.measure"
local quat = require "alula.quat"
local vec3 = require "alula.vec3"

local COUNT, DT, RATE, STEPS, ROUNDS = 100000, 1 / 120, 6, 20, 9
local SWAY, SWAY_SPEED, JITTER, JITTER_RATE = { 0.6, 0.3, 0.2 }, { 2, 3, 5 }, 0.05, 8

local function slot_of(i)
  return i % 50 - 25, math.floor(i / 50) % 40 - 20, math.floor(i / 2000)
end

local function leader_at(time)
  return vec3(0, 100, -30 * time), quat.angles(0.3 * time, 0.1, 0.2)
end

local function ours(count)
  local embers, time = flock.new { rate = RATE, fade_in = 0 }, 0
  embers:motion("m", { sway = SWAY, sway_speed = SWAY_SPEED, jitter = { JITTER, JITTER, JITTER } })
  for i = 1, count do
    embers:add { position = vec3(), slot = { slot_of(i) }, motion = "m" }
  end
  return function()
    time = time + DT
    local position, rotation = leader_at(time)
    embers:step({ position = position, rotation = rotation }, DT)
  end, function(i)
    return embers:position(i)
  end
end

local bxor, rshift, band, tobit = bit.bxor, bit.rshift, bit.band, bit.tobit
local sin, cos = math.sin, math.cos

-- The multipliers are small enough for the products to stay exact in a double.
local function scramble(bits)
  bits = tobit(bxor(bits, rshift(bits, 16)) * 0x1f0aad)
  bits = tobit(bxor(bits, rshift(bits, 15)) * 0x1a2d97)
  return bxor(bits, rshift(bits, 15))
end

local function buzz(from, to, shift, t)
  local a, b = band(rshift(from, shift), 1023), band(rshift(to, shift), 1023)
  return ((a + (b - a) * t) * (2 / 1023) - 1) * JITTER
end

local function peer()
  local fields = "float x, y, z, sx, sy, sz, ox, oy, oz, sin, cos; int32_t seed;"
  local followers = ffi.new("struct { " .. fields .. " }[?]", COUNT + 1)
  for i = 1, COUNT do
    local f, phase = followers[i], 2.399963229728653 * i + 1
    f.sx, f.sy, f.sz = slot_of(i)
    f.sin, f.cos, f.seed = sin(phase), cos(phase), scramble(i)
  end
  local time = 0
  return function()
    time = time + DT
    local at, rotation = leader_at(time)
    local r, u, b =
      rotation:rotate { 1, 0, 0 }, rotation:rotate { 0, 1, 0 }, rotation:rotate { 0, 0, 1 }
    local share, cells = 1 - math.exp(-RATE * DT), time * JITTER_RATE
    local ax, ay, az = time * SWAY_SPEED[1], time * SWAY_SPEED[2], time * SWAY_SPEED[3]
    local sin_x, sin_y, sin_z = SWAY[1] * sin(ax), SWAY[2] * sin(ay), SWAY[3] * sin(az)
    local cos_x, cos_y, cos_z = SWAY[1] * cos(ax), SWAY[2] * cos(ay), SWAY[3] * cos(az)
    for i = 1, COUNT do
      local f = followers[i]
      local x = f.x + (at.x + r.x * f.sx + u.x * f.sy + b.x * f.sz - f.x) * share
      local y = f.y + (at.y + r.y * f.sx + u.y * f.sy + b.y * f.sz - f.y) * share
      local z = f.z + (at.z + r.z * f.sx + u.z * f.sy + b.z * f.sz - f.z) * share
      local t = cells + rshift(f.seed, 16) / 65536
      local cell = math.floor(t)
      t = t - cell
      t = t * t * (3 - 2 * t)
      local from, to = scramble(f.seed + cell * 40503), scramble(f.seed + (cell + 1) * 40503)
      local nx = sin_x * f.cos + cos_x * f.sin + buzz(from, to, 0, t)
      local ny = sin_y * f.cos + cos_y * f.sin + buzz(from, to, 10, t)
      local nz = sin_z * f.cos + cos_z * f.sin + buzz(from, to, 20, t)
      f.x, f.y, f.z = x, y, z
      f.ox = x + r.x * nx + u.x * ny + b.x * nz
      f.oy = y + r.y * nx + u.y * ny + b.y * nz
      f.oz = z + r.z * nx + u.z * ny + b.z * nz
    end
  end, function(i)
    return vec3(followers[i].ox, followers[i].oy, followers[i].oz)
  end
end

local function time_of(step)
  local started = os.clock()
  for _ = 1, STEPS do
    step()
  end
  return (os.clock() - started) / STEPS
end

-- Gives how far making and stepping a flock raised the process's peak, then what `make` gave.
local function weigh(make, count)
  local before = measure.megabytes "VmRSS"
  local step, position = make(count)
  step()
  return measure.megabytes "VmHWM" - before, step, position
end

local peer_memory, peer_step, peer_position = weigh(peer)
local our_memory, our_step, our_position = weigh(ours, COUNT)
local large_memory, large_step = weigh(ours, 10 * COUNT)
local our_best, peer_best, large_best = math.huge, math.huge, math.huge
for _ = 1, ROUNDS do
  our_best = math.min(our_best, time_of(our_step))
  peer_best = math.min(peer_best, time_of(peer_step))
  large_best = math.min(large_best, time_of(large_step))
end

-- The two draw different random numbers, so they may differ by the jitter and no more.
for i = 1, COUNT do
  local apart = our_position(i):distance(peer_position(i))
  assert(
    apart <= 2 * JITTER * math.sqrt(3),
    ("follower %d is %g m from the peer's"):format(i, apart)
  )
end
measure.heading("Ours, from Lua", "To LuaJIT", "Ten times the size: time, memory")
measure.row(
  ("%.2f ms, %.0f MB"):format(our_best * 1e3, our_memory),
  ("**%.1f×**, %.0f MB"):format(peer_best / our_best, peer_memory),
  ("%.1f×, %.1f×"):format(large_best / our_best, large_memory / our_memory)
)
