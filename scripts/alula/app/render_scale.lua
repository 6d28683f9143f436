-- Chooses the render scale that keeps the frame rate. Vsync hides any time to spare, so a larger
-- scale is found by trying it, and each failure doubles the wait before the next try.

---@class alula.RenderScale
---@field value number
---@field private longest number seconds that a frame should take at most
---@field private step integer
---@field private frames number[]
---@field private seconds number
---@field private calm number seconds until it may change in the way that last failed
---@field private patience number
---@field private futile_at? number the frame time of a smaller picture that was no quicker
---@field private trial? {step: integer, median: number} what it has just changed from
local RenderScale = {}
RenderScale.__index = RenderScale

local STEPS = { 1, 0.85, 0.7, 0.6, 0.5 }
local WINDOW, LEAST_FRAMES, FIRST_PATIENCE, MOST_PATIENCE = 0.75, 5, 4, 120

-- A smaller picture must save this share of a frame, or the time is going elsewhere.
local LEAST_GAIN = 0.04

---@param frames_a_second number that it tries to keep
---@return alula.RenderScale
function RenderScale.new(frames_a_second)
  local scale = { value = 1, step = 1, longest = 1 / frames_a_second, frames = {}, seconds = 0 }
  scale.calm, scale.patience = 0, FIRST_PATIENCE
  return setmetatable(scale, RenderScale)
end

---@param median number
---@private
function RenderScale:judge(median)
  local trial, is_slow = self.trial, median > self.longest
  local was_raised = trial and trial.step > self.step
  local was_lowered = trial and trial.step < self.step
  local is_no_quicker = trial and is_slow and median > trial.median * (1 - LEAST_GAIN)
  -- If frames have become much slower since, it was the scene that changed during that trial.
  local is_futile = self.futile_at
    and self.calm > 0
    and median < self.futile_at * (1 + 3 * LEAST_GAIN)
  if was_lowered and is_no_quicker and STEPS[self.step + 1] then
    -- Under vsync, one step may not be enough to show.
    self.step = self.step + 1
  elseif trial and (was_raised and is_slow or is_no_quicker) then
    self.step, self.trial, self.futile_at = trial.step, nil, was_lowered and median or nil
    self.patience = math.min(self.patience * (was_raised and 2 or 8), MOST_PATIENCE)
    self.calm = self.patience
  elseif is_slow and STEPS[self.step + 1] and not is_futile then
    self.trial, self.step = { step = self.step, median = median }, self.step + 1
    self.calm, self.futile_at = self.patience, nil
  elseif not is_slow and self.step > 1 and self.calm <= 0 then
    self.trial, self.step = { step = self.step, median = median }, self.step - 1
  else
    if was_raised then self.patience = FIRST_PATIENCE end
    self.trial = nil
  end
  self.value = STEPS[self.step]
end

---Judges by the median, so that a load or a hitch changes nothing.
---@param seconds number that the last frame took
function RenderScale:observe(seconds)
  table.insert(self.frames, seconds)
  self.seconds, self.calm = self.seconds + seconds, self.calm - seconds
  if self.seconds < WINDOW or #self.frames < LEAST_FRAMES then return end
  table.sort(self.frames)
  self:judge(self.frames[math.ceil(#self.frames / 2)])
  self.frames, self.seconds = {}, 0
end

return RenderScale
