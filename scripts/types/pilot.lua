---@meta alula.pilot

---Computer pilots, which give the same input that a player would.
local pilot = {}

---@class alula.PilotOptions
---@field skill? number from 0 to 1, which sets the next two; default 1
---@field delay? number seconds that it takes to notice a change of course; default `0.8 · (1 − skill)`
---@field aim_error? number radians by which its aim wanders; default `6° · (1 − skill)`
---@field clearance? number metres that it keeps from solids; default 5, and 0 to take no care
---Metres that it keeps from the centre of any collider that follows another body; default 0.
---@field keep_apart? number
---With this it aims ahead of what it pursues, for shots that keep their owner's velocity. Default 0:
---it flies to meet it.
---@field shot_speed? number
---@field shot_gravity? number default 0
---@field seed? integer varies its errors, as the place where it starts does too; default 0

---Any of these can be given together. With none, wings fly level and other bodies stop.
---@class alula.PilotGoals
---@field seek? alula.Vector flies through this point
---@field arrive? alula.Vector slows down for this point, and then stops or circles
---@field pursue? alula.Body|alula.Vector
---@field stand_off? number metres: it slows so as to stay this far from what it pursues; default 0
---@field evade? alula.Body|alula.Vector
---@field route? alula.Spline joins it at the nearest place, and arrives at the end of an open one
---@field leader? alula.Body keeps `slot` in this body's frame
---@field slot? alula.Vector
---@field speed? number default the mode's `speed`, or 0.6 of a glide's `max_speed`
---@field weights? table<string, number> of the goals, by name; each is 1 by default

---One pilot flies one body.
---@class alula.Pilot
---@field aim? alula.Vec3 while it pursues: the direction in which it would shoot
---@field progress? number while it has a route: metres along that, with every lap counted
local Pilot = {}

---@param options alula.PilotOptions those not given are kept
function Pilot:set(options) end

---Call it once in each tick, and step the body with the result.
---@param body alula.Body
---@param mode alula.Mode any but a custom one
---@param goals? alula.PilotGoals
---@param dt number above 0, and up to 1
---@param world? alula.World needed for `clearance` and `keep_apart`
---@return alula.FlightInput input
---@return number? miss while it pursues: the angle from its nose to `aim`
---@return number? distance to what it pursues
function Pilot:steer(body, mode, goals, dt, world) end

---@param options? alula.PilotOptions
---@return alula.Pilot
function pilot.new(options) end

return pilot
