-- The keys that matter now.
local dragon = require "dragon"
local game = require "alula.game"
local input = require "alula.input"
local level = require "alula.level"
local rules = require "skill.rules"
local style = require "hud.style"

-- For each mode, in the order shown: an action, and the text for it.
local USES = {
  ["emberwake:glide"] = "steer=steer flap=flap brake=brake hover=hover cruise=cruise land=land use=roll",
  ["emberwake:cruise"] = "steer=steer flap=faster brake=slower hover=hover cruise=glide",
  ["emberwake:hover"] = "steer=move flap=rise brake=sink hover=glide formation=formation",
  ["emberwake:orbit"] = "steer=circle flap=rise brake=sink use=send next=next_target lock=let_go",
  ["emberwake:walk"] = "steer=walk flap=jump land=take_off",
  ["emberwake:side_on"] = "steer=steer flap=faster brake=slower",
  ["emberwake:side_walk"] = "turn=walk flap=jump land=take_off",
  descending = "steer=steer flap=flap brake=brake use=roll",
  shaping = "steer=move next=next_tool use=let_go",
}

local ROWS = {}
for situation, uses in pairs(USES) do
  ROWS[situation] = {}
  for action, use in uses:gmatch "(%S+)=(%S+)" do
    table.insert(ROWS[situation], { action = action, use = use })
  end
end

local NONE = {}

---@return table<string, true> uses that the player has made, in any run
local function learnt()
  return type(game.storage.learnt) == "table" and game.storage.learnt or NONE
end

---@return {action: string, use: string}[]
local function row_now()
  if level.name == "emberwake:descent" then return ROWS.descending end
  return ROWS[dragon.stone and "shaping" or dragon.mode] or NONE
end

---@param key {use: string}
---@return boolean
local function is_new(key)
  return not learnt()[key.use] and (key.use ~= "roll" or rules.earned.value)
end

-- This runs before the mode can change, so a key that changes it counts too.
game.on("tick", function()
  for _, key in ipairs(dragon.body and row_now() or NONE) do
    if is_new(key) and input.down(key.action == "steer" and "turn" or key.action) then
      if learnt() == NONE then game.storage.learnt = {} end
      game.storage.learnt[key.use] = true
    end
  end
end)

---@param action string
---@return string
local function cap_of(action)
  if action == "steer" then return style.steering() end
  return action == "turn" and style.both_ways "turn" or input.label(action)
end

---@return kit.Key[] row for what the dragon is doing, less the keys that have been used
return function()
  local row = {}
  for _, key in ipairs(row_now()) do
    row[#row + 1] = is_new(key) and { cap = cap_of(key.action), use = "hud." .. key.use } or nil
  end
  return row
end
