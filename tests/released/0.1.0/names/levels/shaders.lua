-- Four green squares side by side, one for each macro; red if the shader sees other macros.
local each = require "each"
local game = require "alula.game"
local graphics = require "alula.graphics"
local names = require "names"

local function material(expected, options)
  options.shader, options.uniforms = "art/inputs.frag", { expected = expected }
  return graphics.material(options)
end

local SQUARE =
  { vertices = { -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0 }, indices = { 1, 2, 3, 1, 3, 4 } }
local AT_REST = { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 }
local square = graphics.mesh(SQUARE)
local skinned = graphics.mesh {
  vertices = SQUARE.vertices,
  indices = SQUARE.indices,
  joints = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
  weights = { 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0 },
}
local opaque = material(1, { vertex_shader = "art/copied.vert" })
local textured = material(2, { blend = "alpha", texture = graphics.texture "art/white.png" })
local posed, sprite = material(5, {}), material(8, { blend = "alpha" })

local emberwakes = {}
each(names.emberwake.assets, function(name)
  if name:find("%.frag$") then
    table.insert(emberwakes, graphics.material { shader = "emberwake:" .. name })
  end
end)

game.on("draw", function()
  graphics.camera { position = { 0, 0, 5 }, fov = math.pi / 2 }
  graphics.draw(square, { position = { -6, 0, 0 }, material = opaque })
  graphics.draw(square, { position = { -2, 0, 0 }, material = textured })
  graphics.draw(skinned, { position = { 2, 0, 0 }, material = posed, joints = AT_REST })
  graphics.sprite { position = { 6, 0, 0 }, size = 2, material = sprite }
  for i, each_material in ipairs(emberwakes) do
    graphics.draw(square, { position = { 3 * i, -3, 0 }, material = each_material })
  end
end)
