---@meta alula.graphics

---Draws the world and the HUD. What is drawn lasts for one frame; the camera and the sky stay
---until they are set again. All of it works with no display.
---
---The HUD is 720 units high at any resolution, with x to the right and y down from the top left.
local graphics = {}

---"#rrggbb", "#rrggbbaa", {r, g, b} or {r, g, b, a}: sRGB, with parts from 0 to 1.
---@alias alula.Color string|number[]

---@class alula.Mesh
---@field triangles integer
local Mesh = {}

---@return alula.Vec3 lowest
---@return alula.Vec3 highest
function Mesh:bounds() end

---Flat lists. Triangles wind counter-clockwise, seen from outside.
---@class alula.Geometry
---@field vertices number[] x, y and z for each; at most 2,097,152 vertices
---@field indices? integer[] from 1, three to a triangle; by default, the vertices in order
---@field colors? number[] r, g, b and optionally a for each vertex, in sRGB; past 1 it glows; white
---@field normals? number[] three for each vertex; without them the mesh is flat-shaded
---@field uvs? number[] two for each vertex; (0, 0) is the top left of a texture
---@field joints? integer[] four for each vertex, from 1 to 1024
---@field weights? number[] four for each vertex, with `joints`

---@param geometry alula.Geometry
---@return alula.Mesh
function graphics.mesh(geometry) end

---@class alula.PrimitiveOptions
---@field shape? "box"|"sphere"|"capsule"|"cylinder" "box"
---@field size? alula.Vector a box's full extents in metres; {1, 1, 1}
---@field radius? number metres; 0.5
---@field height? number full height along Y in metres; 2
---@field segments? integer round the Y axis, from 3 to 128; 20

---A mesh with the size and centre of the physics shape of the same options.
---@param options? alula.PrimitiveOptions
---@return alula.Mesh
function graphics.primitive(options) end

---@class alula.Texture
---@field width integer pixels
---@field height integer

---Loads a PNG or JPEG of at most 8192 pixels a side. If that fails, the problem is also reported,
---and the texture is magenta checks.
---@param name string
---@param options? { pixelated?: boolean } magnify it without smoothing
---@return alula.Texture
---@return string? problem
function graphics.texture(name, options) end

---"add" only brightens. "glow" also hides what is behind it, and keeps its colour on a bright sky.
---@alias alula.Blend "opaque"|"alpha"|"glow"|"add"

---@class alula.MaterialOptions
---@field color? alula.Color multiplies the colours of the mesh and the draw; white
---@field texture? alula.Texture an opaque material is cut away where its alpha is under a half
---@field glow? number light given off, as a multiple of the colour; 0
---@field emission? alula.Color light given off, whatever its colour; none
---@field metal? number from 0 to 1: with `shine`, it mirrors the sky in its own colour; 0
---@field shine? number highlights, from 0 to 1; 0
---@field translucency? number sunlight that comes through from behind, from 0 to 1; 0
---@field sway? number metres that the wind moves a vertex whose u is 1; 0
---@field blend? alula.Blend "opaque", or "alpha" for a colour that is not solid
---@field lit? boolean true; false shows the colour as it is
---@field two_sided? boolean false
---@field casts_shadow? boolean true; only opaque draws cast one
---@field shader? string the name of a fragment shader; "shaders/lit.frag"
---@field vertex_shader? string "shaders/mesh.vert"
---@field uniforms? table<string, number|number[]|alula.Vec3|string> at most 16; a string is a colour

---@class alula.Material
local Material = {}

---Changes every draw of this frame that uses the material.
---@param options alula.MaterialOptions
function Material:set(options) end

---A shader that is missing or does not compile is reported, and drawn as magenta checks.
---@param options? alula.MaterialOptions
---@return alula.Material
function graphics.material(options) end

---@class alula.CameraOptions
---@field position? alula.Vector {0, 0, 0}
---@field forward? alula.Vector {0, 0, -1}
---@field up? alula.Vector {0, 1, 0}
---@field fov? number radians from the bottom of the picture to the top; 60°

---@param options? alula.CameraOptions
function graphics.camera(options) end

---Where the camera shows a point. One behind it still gives the side on which it lies.
---@param point alula.Vector
---@return number x in HUD units
---@return number y
---@return number ahead metres in front of the camera; negative behind it
function graphics.project(point) end

---What the camera sees at a point of the HUD.
---@param x number
---@param y number
---@return alula.Vec3 origin
---@return alula.Vec3 direction
function graphics.ray(x, y) end

---The defaults are a dusk of amber and indigo.
---@class alula.SkyOptions
---@field zenith? alula.Color overhead
---@field middle? alula.Color part of the way up
---@field horizon? alula.Color toward the sun
---@field far_horizon? alula.Color away from it
---@field sun? alula.Vector the direction of its disc
---@field light? alula.Vector where its light and shadows come from; `sun`, if that is given
---@field sun_color? alula.Color
---@field sun_strength? number 2.2
---@field shade? alula.Color the light in shadow
---@field haze? number metres at which it hides half of a thing's colour; 700
---@field stars? number their brightness; 1
---@field exposure? number multiplies all light; 1
---@field clouds? boolean whether there is a sea of cloud; true
---@field cloud_height? number metres; the tops of the billows; -150
---@field cloud_color? alula.Color in the sun
---@field cloud_shade? alula.Color in the hollows

---@param options? alula.SkyOptions what is left out returns to its default
function graphics.sky(options) end

---@class alula.DrawOptions
---@field position? alula.Vector {0, 0, 0}
---@field rotation? alula.Rotation none
---@field scale? number|alula.Vector 1
---@field color? alula.Color multiplies the mesh's colours; white
---@field glow? number light given off, as a multiple of the colour; 0
---@field range? number metres beyond which it is not drawn; no limit
---@field material? alula.Material
---@field joints? number[] poses a skinned mesh: 16 numbers for each joint's matrix, by columns

---Draws of one mesh and material share a draw call, and those out of view cost nothing.
---@param mesh alula.Mesh
---@param options? alula.DrawOptions
function graphics.draw(mesh, options) end

---@class alula.LightOptions
---@field position? alula.Vector
---@field radius? number metres at which it has faded to nothing; 10
---@field color? alula.Color white
---@field strength? number 1

---Lights what is near it, without shadows. The eight that matter most to the view shine.
---@param options alula.LightOptions
function graphics.light(options) end

---@class alula.GroundShadowOptions
---@field position? alula.Vector of what casts it
---@field radius? number metres; 2
---@field strength? number from 0 to 1; 0.7

---A soft shadow straight below a point, which spreads and fades with height. The nearest four show.
---@param options alula.GroundShadowOptions
function graphics.ground_shadow(options) end

---@class alula.GloomOptions
---@field position? alula.Vector of its middle; it reaches up and down without end
---@field radius? number metres at which it has faded to nothing; 100
---@field cleared? number metres round the middle in which the colour is back, behind a golden edge; 0
---@field strength? number from 0 to 1; 1

---Turns the land, water and meshes round a point cold and grey. What glows, and skinned meshes, keep
---their colour. The four nearest to the camera show.
---@param options alula.GloomOptions
function graphics.gloom(options) end

---@class alula.SpriteOptions
---@field position? alula.Vector
---@field size? number metres across; 1
---@field color? alula.Color white
---@field glow? number brightens it by this multiple; 0
---@field stretch? alula.Vector smears it along this many metres; {0, 0, 0}
---@field range? number metres beyond which it is not drawn; no limit
---@field material? alula.Material for a texture, a shader, or another way of blending

---A soft disc that faces the camera, and by default is blended as a glow.
---@param options alula.SpriteOptions
function graphics.sprite(options) end

---@class alula.ParticleOptions: alula.SpriteOptions
---@field count? integer alive at once; 32
---@field seed? integer 0
---@field life? number seconds; 1
---@field age? number seconds since a single burst; without it they stream steadily
---@field spread? alula.Vector half the size of the box in which they are born; {0, 0, 0}
---@field velocity? alula.Vector m/s
---@field acceleration? alula.Vector m/s²
---@field scatter? number the greatest speed added in a random direction, in m/s; 0
---@field end_size? number `size`
---@field end_color? alula.Color `color`
---@field endless? boolean the box repeats through the world, so that moving it passes them by
---@field mesh? alula.Mesh drawn in place of sprites

---Particles are a function of the time and these options, and hold no state.
---@param options alula.ParticleOptions
function graphics.particles(options) end

---@class alula.FlockLook
---@field alpha? number between the flock's last two steps; 1
---@field mesh? alula.Mesh drawn in place of sprites
---@field size? number metres across a sprite, or the mesh's scale; 1
---@field color? alula.Color white
---@field colors? table<string, alula.Color> for the followers of each motion, by its name
---@field glow? number brightens it by this multiple; 0
---@field material? alula.Material

---Draws every follower in one draw call.
---@param flock alula.Flock
---@param options? alula.FlockLook
function graphics.flock(flock, options) end

---@class alula.ShotLook
---@field alpha? number between the pool's last two steps; 1
---@field mesh? alula.Mesh drawn in place of sprites, with its −Z along the flight
---@field size? number metres across a sprite, or the mesh's scale; 1
---@field length? number metres by which a sprite is stretched along the flight; 0
---@field color? alula.Color white
---@field glow? number brightens it by this multiple; 0
---@field material? alula.Material

---Draws every shot of a pool in one draw call.
---@param pool alula.ShotPool
---@param options? alula.ShotLook
function graphics.shots(pool, options) end

---@class alula.RibbonOptions
---@field width? number metres, at the first point; 0.2
---@field end_width? number at the last; `width`
---@field color? alula.Color white
---@field end_color? alula.Color `color`
---@field glow? number brightens it by this multiple; 0
---@field softness? number of its edges, from 0 to 1; 1
---@field fade? number the share of its points over which each end fades, up to 0.5; 0
---@field blend? "alpha"|"add" "alpha"

---A strip through the points, turned to face the camera.
---@param points alula.Vector[]|number[] vectors, or a flat list of their numbers
---@param options? alula.RibbonOptions
function graphics.ribbon(points, options) end

---@class alula.LineOptions
---@field width? number HUD units, at any distance; 2
---@field color? alula.Color white
---@field through_walls? boolean false

---A line through points in the world.
---@param points alula.Vector[]|number[] vectors, or a flat list of their numbers
---@param options? alula.LineOptions
function graphics.line(points, options) end

---@return number width in HUD units
---@return number height 720
function graphics.size() end

---@class alula.Font

---Loads a TrueType or OpenType font. If that fails, the problem is also reported, and it is Inter.
---@param name string
---@return alula.Font
---@return string? problem
function graphics.font(name) end

---@class alula.TextOptions
---@field x? number 0
---@field y? number the top of the first line; 0
---@field size? number 20
---@field color? alula.Color white
---@field align? "left"|"center"|"right" which part of each line is at `x`; "left"
---@field width? number at which lines wrap; they do not
---@field line_height? number as a multiple of `size`; 1.25
---@field spacing? number added between letters, as a multiple of `size`; 0
---@field bold? boolean for the default font; false
---@field shadow? boolean keeps it legible on a bright sky; false
---@field font? alula.Font Inter

---@param text string|number UTF-8, at most 32 KB
---@param options? alula.TextOptions
---@return number width
---@return number height
---@return integer lines
function graphics.text(text, options) end

---What `graphics.text` would return, without drawing.
---@param text string|number
---@param options? alula.TextOptions
---@return number width
---@return number height
---@return integer lines
function graphics.measure(text, options) end

---@class alula.ShapeOptions
---@field x? number 0
---@field y? number 0
---@field color? alula.Color white
---@field bottom_color? alula.Color makes a gradient; `color`
---@field border? number draws only a band this wide, inside the edge
---@field blur? number the width of a soft edge; 0
---@field angle? number radians clockwise about its centre; 0

---@class alula.RectangleOptions: alula.ShapeOptions
---@field width? number 100
---@field height? number 100
---@field radius? number of its corners; 0

---@param options alula.RectangleOptions `x` and `y` are its top left corner
function graphics.rectangle(options) end

---@class alula.CircleOptions: alula.ShapeOptions
---@field radius? number 10
---@field sweep? number the share of a turn that shows, clockwise from the top; 1

---@param options alula.CircleOptions `x` and `y` are its centre
function graphics.circle(options) end

---A HUD line with round ends.
---@param ends number[] {x1, y1, x2, y2}
---@param options? { width?: number, color?: alula.Color, blur?: number } 2 units wide, and white
function graphics.segment(ends, options) end

---@class alula.ImageOptions: alula.RectangleOptions
---@field region? number[] {x, y, width, height} in the texture's pixels; all of it

---Given one of `width` and `height` it keeps its shape; given neither, a pixel is a unit.
---@param texture alula.Texture
---@param options? alula.ImageOptions
function graphics.image(texture, options) end

return graphics
