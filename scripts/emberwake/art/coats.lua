-- The wardrobe's colours as the dragon wears them. A tint alone would only muddy its teal and red.
local graphics = require "alula.graphics"

---@param hide string
---@param wing string
---@param edge string of the wings
---@return alula.Material
local function coat(hide, wing, edge)
  return graphics.material {
    shader = "art/coat.frag",
    two_sided = true,
    shine = 0.2,
    translucency = 0.3,
    uniforms = { hide = hide, wing = wing, edge = edge },
  }
end

return {
  dusk = coat("#7858c8", "#b02878", "#ffb8c8"),
  moss = coat("#4c9040", "#b07818", "#f8f088"),
  coal = coat("#34303c", "#781010", "#ff9028"),
  frost = coat("#dcecf8", "#2868c8", "#a8f4ff"),
}
