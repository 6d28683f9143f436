---@meta alula.model

---Models and their animation. All of it works with no display.
local model = {}

---@class alula.Model
local Model = {}

---@return alula.Vec3 lowest corner, at rest
---@return alula.Vec3 highest
function Model:bounds() end

---One without a name is called "clip N", by its place in the file.
---@return { name: string, duration: number }[] clips with their lengths in seconds
function Model:clips() end

---@return string[] names of its joints and other nodes, parents first
function Model:joints() end

---Where a joint or any other node is at rest, in the model's space.
---@param name string
---@return alula.Vec3 position
---@return alula.Quat rotation
function Model:joint(name) end

---@return string[] names of its morph targets. One without a name is called "target N"
function Model:morphs() end

---@class alula.NodeLight
---@field type "point"|"spot"|"directional" the last two shine along the node's −Z
---@field color number[] `{r, g, b}`, as `graphics.light` takes it
---@field intensity number in candela; or if directional, in lux
---@field range? number
---@field inner_angle? number of a spot, from its middle
---@field outer_angle? number

---It looks along the node's −Z.
---@class alula.NodeCamera
---@field type "perspective"|"orthographic"
---@field fov? number from the bottom of the picture to the top
---@field half_height? number of an orthographic view
---@field near? number
---@field far? number

---A copy of what the file says. Wherever a node's name is asked for, its `number` also serves.
---@class alula.Node
---@field name string
---@field number integer
---@field parent? integer that node's number
---@field position alula.Vec3 in the model's space, as are the next two
---@field rotation alula.Quat
---@field scale alula.Vec3
---@field extras table its custom properties
---@field triangles integer in its own mesh
---@field light? alula.NodeLight
---@field camera? alula.NodeCamera

---@param name string|integer
---@return alula.Node
function Model:node(name) end

---@return alula.Node[] nodes parents first
function Model:nodes() end

---A model of one node and all that hangs from it, with that node's position and rotation as its origin.
---@param name string|integer
---@return alula.Model
function Model:part(name) end

---A model of exactly these nodes, where they are.
---@param names (string|integer)[]
---@return alula.Model
function Model:only(names) end

---Draws it at rest. A `material` replaces all of its own. With a node's name first, it draws only that
---node and what hangs from it, where they are in the model.
---@param options? alula.DrawOptions without `joints`
---@overload fun(self: alula.Model, node: string|integer, options?: alula.DrawOptions)
function Model:draw(options) end

---Its triangles at rest, as a new table for `world:add`. Set `position` and the like in it.
---@param node? string|integer only that node and what hangs from it, where they are in the model
---@return alula.ColliderOptions
function Model:collider(node) end

---@class alula.BlendSample
---@field clip string
---@field at number|number[] its point, on one to three axes in any units

---A clip that loops, or a blend space of up to 64, which loop in step.
---@alias alula.AnimationState string|alula.BlendSample[]

---@param states table<string, alula.AnimationState> at most 64, with 256 samples in all
---@return alula.Animator animator at rest until it is given a state
function Model:animator(states) end

---A pose of one model. It is no part of the simulation: keep it in a local, and update it in "draw".
---@class alula.Animator
---@field phase number how far the current state is through its loop, from 0 to 1
local Animator = {}

---@class alula.AnimatorUpdate
---@field state? string cross-fades to it, unless it is there already; the current one
---@field fade? number seconds that such a fade takes; 0.25
---@field at? number|number[] the point in the state's blend space; where it last was
---@field rate? number multiplies the speed of the state's clips; 1

---@param seconds number since the last update
---@param options? alula.AnimatorUpdate
function Animator:update(seconds, options) end

---@class alula.LayerOptions
---@field weight? number from 0 to 1; 1
---@field rate? number multiplies its speed; 1
---@field fade_in? number seconds of the clip; 0.05
---@field fade_out? number 0.1

---Plays a clip once over the state, on only the joints that it moves. Eight can play at once; one more
---ends the oldest.
---@param clip string
---@param options? alula.LayerOptions
function Animator:layer(clip, options) end

---Turns a joint, and all that hangs from it, until the next update.
---@param joint string
---@param rotation alula.Rotation about the model's axes, as they lie when it is at rest
function Animator:bend(joint, rotation) end

---Sets a morph target's weight until the next update.
---@param name string
---@param weight number usually from 0 to 1
function Animator:morph(name, weight) end

---@return table<string, number> shares of the pose under the layers, by clip; they sum to one
function Animator:weights() end

---Where a joint or any other node is now, in the model's space.
---@param name string
---@return alula.Vec3 position
---@return alula.Quat rotation
function Animator:joint(name) end

---@param options? alula.DrawOptions as for `Model:draw`
function Animator:draw(options) end

---Loads a .glb, .gltf or .obj file. A missing texture or .mtl file is reported and drawn as magenta
---checks, and the model comes with the problem.
---
---With `placeholder`, any other failure is reported too, and gives a magenta box that answers to
---every name of a clip or joint.
---@param name string
---@param options? { placeholder?: boolean }
---@return alula.Model? model
---@return string? problem
---@overload fun(name: string, options: { placeholder: true }): alula.Model, string?
function model.load(name, options) end

return model
