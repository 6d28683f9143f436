-- How panels look in this frame. themes.lua fills it.
---@type alula.Theme|table
return {}
