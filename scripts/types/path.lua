---@meta alula.path

---Unites, cuts and offsets polygons, and follows their outlines.
---
---Input may wind either way and cross itself, and must lie within ±8,192 m. Results are always
---valid: no edges cross, outer rings run counter-clockwise and holes clockwise, and the first point
---is not repeated.
---@class alula.path
---@field point_limit integer the most points in a list of shapes, given or made: 4,000,000
---@field grid number the spacing that points of results are rounded to: 1/65,536 m
local path = {}

---`{x1, y1, x2, y2, ...}`, in metres. It covers whatever it winds round.
---@alias alula.Ring number[]

---`{outer, hole, ...}`: what the first ring covers, less what the others cover.
---@alias alula.Polygon alula.Ring[]

---@param shapes alula.Polygon[]
---@return alula.Polygon[]
function path.union(shapes) end

---What is in `a` and not in `b`.
---@param a alula.Polygon[]
---@param b alula.Polygon[]
---@return alula.Polygon[]
function path.difference(a, b) end

---@param a alula.Polygon[]
---@param b alula.Polygon[]
---@return alula.Polygon[]
function path.intersection(a, b) end

---@class alula.OffsetOptions
---@field join? "round"|"miter"|"bevel" how edges are joined at an outside corner; default "round"
---How far the result may lie from the exact curve, in metres; at least 0.0001; default 0.01.
---@field tolerance? number
---The radius to which inside corners are rounded, in metres; default 0. It also closes gaps
---narrower than twice itself.
---@field fillet? number
---A miter is cut off this many times the distance from its corner; from 1 to 100; default 4.
---@field miter_limit? number

---The union of the shapes, grown by a distance.
---@param shapes alula.Polygon[]
---@param distance number in metres; negative shrinks
---@param options? alula.OffsetOptions
---@return alula.Polygon[]
function path.offset(shapes, distance, options) end

---A closed line, addressed by the distance `s` along it from its first point. It never changes.
---@class alula.Track
local Track = {}

---@param ring alula.Ring at least two different points
---@return alula.Track
function path.track(ring) end

---@return number metres
function Track:length() end

---The tangent is a unit vector, and turns smoothly through each corner.
---@param s number wraps round, in both directions
---@return number x
---@return number y
---@return number tangent_x
---@return number tangent_y
function Track:at(s) end

---@param x number
---@param y number
---@return number s of the nearest point, from 0 up to the length
---@return number distance to it
function Track:nearest(x, y) end

return path
