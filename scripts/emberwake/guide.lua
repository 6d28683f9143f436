-- Where the player should go next, and what to tell them. It only reads the game.
local course = require "course"
local dragon = require "dragon"
local level = require "alula.level"

local guide = {}

local AT_THE_WAY_IN, AT_THE_BEACON = 15, 30

---@class emberwake.Guidance
---@field goal alula.Object
---@field point alula.Vec3
---@field label string
---@field share? number of the goal that is done
---@field gale? alula.Object that lies between the dragon and the goal
---@field advice? string
---@field values? table that the advice names

---@param point alula.Vec3
---@return alula.Object?
local function gale_round(point)
  for _, gale in ipairs(level.all "gale") do
    local eye = gale.options.eye + 10
    local shut_out = dragon.body.position:distance(gale.position) > eye
    if shut_out and point:distance(gale.position) < eye and course.allows(gale.options) then
      return gale
    end
  end
end

---@param guidance emberwake.Guidance
---@param gale alula.Object
local function lead_through(guidance, gale)
  local at, way_in = dragon.body.position, gale.options.way_in
  guidance.gale, guidance.advice = gale, gale.options.hint
  local under_way = dragon.body.riding or dragon.on_foot or dragon.in_jetstream
  if way_in and not under_way and at:distance(way_in) > AT_THE_WAY_IN then
    guidance.point, guidance.label = way_in, "goal.way_in"
  end
end

---@return emberwake.Guidance? guidance nil in a level with nothing left to do
function guide.current()
  local goal = not course.state.outcome and course.next()
  if not goal then return end
  local kind = goal.parts.goal --[[@as emberwake.Goal]]
  local guidance = { goal = goal, point = goal.position, label = kind.label }
  guidance.share = kind.share and kind.share(goal)
  if kind.advice then
    guidance.advice, guidance.values = kind.advice(goal)
  end
  guidance.advice = guidance.advice or goal.options.hint

  local detour, label
  if kind.detour then
    detour, label = kind.detour(goal)
  end
  local gale = not detour and gale_round(goal.position)
  if detour then
    guidance.point, guidance.label, guidance.share = detour, label, nil
  elseif gale then
    lead_through(guidance, gale)
  end

  local home = dragon.on_foot and dragon.home
  if home and not home.removed and dragon.body.position:distance(home.position) < AT_THE_BEACON then
    guidance.advice = "hint.lit"
  end
  return guidance
end

return guide
