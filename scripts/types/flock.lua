---@meta alula.flock

---Followers that keep to slots in a leader's frame: +X is its right, +Y up and +Z behind it.
local flock = {}

---Gives the slot of each rank, from 1 to `count`. It is asked again whenever the count changes.
---@alias alula.Formation fun(rank: integer, count: integer): number, number, number

---Noise on the leader's axes. Sway and jitter on one axis add.
---@class alula.Noise
---@field jitter? alula.Vector the amplitude of a random buzz, in metres; default none
---@field jitter_rate? number random values a second, eased between; default 8
---@field sway? alula.Vector the amplitude of a sine, in metres; default none
---@field sway_speed? alula.Vector radians a second; default 0
---@field sway_phase? alula.Vector radians; a quarter turn between two axes makes a circle

---`index` is the follower's id.
---@alias alula.Motion alula.Noise|fun(time: number, index: integer, leader_speed: number): number, number, number

---@alias alula.Follow
---| "lerp" # ease toward the slot
---| "snap" # sit on it
---| "seek" # turn toward it and fly forward

---@alias alula.FollowerState "following"|"sent"|"loose"

---@class alula.FlockOptions
---@field follow? alula.Follow default "lerp"
---@field rate? number how fast the gap to a slot closes, per second; default 6
---@field turn_rate? number of "seek", in radians a second; default 5
---@field carry? number the share of the leader's travel that followers take at once; default 0
---@field formation? alula.Formation|string a function, or a defined one's name; default a line, 1 m apart
---@field noise_at? "follower"|"slot" "slot" adds noise before the easing, which softens it
---@field noise_growth? number noise is multiplied by 1 + this × the leader's speed; default 0
---@field fade_in? number seconds for a newcomer's noise and carry to reach full; default 0.5
---@field send_speed? number default 40 m/s
---@field loose_drag? number how fast scattered followers slow, per second; default 2
---@field seed? integer default 1

---Holds up to a million followers, with up to 256 motions among them.
---@class alula.Flock
local Flock = {}

---@param options alula.FlockOptions
function Flock:set(options) end

---Defines a motion for this flock, or changes it for the followers that have it.
---@param name string
---@param motion alula.Motion
function Flock:motion(name, motion) end

---With no `slot` it takes the formation's next rank. The default motion is "none".
---@param options? {position: alula.Vector?, slot: alula.Vector?, motion: string?}
---@return integer id
function Flock:add(options) end

---@param id integer
---@param options {slot: alula.Vector?, motion: string?}
function Flock:change(id, options) end

---The ranks close behind it. Its id is never used again, and raises an error.
---@param id integer
function Flock:remove(id) end

---`teleport` takes the followers along with a leader that has jumped.
---@param leader {position: alula.Vector, rotation: alula.Rotation?, teleport: boolean?}
---@param dt number from 0 to 10
function Flock:step(leader, dt) end

---@param id integer
---@param alpha? number between the last two steps; default 1
---@return alula.Vec3
function Flock:position(id, alpha) end

---@param state? alula.FollowerState default all
---@return integer
function Flock:count(state) end

---@param state? alula.FollowerState default all
---@return integer[] ids oldest first
function Flock:ids(state) end

---@param point alula.Vector
---@param radius number
---@return integer count of followers within the radius
function Flock:near(point, radius) end

---Flings the newest followers loose, where they hang until they are collected. The defaults are all
---of them, 12 m/s, and 1 s before they can be caught.
---@param options? {count: integer?, speed: number?, wait: number?}
---@return integer scattered
function Flock:scatter(options) end

---Loose followers within the radius join again, in the next free ranks.
---@param point alula.Vector
---@param radius number
---@return integer caught
function Flock:collect(point, radius) end

---Sends the newest followers, all by default, to a point. Those already sent turn to the new point.
---@param options {to: alula.Vector, count: integer?}
---@return integer sent
function Flock:send(options) end

---Calls back those that were sent.
function Flock:recall() end

---@param options? alula.FlockOptions
---@return alula.Flock
function flock.new(options) end

return flock
