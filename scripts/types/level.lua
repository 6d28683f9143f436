---@meta alula.level

---The running level and its objects. docs/levels.md explains the format.
---@class alula.level
---@field name? string "PACK:NAME"; this and the next three are nil with no level running
---@field title? string
---@field time? number seconds since it started
---@field world? alula.World
---@field data table what it was started with, or an empty table; read-only
---Top level only. `place.KIND { ... }` places an object and gives its id.
---@field place table<string, fun(options?: alula.Placement|table<string, any>): string>
local level = {}

---What every kind accepts, beside its own options.
---@class alula.Placement
---@field id? string by default made from the kind and the position
---@field position? alula.Vector
---@field rotation? alula.Rotation or else any of the next three
---@field yaw? number
---@field pitch? number
---@field roll? number
---@field on_enter? fun(object: alula.Object, body: alula.Body, trigger: alula.Collider)
---@field on_leave? fun(object: alula.Object, body: alula.Body, trigger: alula.Collider)
---@field on_hit? fun(object: alula.Object, body: alula.Body, report: alula.FlightReport)

---@alias alula.Handle
---| "point" # in the world; it moves with the object
---| "points" # a list of those
---| "offset" # a vector from the object's position
---| "size" # a vector that resizing scales
---| "outline" # `{ x1, y1, x2, y2, ... }`, in the plane of the object's prism
---| "none"

---@class alula.Kind: alula.Schema
---@field state? table the defaults of each object's `state`
---@field handles? table<string, alula.Handle> how the editor shows an option, where its name misleads
---@field kinds? table<string, string> for an option that is an id, the kind of object that it must name
---Makes what follows from the options alone, such as meshes. Its `colliders` are added to the world,
---placed in the object's own frame. It runs again when the options or the kind are edited.
---@field build? fun(options: table): table
---@field start? fun(object: alula.Object) once, when the object appears
---@field tick? fun(object: alula.Object, dt: number)
---@field draw? fun(object: alula.Object, alpha: number, seconds: number)
---@field enter? fun(object: alula.Object, body: alula.Body, trigger: alula.Collider)
---@field leave? fun(object: alula.Object, body: alula.Body, trigger: alula.Collider)
---@field hit? fun(object: alula.Object, body: alula.Body, report: alula.FlightReport)

---A handle, which `game.state` can hold. Once it is removed only `id` and `removed` can be read.
---@class alula.Object
---@field id string
---@field kind string "PACK:NAME"
---@field removed boolean
---@field options table as placed, with the defaults filled in; a constant
---@field parts table what `build` returned; a constant
---@field state table its own plain data, which outlives reloads
---@field position alula.Vec3
---@field rotation alula.Quat
---@field colliders alula.Collider[]
---@field collider? alula.Collider the first
local Object = {}

---Moves it, with its colliders.
---@param to {position: alula.Vector?, rotation: alula.Rotation?}
function Object:move(to) end

---Gives it one more collider, in the world's frame or following a body. It stays through reloads, and
---`level.owner` and the kind's `enter`, `leave` and `hit` know of it.
---@param options alula.ColliderOptions
---@return alula.Collider
function Object:attach(options) end

---Removes it, with its colliders. A placed object stays away until the level starts again.
function Object:remove() end

---For drawing between ticks.
---@param alpha number
---@return alula.Vec3 position
---@return alula.Quat rotation
function Object:pose(alpha) end

---Top level only. Sets options of an object that a loop or a helper places. The editor writes this and
---the next two.
---@param id string
---@param options table
function level.change(id, options) end

---Top level only. Leaves out an object that a loop or a helper places.
---@param id string
function level.omit(id) end

---Top level only. These objects take each other's places in the order of placing.
---@param ids string[] in their new order
function level.reorder(ids) end

---Top level only. Places a glTF file as scenery, whose id is its name, and each of its nodes that
---names a `kind` as an object. docs/scenes.md explains how.
---@param name string
---@return alula.Model
function level.place_scene(name) end

---Top level only.
---@param description {title: string}
function level.describe(description) end

---Starts a level, or the same one afresh, at the end of this tick.
---@param name string "PACK:NAME", or a bare name for this pack's own
---@param data? table plain data without handles, such as the number of players
function level.start(name, data) end

---Starts the running level afresh, with the same data, at the end of this tick.
function level.restart() end

---@class alula.RunResult
---@field value number such as a time or a score
---@field text string the same, as it is shown
---@field keep? boolean saves the flight so far as this level's file to share

---@class alula.ReceivedRun
---@field level string
---@field data? table what that was started with
---@field value number
---@field text string
---@field confirmed boolean it was flown again, and reported the same result
---@field ghost string samples for `alula.ghost`, 0.2 s apart

---Says what the player has achieved since the level began. docs/sharing.md explains shared runs.
---@param result alula.RunResult
function level.report(result) end

---@return string[] names of every pack's levels, as "PACK:NAME", in load order
function level.names() end

---In draw only. The title of any level, running or not, in the player's language.
---@param name string
---@return string
function level.title_of(name) end

---In a handler. Makes an object as `place` does, which lasts until it is removed or the level ends.
---@param kind string
---@param options? alula.Placement|table<string, any>
---@return alula.Object
function level.spawn(kind, options) end

---@param id string
---@return alula.Object?
function level.find(id) end

---@param kind? string by default, every kind
---@return alula.Object[] objects in the order of placing, and then of spawning
function level.all(kind) end

---@param collider alula.Collider
---@return alula.Object?
function level.owner(collider) end

---Steps a body in the level's world, and tells the objects that it entered, left or hit.
---@param body alula.Body
---@param mode alula.Mode
---@param input? alula.FlightInput|table
---@param dt number
---@return alula.FlightReport
function level.move(body, mode, input, dt) end

return level
