---@meta alula.ease

---Easing curves, which turn a steady change into one that gathers or loses speed.
local ease = {}

---"linear", "smooth", or one of "in_", "out_" and "in_out_" followed by "quad", "cubic", "sine",
---"expo", "back", "elastic" or "bounce". An "in_" curve starts slowly, and an "out_" one ends slowly.
---@alias alula.Easing string

---@param curve alula.Easing
---@param t number is kept from 0 to 1
---@return number share exactly 0 and 1 at the ends; "back" and "elastic" overshoot between them
function ease.at(curve, t) end

---@return alula.Easing[]
function ease.names() end

return ease
