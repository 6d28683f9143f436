-- What the loopback device plays.
local mixer = require "alula.native.audio"

local ears = { RATE = 48000 }

local FRAME = 800

-- Runs frames of a sixtieth of a second, and gives the left and right samples.
function ears.listen(seconds, each_frame)
  local left, right = {}, {}
  for frame = 0, math.floor(seconds * 60 + 0.5) - 1 do
    if each_frame then each_frame() end
    mixer.update()
    local a, b = mixer.render(FRAME)
    for i = 1, FRAME do
      left[frame * FRAME + i], right[frame * FRAME + i] = a[i], b[i]
    end
  end
  return left, right
end

-- Each of these measures from so many seconds in, to the end.
local function first(from)
  return math.floor((from or 0) * ears.RATE) + 2
end

function ears.level(samples, from)
  local sum = 0
  for i = first(from), #samples do
    sum = sum + samples[i] ^ 2
  end
  return math.sqrt(sum / (#samples - first(from) + 1))
end

-- In hertz, from how often it crosses zero.
function ears.pitch(samples, from)
  local rises = 0
  for i = first(from), #samples do
    if samples[i - 1] < 0 and samples[i] >= 0 then rises = rises + 1 end
  end
  return rises * ears.RATE / (#samples - first(from) + 1)
end

function ears.peak(samples, from)
  local peak, step = 0, 0
  for i = first(from), #samples do
    peak = math.max(peak, math.abs(samples[i]))
    step = math.max(step, math.abs(samples[i] - samples[i - 1]))
  end
  return peak, step
end

return ears
