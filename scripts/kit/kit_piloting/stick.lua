-- Flies an aerobatic body from a pad or the keys: `turn` banks it and pulls it round, while `roll`
-- and `pitch` turn it freely about its own axes.

local STEEPEST_BANK, BANK_RESPONSE = 1.1, 5

---@param body alula.Body
---@param wish {yaw: number, pitch: number, roll: number} from the controls; changed to the mode's input
---@param rates {turn_rate: number, pitch_rate: number, yaw_rate: number, roll_rate: number}
return function(body, wish, rates)
  local turn = math.max(-1, math.min(1, wish.yaw))
  if turn == 0 then return end
  local right, up = body.right.y, body.up.y
  -- Near the vertical there is no horizon to bank against, so the turn is all rudder.
  local level = math.sqrt(right * right + up * up)
  if wish.roll == 0 then
    local to_go = (turn * STEEPEST_BANK - math.atan2(right, up) + math.pi) % (2 * math.pi) - math.pi
    wish.roll = level * to_go * BANK_RESPONSE / rates.roll_rate
  end
  local rate = turn * rates.turn_rate
  wish.pitch = wish.pitch + rate * right / rates.pitch_rate
  wish.yaw = rate * (up + 1 - level) / rates.yaw_rate
end
