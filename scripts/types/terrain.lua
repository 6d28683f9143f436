---@meta alula.terrain

---Land, water and what is scattered on them. docs/terrain.md has examples. Lengths are in metres,
---and slopes in radians from level.
local terrain = {}

---@alias alula.PaintChannel "red"|"green"|"blue"

---A part of the land, with soft edges. With no options it is everywhere.
---@class alula.Region
---@field at? alula.Vector it is a disc round this point, seen from above
---@field along? alula.Spline|alula.Vector[] it is a band along this spline, or one through these points
---@field radius? number from the point or the line, within which it has full effect; default 0
---@field falloff? number beyond the radius, over which the effect fades; default 0
---@field roughness? number how far the edge wanders; default 0
---@field outside? boolean it is everywhere except the disc or band; default false
---@field patches? alula.NoiseField|alula.NoiseOptions only where this noise is high
---@field cover? number roughly the share of the land that the patches cover; default 0.5
---@field min_height? number only where the land is at least this high
---@field max_height? number
---@field height_blend? number the range of heights over which those two fade; default 0

---One step of a recipe. It has exactly one of the first eight fields.
---@class alula.TerrainStep: alula.Region
---@field raise? number adds this height, which may be negative
---@field flatten? number sets the height to this, plus the y of `at` or `along`
---@field carve? number like `flatten`, but it only lowers
---@field terrace? number makes steps of this height
---@field smooth? integer blurs the heights this many times, up to 16
---@field erode? number cuts gullies of about this depth into slopes
---@field paint? alula.PaintChannel paints that channel
---@field hole? boolean cuts a hole, or with false fills one in
---Multiplies the number of `raise`, `flatten` or `carve`. For `terrace`, it makes the steps uneven.
---@field noise? alula.NoiseField|alula.NoiseOptions
---@field strength? number from 0 to 1: how much of the change is made; default 1
---@field sharpness? number terrace: from 0 to 1, at which steps are sheer; default 0.6
---@field width? number erode: of the largest gullies; default 200
---@field value? number paint: from 0, which erases, to 1; default 1

---@class alula.TerrainLoadOptions
---@field size number from the first pixel to the last, up to 16,384
---@field height number from black to white
---@field origin? alula.Vector the place of the first pixel, if it were black; default {0, 0, 0}
---@field paint? string a PNG of any size, whose red, green and blue are the paint
---@field holes? string a PNG of any size, which is black where there is no ground
---@field steps? alula.TerrainStep[] to apply after loading

---@class alula.TerrainOptions
---@field size number along each side, up to 16,384
---@field samples? integer heights along each side, up to 4,097; default 513
---@field origin? alula.Vector the first sample, before any step; default {0, 0, 0}
---@field steps? alula.TerrainStep[] up to 4,096, applied in order to level ground
---@field gradual? boolean leaves the work to `prepare`, or to its first use; default false

---@class alula.TerrainLayer
---@field color? alula.Color default white
---@field second_color? alula.Color mottles the first, and shows most on ridges
---@field texture? alula.Texture multiplies the colour; four layers can have one
---@field texture_size? number the width of one repeat; default 10
---@field min_height? number
---@field max_height? number
---@field height_blend? number the range of heights over which it fades in; default 10
---@field min_slope? number
---@field max_slope? number
---@field slope_blend? number default 0.12
---@field paint? alula.PaintChannel it shows only where this channel is painted
---@field opacity? number default 1
---@field strata? number from 0 to 1: level bands, as in rock; default 0
---@field bumps? number from 0 to 1; default 0.3

---@class alula.TerrainMaterial

---@class alula.TerrainDrawOptions
---@field material? alula.TerrainMaterial default grass and rock
---@field position? alula.Vector moves it, as the same option moves its collider; default {0, 0, 0}

---A square grid of heights. It never changes. Past its edge, questions get the answer at the edge.
---@class alula.Terrain
---@field size number
---@field samples integer
---@field origin alula.Vec3
local Terrain = {}

---@param x number
---@param z number
---@return number y of the surface that collides
function Terrain:height(x, z) end

---@param x number
---@param z number
---@return alula.Vec3
function Terrain:normal(x, z) end

---@param x number
---@param z number
---@return number red from 0 to 1
---@return number green
---@return number blue
function Terrain:paint(x, z) end

---@param x number
---@param z number
---@return boolean has_ground false past its edge and in a hole
function Terrain:covers(x, z) end

---@return alula.Vec3 low
---@return alula.Vec3 high
function Terrain:bounds() end

---A new table for `world:add`. Set `surface`, `layer` and the like in it.
---@return alula.ColliderOptions
function Terrain:collider() end

---@param options? alula.TerrainDrawOptions
function Terrain:draw(options) end

---A changed copy. It shares what the steps did not touch, so a small edit costs little.
---@param steps alula.TerrainStep[]
---@return alula.Terrain
function Terrain:edit(steps) end

---One of its maps as a PNG file.
---@param map? "heights"|"paint"|"holes" default "heights"
---@return string? bytes nil if it has no paint, or no holes
---@return { size: number, height: number, origin: alula.Vec3 } options to load the heights with
function Terrain:encode(map) end

---Makes the next 64 by 64 cells of a `gradual` terrain. It changes nothing that a script can see.
function Terrain:prepare() end

---@class alula.ScatterOptions: alula.Region
---@field count? integer up to 1,000,000. It places fewer if under 1% of the land suits them
---@field density? number instead of `count`: items to a square metre, where the land suits them
---@field seed? integer default 0
---@field min_slope? number
---@field max_slope? number
---@field paint? alula.PaintChannel only where this channel is painted
---@field avoid? alula.PaintChannel never where this one is
---@field min_scale? number default 0.8
---@field max_scale? number default 1.2
---@field lean? number from 0, upright, to 1, square to the ground; default 0
---@field sink? number how far each is pushed into the ground, at scale 1; default 0

---@param options alula.ScatterOptions
---@return alula.Scatter
function Terrain:scatter(options) end

---@class alula.ScatterDrawOptions
---@field material? alula.Material drawn as opaque. It replaces a model's own
---@field color? alula.Color
---@field second_color? alula.Color each item has a colour between the two
---@field wind? number radians by which the nearer items sway; default 0
---@field range? number none is drawn further off
---@field far_mesh? alula.Mesh for the distance; by default a coarser copy, if there is no texture
---@field position? alula.Vector moves them all; default {0, 0, 0}

---Places on a terrain. It never changes.
---@class alula.Scatter
---@field count integer
local Scatter = {}

---@param index integer from 1 to `count`
---@return alula.Vec3 position
---@return alula.Quat rotation
---@return number scale
function Scatter:item(index) end

---A new table for `world:add`: one collider, with an upright capsule for each item.
---@param options? { radius?: number, height?: number } at scale 1; default 0.5 and 2
---@return alula.ColliderOptions
function Scatter:collider(options) end

---@param shape alula.Mesh|alula.Model standing on y = 0
---@param options? alula.ScatterDrawOptions
function Scatter:draw(shape, options) end

---@class alula.WaterOptions
---@field position? alula.Vector its middle; y is its level; default {0, 0, 0}
---@field width? number along x. With neither this nor `length`, it is a sea that meets the horizon
---@field length? number along z; default `width`
---@field wave_height? number from the deepest trough to the highest crest; default 1.2
---@field wave_length? number of the longest wave; default 32
---@field wave_yaw? number the way that the waves travel; default 0, toward −Z
---@field color? alula.Color where it is deep
---@field shallow_color? alula.Color
---@field clarity? number the depth at which a terrain under it is hidden; default 14
---@field foam? number the depth at which foam begins; default 1.5

---It never changes.
---@class alula.Water
---@field level number
local Water = {}

---@param x number
---@param z number
---@param time? number seconds, as given to `draw`; without it the answer is the level
---@return number y
function Water:height(x, z, time) end

---@param x number
---@param z number
---@return boolean
function Water:covers(x, z) end

---A new table for `world:add`: a trigger that reaches `depth` below the level (default 500), in the
---layer "water". With `skim`, it also reaches that far above, and is in the layer "skim".
---@param options? { skim?: number, depth?: number }
---@return alula.ColliderOptions
function Water:collider(options) end

---@param options? { time?: number, position?: alula.Vector } `position` moves it
function Water:draw(options) end

---Reads a square heightmap: an 8- or 16-bit PNG, or 16-bit samples in a .raw or .r16 file, up to
---4,097 along a side. Rows run along +X, and are stacked along +Z. It raises an error if a file is
---missing or damaged.
---@param name string
---@param options alula.TerrainLoadOptions
---@return alula.Terrain
function terrain.load(name, options) end

---@param options alula.TerrainOptions
---@return alula.Terrain
function terrain.generate(options) end

---@param layers alula.TerrainLayer[] up to 8. The first is everywhere, and each lies over the last
---@return alula.TerrainMaterial
function terrain.material(layers) end

---@param options? alula.WaterOptions
---@return alula.Water
function terrain.water(options) end

return terrain
