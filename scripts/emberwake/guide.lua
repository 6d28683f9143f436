-- Where the player should go next, and what to tell them. It only reads the game.
local course = require "course"
local dragon = require "dragon"
local level = require "alula.level"

local guide = {}

local AT_THE_WAY_IN, AT_THE_BEACON, TOO_FAR_TO_HOVER = 15, 30, 140

---@class emberwake.Guidance
---@field goal alula.Object
---@field point alula.Vec3
---@field label string
---@field share? number of the goal that is done
---@field on_track? boolean the dragon is where it should be, so a marker could only lead it astray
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
  guidance.gale, guidance.advice, guidance.share = gale, gale.options.hint, nil
  if not way_in then return end
  local inward = gale.position - at
  local near = inward:length() < gale.position:distance(way_in) + 4 * AT_THE_WAY_IN
  if near and dragon.body.riding and inward:dot(dragon.body.forward) > 0 then
    guidance.on_track, guidance.advice = true, "hint.stay_on"
  elseif near and dragon.on_foot then
    guidance.advice = "hint.jump"
  elseif not (near and dragon.in_jetstream) and at:distance(way_in) > AT_THE_WAY_IN then
    guidance.point, guidance.label = way_in, "goal.way_in"
  end
end

---What the dragon must stop doing before it can go on.
---@param guidance emberwake.Guidance
---@return string? advice
local function way_out(guidance)
  local body, home = assert(dragon.body), dragon.home
  local ridden = body.riding and level.owner(body.riding.collider)
  if ridden and course.since(ridden.id) and not guidance.on_track then return "hint.leave" end
  local at_home = home
    and not home.removed
    and body.position:distance(home.position) < AT_THE_BEACON
  if dragon.on_foot and (at_home or not guidance.advice) then return "hint.take_off" end
  local far = body.position:distance(guidance.point) > TOO_FAR_TO_HOVER
  if far and dragon.mode == "emberwake:hover" and not dragon.stone then return "hint.glide" end
end

local ask = course.ask

---@return emberwake.Guidance? guidance nil in a level with nothing left to do
function guide.current()
  local goal = not course.state.outcome and course.next()
  if not goal then return end
  local kind = course.traits(goal)
  local guidance = { goal = goal, point = goal.position, label = kind.label }
  guidance.share = ask(goal, "share")
  guidance.advice, guidance.values = ask(goal, "advice")
  guidance.advice = guidance.advice
    or type(goal.options.hint) == "string" and goal.options.hint
    or nil

  local detour, label = ask(goal, "detour")
  local gale = not detour and gale_round(goal.position)
  if detour then
    guidance.point, guidance.label, guidance.share = detour, label or kind.label, nil
  elseif gale then
    lead_through(guidance, gale)
  end

  local riding = dragon.body.riding
  if not detour and (dragon.target == goal or riding and riding.collider == goal.collider) then
    guidance.on_track = true
  end
  guidance.advice = way_out(guidance) or guidance.advice
  return guidance
end

return guide
