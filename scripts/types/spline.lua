---@meta alula.spline

---Smooth curves through points in space, for routes, roads and camera moves.
local spline = {}

---A curve that is addressed by the distance along it, in metres. It never changes.
---@class alula.Spline
---@field length number
---@field closed boolean
local Spline = {}

---@param distance number wraps round a closed spline, and stops at the ends of an open one
---@return alula.Vec3 position
---@return alula.Vec3 direction a unit vector
function Spline:at(distance) end

---@param point alula.Vector
---@return number distance along the spline to its nearest place
---@return number gap from the point to that place
function Spline:nearest(point) end

---Evenly spaced points from start to end, as `graphics.line` takes them.
---@param spacing number the most metres between two; it may give up to 100,000 points
---@return alula.Vec3[]
function Spline:points(spacing) end

---@class alula.SplineOptions
---@field closed? boolean joins the last point to the first; default false

---@param points alula.Vector[] from 2 to 10,000; a point that repeats the one before is dropped
---@param options? alula.SplineOptions
---@return alula.Spline
function spline.new(points, options) end

return spline
