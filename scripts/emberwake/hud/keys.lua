-- The keys that matter now.
local choice = require "modes.choice"
local dragon = require "dragon"
local input = require "alula.input"
local style = require "hud.style"

-- For each mode, in the order shown: an action, and the text for it.
local USES = {
  ["emberwake:glide"] = "steer=steer flap=flap brake=brake hover=hover cruise=cruise",
  ["emberwake:cruise"] = "steer=steer flap=faster brake=slower hover=hover cruise=glide",
  ["emberwake:hover"] = "steer=move flap=rise brake=sink hover=glide formation=formation",
  ["emberwake:orbit"] = "steer=circle flap=rise brake=sink use=send next=next_target lock=let_go",
  ["emberwake:walk"] = "steer=walk flap=jump land=take_off",
  ["emberwake:side_on"] = "steer=steer flap=faster brake=slower",
  ["emberwake:side_walk"] = "turn=walk flap=jump land=take_off",
  shaping = "steer=move next=next_tool use=let_go",
}

---@return kit.Key[] row for what the dragon is doing
return function()
  local row = {}
  for action, use in (USES[dragon.stone and "shaping" or dragon.mode] or ""):gmatch "(%S+)=(%S+)" do
    local cap = action == "steer" and style.steering()
      or action == "turn" and style.both_ways(action)
      or input.label(action)
    table.insert(row, { cap = cap, use = "hud." .. use })
  end
  if not dragon.on_foot and not dragon.target and choice.can_land() then
    table.insert(row, { cap = input.label "land", use = "hud.land" })
  end
  return row
end
