---@meta alula.shots

---Bullets, shells and missiles, by the thousand. Units are metres, seconds and radians.
local shots = {}

---`layers` and `ignore` choose what the shots can hit.
---@class alula.ShotOptions: alula.Filter
---@field speed? number default 300
---@field inherit? number the share of its owner's velocity that a shot keeps; default 1
---@field gravity? number m/s² downward; default 0
---@field life? number seconds, up to 600; default 3
---@field radius? number default 0
---@field turn_rate? number radians a second, with which a shot homes on its `target`; default 0

---@class alula.Firing
---@field owner? alula.Body|alula.Collider the shot cannot hit it
---@field position? alula.Vector default that of the owner, if it is a body
---@field direction? alula.Vector default that body's nose
---@field target? alula.Body|alula.Collider to home on
---@field speed? number default the pool's
---@field life? number default the pool's
---@field tag? number comes back with the hit, as for its damage; default 0

---@class alula.ShotHit
---@field id integer of the shot
---@field collider alula.Collider
---@field body? alula.Body that the collider follows
---@field owner? alula.Body|alula.Collider
---@field point alula.Vec3
---@field normal alula.Vec3 leads out of the collider
---@field velocity alula.Vec3 of the shot
---@field tag number

---The shots of one kind of weapon. Up to 200,000 can be in flight.
---@class alula.ShotPool
---@field count integer in flight
local ShotPool = {}

---@param options alula.ShotOptions those not given are kept
function ShotPool:set(options) end

---@param firing alula.Firing
---@return integer id
function ShotPool:fire(firing) end

---Call it once in each tick. Shots hit solids, and triggers that follow a body, and are then gone.
---@param dt number from 0 to 1
---@param world? alula.World
---@return alula.ShotHit[] hits in the order in which they were fired
function ShotPool:step(dt, world) end

---@param id integer
---@param alpha? number between the last two steps; default 1
---@return alula.Vec3? position nil once the shot is gone
---@return alula.Vec3 velocity
function ShotPool:position(id, alpha) end

---Removes every shot.
function ShotPool:clear() end

---@param options? alula.ShotOptions
---@return alula.ShotPool
function shots.new(options) end

---Where to aim at a target that keeps its velocity. With gravity it gives the lower arc.
---@param from alula.Vector
---@param target alula.Vector
---@param velocity alula.Vector the target's, less any that the shot inherits
---@param speed number of the shot
---@param gravity? number default 0
---@return alula.Vec3? direction nil if the shot cannot reach it
---@return number seconds until the hit
function shots.lead(from, target, velocity, speed, gravity) end

return shots
