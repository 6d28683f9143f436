---@meta alula.physics

---Solids and triggers, and the questions that bodies and cameras ask of them.
local physics = {}

---@alias alula.Shape "sphere"|"box"|"capsule"|"cylinder"|"prism"|"mesh"|"heightfield"|"terrain"|"scatter"

---@alias alula.Surface
---| "wall" # can be ridden
---| "slick" # is never ridden
---| "ground" # is for landing on

---Chooses the colliders that are seen. A list holds up to 16, and `false` undoes either option.
---@class alula.Filter
---@field layers? string|string[]|false only colliders in these; default all
---Never these colliders, the colliders of these bodies, or those in these layers.
---@field ignore? alula.Collider|alula.Body|string|(alula.Collider|alula.Body|string)[]|false

---Lengths are in metres. An option of another shape is refused.
---@class alula.ColliderOptions
---@field shape? alula.Shape required by `add`
---@field position? alula.Vector of the shape's own origin; default {0, 0, 0}
---@field rotation? alula.Rotation default none
---From 0.0001 to 10,000; default 1. A sphere needs the same on every axis, and a capsule or
---cylinder the same on x and z. A capsule's ends stay round.
---@field scale? number|alula.Vector
---@field trigger? boolean blocks nothing, and is reported by `body:step`; default false
---@field surface? alula.Surface default "wall"
---@field layer? string any name of up to 23 bytes, for filters; default "default"
---It moves with this body, which ignores it; `position` and `rotation` are then in the body's frame.
---A body can have 16, all in one world. `false` leaves it where it is.
---@field follows? alula.Body|false
---@field size? alula.Vector box: its full extents; default {1, 1, 1}
---@field radius? number sphere, capsule, cylinder, scatter; default 0.5
---@field height? number capsule, cylinder, scatter: the full height along Y; default 2
---Prism: a ring `{x1, y1, x2, y2, ...}` of up to 2,048 points. It may be concave and wind either
---way, but must not cross itself.
---@field outline? number[]
---Prism: its thickness, half to each side of z = 0; default 1. Heightfield: how far it is solid
---below its lowest height; default 50.
---@field depth? number
---@field vertices? number[] mesh: `{x1, y1, z1, x2, ...}`
---Mesh: three vertex numbers, from 1, for each of up to a million triangles. A closed mesh is
---solid; an open one is a shell with two sides.
---@field indices? integer[]
---@field heights? number[] heightfield: rows that run along +X from the origin, stacked along +Z
---@field columns? integer heightfield: the heights in each row
---@field spacing? number heightfield: the distance between neighbouring heights; default 1
---@field terrain? alula.Terrain terrain: it can be moved, but not turned or scaled
---@field scatter? alula.Scatter scatter: likewise. Each item is a capsule

---Once it is removed, only `removed` can be read. Sizes are as given, before `scale`, and are nil
---for a shape that lacks them.
---@class alula.Collider
---@field removed boolean
---@field shape alula.Shape
---@field position alula.Vec3 in the world, even if it follows a body
---@field rotation alula.Quat
---@field scale alula.Vec3
---@field trigger boolean
---@field surface alula.Surface
---@field layer string
---@field follows? alula.Body
---@field size? alula.Vec3
---@field radius? number
---@field height? number
---@field depth? number
---@field outline? number[]
local Collider = {}

---Changes the options given and keeps the rest. Whatever stands on or rides it moves with it.
---@param options alula.ColliderOptions
function Collider:set(options) end

function Collider:remove() end

---A box along the world's axes that holds it.
---@return alula.Vec3 low
---@return alula.Vec3 high
function Collider:bounds() end

---@class alula.Hit
---@field fraction number of the way, from 0 to 1, at which the sphere first touches
---@field point alula.Vec3 on the collider's surface
---@field normal alula.Vec3 leads out of the collider
---@field depth number how deep the sphere starts in the collider, or 0
---@field collider alula.Collider

---@class alula.Nearest
---@field distance number negative inside the collider
---@field point alula.Vec3 on the collider's surface
---@field normal alula.Vec3 leads out of the collider
---@field collider alula.Collider

---Holds up to 100,000 colliders and four million triangles. Where two colliders answer a question
---equally, the one made first wins.
---@class alula.World
local World = {}

---@param options alula.ColliderOptions
---@return alula.Collider
function World:add(options) end

---The first solid that a moving sphere meets. A sphere that starts in solids gets the deepest, at
---fraction 0. One that rests on a surface and moves along it gets nothing.
---@param from alula.Vector
---@param to alula.Vector
---@param radius? number default 0, a ray
---@param filter? alula.Filter
---@return alula.Hit?
function World:sweep(from, to, radius, filter) end

---A sweep that makes no garbage.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@param radius? number default 0, a ray
---@param filter? alula.Filter
---@return number? fraction of the way; nil where it meets nothing
---@return number normal_x
---@return number normal_y
---@return number normal_z
---@return alula.Collider collider
function World:cast(x1, y1, z1, x2, y2, z2, radius, filter) end

---Many casts in one call. It is the quickest way to ask, and makes no garbage.
---@param ends number[] `x1, y1, z1, x2, y2, z2` for each of up to 100,000
---@param fractions (number|false)[] is given one answer for each: false where it meets nothing
---@param radius? number default 0, rays
---@param filter? alula.Filter
---@return integer hits
function World:cast_all(ends, fractions, radius, filter) end

---The nearest solid, or the one that the point is deepest in.
---@param point alula.Vector
---@param reach number how far to look
---@param filter? alula.Filter
---@return alula.Nearest?
function World:nearest(point, reach, filter) end

---The solids and triggers that a sphere overlaps, in the order of their creation.
---@param centre alula.Vector
---@param radius number
---@param filter? alula.Filter
---@return alula.Collider[]
function World:overlap(centre, radius, filter) end

---Every collider, in the order of creation.
---@param filter? alula.Filter
---@return alula.Collider[]
function World:colliders(filter) end

---@class alula.PlaneOptions: alula.Filter
---@field origin? alula.Vector a point of the plane; default {0, 0, 0}
---@field normal? alula.Vector default {0, 1, 0}
---@field radius? number how far from the origin to look, in metres; default 100

---@class alula.SectionOptions: alula.PlaneOptions
---@field tolerance? number how far a curve's sides may lie from it, in metres; default 0.001

---Where a plane cuts the solids, united, within a square that reaches `radius` along both axes. The
---point (x, y) is at `origin + x_axis * x + y_axis * y`. An open mesh gives a strip twice the
---tolerance wide.
---@param options? alula.SectionOptions
---@return alula.Polygon[] shapes
---@return alula.Vec3 x_axis
---@return alula.Vec3 y_axis
function World:section(options) end

---@class alula.TrackOptions: alula.PlaneOptions
---@field clearance? number as for a mode that rides; default 1
---@field fillet? number as for a mode that rides; default 1

---Points in the world, in the order that keeps the wall on the left as seen from the plane's normal.
---@class alula.TrackLine
---@field [integer] alula.Vec3
---@field closed boolean it is a whole loop, and its last point repeats its first

---The tracks that a body would ride in a plane, within `radius` (at most 4,096) of the origin.
---@param options? alula.TrackOptions
---@return alula.TrackLine[]
function World:tracks(options) end

---@return alula.World
function physics.world() end

return physics
