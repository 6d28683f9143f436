---@meta alula.flight

---Bodies, and the modes that move them. Units are metres, seconds and radians. A *response* is a
---rate of easing: after `1 / response` seconds, 63% of a gap has closed.
local flight = {}

---`layers` and `ignore` choose the colliders that it meets. It always ignores its own.
---@class alula.BodyOptions: alula.Filter
---@field position? alula.Vector default {0, 0, 0}
---@field radius? number default 0.5
---@field yaw? number default 0
---@field pitch? number within ±π/2; default 0
---@field roll? number default 0
---Instead of the three angles. Set within a custom mode's `step`, it holds for that step.
---@field rotation? alula.Rotation
---@field speed? number along the nose; default 0
---@field velocity? alula.Vector instead of `speed`

---One table serves every mode, and each reads what it needs. Axes are clamped to ±1 and default to
---0. A button is a boolean, or a number that counts as down from 0.5.
---@class alula.FlightInput
---@field yaw? number positive turns left
---@field pitch? number cruise, glide, aerobatic: positive is nose up
---@field roll? number aerobatic: positive lowers the left wing
---@field throttle? number aerobatic: −1 is `min_speed`, 0 is `speed` and 1 is `max_speed`
---@field forward? number hover, walk; orbit: closer
---@field right? number hover, orbit, walk
---@field up? number hover, orbit
---@field target? alula.Vector orbit: without one the lock is released and the body hovers
---@field flap? boolean|number glide: flaps as soon as the cooldown allows
---@field brake? boolean|number glide: from 0 to 1
---@field jetstream? number glide: m/s added to the top speed
---@field thrust? number glide, and aerobatic with `drag` or `response`: m/s² along the nose
---@field wind? alula.Vector cruise, glide, aerobatic: the air's velocity, which carries the body
---@field jump? boolean|number walk
---@field release? boolean|number leaves a ridden wall

---What happened in a step.
---@class alula.FlightReport
---@field hit boolean a solid blocked, pushed or turned the body
---@field collider? alula.Collider of the hardest hit
---@field point? alula.Vec3 of that hit
---@field normal? alula.Vec3 of that hit
---@field impact? number its closing speed; 0 for a swerve that began in time
---@field joined boolean began to ride a wall
---@field left boolean stopped riding
---@field stalled boolean a stall began
---@field landed boolean `grounded` became true
---@field flapped boolean
---Triggers, in the order of their creation and at most 64. One that the body passed right through
---is in both lists; one that has been removed is in neither.
---@field entered alula.Collider[]
---@field exited alula.Collider[]

---@class alula.Riding
---@field collider? alula.Collider the nearest of those ridden; nil only if it has just been removed
---@field point alula.Vec3 on that collider, nearest to the body
---@field normal alula.Vec3 leads out of it
---@field gap number from that point to the body's centre
---@field distance number ridden since joining
---@field laps integer times right round the outline since joining
---@field axis alula.Vec3 the riding plane's normal; seen from its side, the wall is on the left
---@field tilt number of the heading out of the plane, toward `axis`

---A sphere that moves. It holds all running state, so modes can be shared and swapped freely. Its
---fields are copies: change it with `set`.
---@class alula.Body
---@field position alula.Vec3
---@field velocity alula.Vec3 over the ground: wind, knocks and a moving floor included
---@field speed number what the mode itself gives, without those
---@field forward alula.Vec3
---@field up alula.Vec3
---@field right alula.Vec3
---@field yaw number within ±π
---@field pitch number
---@field roll number positive lowers the left wing
---@field rotation alula.Quat of yaw, pitch and roll
---@field radius number
---@field turning number smoothed, from −1 (right) to 1 (left) at the mode's fastest turn
---@field grounded boolean walking: it stands on something; otherwise: it skims a "ground" surface
---@field stalled boolean
---@field flap_wait number seconds until it can flap
---@field held_distance? number while an orbit is locked on
---@field riding? alula.Riding
local Body = {}

---Any mode may follow any other: velocity carries over, then eases to what the new mode wants.
---@param mode alula.Mode
---@param input? alula.FlightInput|table a custom mode takes any table
---@param dt number from 0, which changes nothing, to 1
---@param world? alula.World
---@return alula.FlightReport
function Body:step(mode, input, dt, world) end

---Setting `position` is a jump, which `pose` does not blend. Setting `speed` or `velocity` also
---ends any knock or stall.
---@param options alula.BodyOptions
function Body:set(options) end

---Adds a velocity that knocks the body off its line, or its wall, and then fades.
---@param velocity alula.Vector up to 10,000 m/s
function Body:push(velocity) end

---The track that it is riding: one line, or several where the radius cuts it, or none.
---@param radius? number how far from the body to show it; default 100, at most 4,096
---@return alula.TrackLine[]
function Body:track(radius) end

---The clone has no colliders, and ignores the original's until it is given one.
---@return alula.Body
function Body:clone() end

---For drawing between ticks.
---@param alpha number 0 is the step before last, 1 the last
---@return alula.Vec3 position
---@return alula.Quat rotation
function Body:pose(alpha) end

---@class alula.Mode
---@field kind "hover"|"orbit"|"cruise"|"glide"|"walk"|"custom"|"aerobatic"
local Mode = {}

---@param options table any options of the mode's constructor; the rest are kept
function Mode:set(options) end

---@class alula.TurningOptions
---Radians a second at full input. Default 40°, or 180° in hover and walk. In orbit it caps the
---turn to face the target (720°), and in a custom mode it only scales `body.turning` (90°).
---@field turn_rate? number
---The roll is `atan(bank · rate of turn)`. Default 0.8 s in cruise and glide, otherwise 0.
---@field bank? number
---@field bank_response? number of the roll and of `body.turning`; default 5

---@class alula.WallOptions
---"deflect", the default, swerves with no loss of speed. "stop" loses the speed into the wall.
---"ride" follows the wall, and deflects from whatever cannot be ridden.
---@field walls? "deflect"|"stop"|"ride"
---@field look_ahead? number seconds before contact at which a swerve begins; default 0.25
---@field margin? number the gap that a swerve tries to leave; default 0
---@field recovery? number the response with which knocks and carried-over velocity fade; default 3
---Riding: from the wall to the body's centre, from 0.05 to 100; default 1. It is never less than 1.1
---of the body's radius. A rider eases to a new clearance or fillet.
---@field clearance? number
---@field fillet? number riding: the radius of inside corners, up to 100; default 1
---@field blend_time? number riding: it joins by an arc of radius `speed · blend_time`; default 0.15
---@field rejoin_time? number riding: seconds after leaving before it can join again; default 0.4
---@field leave_input? number riding: steering away by more than this leaves; default 0.3, 2 is never
---@field max_tilt? number riding: the steepest spiral, up to 80°; default 45°
---Riding: a wall that leans less than this is ridden level, whatever the approach. Up to 60°;
---default 0.
---@field level_within? number
---The normal of a plane that the body stays in, riding or not, as in a side-on level. The plane
---passes through where the body was placed. Default {0, 0, 0}, none.
---@field plane? alula.Vector

---@class alula.BankingOptions: alula.TurningOptions, alula.WallOptions
---@field swerve_bank? number how much of a swerve's turn counts toward the bank; default 0

---@class alula.WingOptions: alula.BankingOptions
---@field steer_response? number eases the yaw and pitch inputs; default 0, no easing
---@field level_response? number the response with which the nose levels when let go; default 0, never
---@field max_pitch? number steering eases to a stop at ± this; default π/2
---@field wind_response? number eases changes of wind; default 0, no easing
---@field ceiling? number the height at which it levels off; default none

---@class alula.CruiseOptions: alula.WingOptions
---@field speed? number default 20
---@field response? number with which speed eases to `speed`; default 2

---Speed changes by `mass · curve(pitch) − drag · speed²` each second.
---@class alula.GlideOptions: alula.WingOptions
---@field mass? number default 10
---@field max_speed? number default 60
---@field drag? number default 0
---A function of pitch, or points `{{pitch, value}, ...}` in rising order that are joined by
---straight lines. It is sampled every half degree when set. The default, which `false` brings
---back, is `(exp(−sin(pitch)) − 1)³`.
---@field curve? (fun(pitch: number): number)|number[][]|false
---@field max_acceleration? number caps `mass · curve`, in m/s²; default none
---@field overspeed_response? number eases down a speed that is above the top speed; default 1
---@field sink? number m/s of height always lost; default 0
---@field flap_speed? number m/s that a flap adds; default 5
---@field flap_time? number seconds over which it adds 95% of that; default 0, at once
---@field flap_lift? number m/s of upward push in a flap; default 0
---@field flap_cooldown? number default 0.5 s
---@field brake? number m/s² at full brake; default 15
---@field brake_speed? number the brake never slows it below this; default 0
---@field stall_speed? number at or below this it noses over and ignores pitch input; default 0
---@field stall_pitch? number to which it noses over; default −60°
---@field stall_rate? number radians a second; default 90°
---@field stall_margin? number a stall ends this far above `stall_speed`, or after 3 s; default 5

---With none of these but the speed and the rates, there is no gravity, drag or lag.
---@class alula.AerobaticOptions: alula.WallOptions
---@field speed? number with the throttle at 0; default 40
---@field min_speed? number with the throttle at −1; default `speed`
---@field max_speed? number with the throttle at 1; default `speed`
---@field pitch_rate? number radians a second at full input; default 90°
---@field yaw_rate? number default 30°
---@field roll_rate? number default 180°
---@field steer_response? number eases the pitch, yaw and roll inputs; default 0, no easing
---Eases the speed to the throttle's. With neither this nor `drag`, the speed is always the
---throttle's. Default 0.
---@field response? number
---Speed changes by `drag · (throttle's speed² − speed²)` each second; default 0.
---@field drag? number
---@field turn_drag? number the share of its speed lost in each radian of turn; default 0
---In m/s². It slows a climb, speeds a dive, and drops the nose unless the wings are level; default 0.
---@field gravity? number
---@field lift? number m/s² toward the low wing, in a vertical bank; default `gravity`
---The share of a turn that the velocity does not follow at once, from 0 to 1. It catches up at
---`recovery`. Default 0.
---@field slip? number
---@field stall_speed? number below this, wings and controls weaken and the nose drops; default 0
---@field stall_pitch? number to which the nose drops; default −60°
---@field stall_rate? number the fastest that the nose drops, in radians a second; default 90°
---@field stall_margin? number a stall ends this far above `stall_speed`; default 5
---@field level_response? number with which the wings level when let go; default 0, never
---@field pitch_level_response? number with which the nose levels when let go; default 0, never
---@field wind_response? number eases changes of wind; default 0, no easing

---@class alula.HoverOptions: alula.TurningOptions
---@field speed? number default 8
---@field response? number of the velocity, knocks included; default 4
---@field climb_speed? number the fastest that it rises; default no limit
---@field ceiling? number the height at which it stops rising; default none

---The held distance starts as the distance at which the lock was taken.
---@class alula.OrbitOptions: alula.HoverOptions
---@field min_distance? number default 1
---@field max_distance? number default 200
---@field max_elevation? number above or below the target; default 80°
---@field face_response? number with which it first turns to face the target; default 12
---@field follow_speed? number a target that moves faster is taken as a new one; default 100

---@class alula.WalkOptions: alula.TurningOptions
---@field speed? number default 5
---@field response? number of the velocity on the ground; default 8
---@field air_response? number of the velocity in the air; default 2
---@field recovery? number the response with which knocks fade; default 3
---@field jump? number upward speed at take-off; default 7
---@field jump_grace? number seconds after leaving an edge in which a jump still works; default 0
---@field gravity? number default 20 m/s²
---@field fall_speed? number default 55
---@field max_slope? number default 50°
---@field step_height? number default 0.4

---@class alula.CustomOptions: alula.BankingOptions
---Returns the velocity for this step. It may read and set the body; while it runs,
---`body.velocity` leaves out knocks, which are added afterwards.
---@field step? fun(body: alula.Body, input: table, dt: number): alula.Vector
---@field face_response? number with which the nose turns to the velocity; default 12, 0 for never

---@param options? alula.BodyOptions
---@return alula.Body
function flight.body(options) end

---Floats: velocity eases toward what the input asks for.
---@param options? alula.HoverOptions
---@return alula.Mode
function flight.hover(options) end

---Hovers on a sphere round `input.target`, facing it.
---@param options? alula.OrbitOptions
---@return alula.Mode
function flight.orbit(options) end

---Flies along the nose at a steady speed.
---@param options? alula.CruiseOptions
---@return alula.Mode
function flight.cruise(options) end

---Flies along the nose, trading height for speed.
---@param options? alula.GlideOptions
---@return alula.Mode
function flight.glide(options) end

---Turns about its own axes, so it can loop, roll and fly inverted.
---@param options? alula.AerobaticOptions
---@return alula.Mode
function flight.aerobatic(options) end

---@param options? alula.WalkOptions
---@return alula.Mode
function flight.walk(options) end

---Moves as a function says, and meets walls as cruise does.
---@param options alula.CustomOptions
---@return alula.Mode
function flight.custom(options) end

return flight
