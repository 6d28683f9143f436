---@meta alula.camera

---A camera that chases, looks over a shoulder, locks on, or watches from the side.
local camera = {}

---@alias alula.View
---| "free" # only `look` turns it
---| "chase" # it swings round behind the anchor's heading
---| "side" # it faces `side_yaw`
---| "cockpit" # it sits at `seat`, and turns with the anchor at once

---Lengths are in metres, angles in radians. A change is eased in, never cut to. `layers` and
---`ignore` choose the solids that it keeps clear of. Those that follow a body count only if `layers`
---is given.
---@class alula.RigOptions: alula.Filter
---@field view? alula.View what it does without a target; default "free"
---@field aim? "exact"|"shortcut" how it allows for the shoulder when locked on; default "exact"
---@field shoulder? number to the right of the anchor, or left if negative; default 0.8
---@field boom? number behind the anchor; default 4
---@field height? number above the anchor; default 0
---@field radius? number kept clear of solids; default 0.3, which holds the near plane
---@field thin? number anything narrower may pass in front of it; default 1, and 0 for nothing
---@field seat? alula.Vector in the cockpit view, from the anchor in its own frame; default {0, 0, 0}
---@field fov? number the vertical field of view; default 60°
---@field fov_gain? number added to it at `fov_speed`; default 0
---@field fov_speed? number default 60 m/s
---@field lag? number seconds by which a chase trails a turn; default 0.25
---@field look_ahead? number seconds of travel across the picture to lead by; default 0
---@field pitch_follow? number the share of the heading's pitch that a chase takes; default 1
---@field tilt? number the pitch at rest; default 0
---@field roll_follow? number the share of the step's `roll` that the horizon takes; default 0
---@field side_yaw? number default 0
---@field pitch_limit? number default 85°
---@field offset_yaw? number how far `look` can turn a locked or side view; default 30°
---@field offset_pitch? number default 20°
---@field recenter_after? number idle seconds until any view but "free" recentres; default 0, never
---@field lock_response? number how fast it locks on and recentres, per second; default 9
---@field blend_response? number how fast lengths and the field of view ease, per second; default 7
---@field max_turn_rate? number the fastest that it turns by itself; default 900° a second

---@class alula.RigInput
---@field anchor alula.Vector
---@field target? alula.Vector locks on while it is given
---@field velocity? alula.Vector for `look_ahead` and `fov_gain`
---@field forward? alula.Vector the heading to chase or recentre on; default that of `rotation`, or of `velocity`
---@field roll? number for `roll_follow`
---@field rotation? alula.Rotation a chase follows all of it, through loops and rolls

---@class alula.Rig
---@field position alula.Vec3
---@field forward alula.Vec3
---@field up alula.Vec3
---@field yaw number
---@field pitch number
---@field fov number
local Rig = {}

---@param options alula.RigOptions
function Rig:set(options) end

---Turns by these angles at the next step. While locked on they are limited offsets.
---@param yaw number positive is left
---@param pitch? number positive is up
function Rig:look(yaw, pitch) end

---Eases the offsets away. A free view turns to the last heading that it was given.
function Rig:recenter() end

---Makes the next step a cut, as after a teleport. Until then `view`, `position`, `forward` and `up`
---give the last picture.
function Rig:reset() end

---@param input alula.RigInput
---@param dt number from 0 to 10
---@param world? alula.World
function Rig:step(input, dt, world) end

---The view between the last two steps, as `graphics.camera` takes it.
---@param alpha number from 0 to 1
---@return {position: alula.Vec3, forward: alula.Vec3, up: alula.Vec3, fov: number}
function Rig:view(alpha) end

---@param options? alula.RigOptions
---@return alula.Rig
function camera.rig(options) end

return camera
