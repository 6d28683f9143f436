---@meta alula.noise

---Smooth random numbers, for hills, gusts and shaking. A seed gives the same on every machine.
local noise = {}

---@class alula.NoiseOptions
---@field seed? integer default 0
---@field frequency? number roughly, hills and hollows in each unit; up to 1,000; default 1
---@field octaves? integer layers of ever finer detail, up to 12; default 1
---@field lacunarity? number each layer's frequency over the last one's, from 1 to 4; default 2
---@field gain? number each layer's strength over the last one's, from 0 to 1; default 0.5
---@field ridged? boolean folds each layer into sharp crests; default false

---It never changes.
---@class alula.NoiseField
local NoiseField = {}

---Noise along a line, on a plane, or in space. With a `z`, even 0, the pattern is another one.
---@param x number
---@param y? number default 0
---@param z? number
---@return number value from −1 to 1
function NoiseField:at(x, y, z) end

---@param options? alula.NoiseOptions
---@return alula.NoiseField
function noise.new(options) end

return noise
