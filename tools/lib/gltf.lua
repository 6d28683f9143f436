-- Writes glTF 2. A document is the tables of its JSON, whose indices count from 0.
local ffi = require "ffi"
local json = require "dkjson"

---@class tools.Gltf
---@field json table
---@field chunks string[] of its one buffer
---@field size integer of that buffer
---@field known table<string, integer> accessors by their contents
local Gltf = {}
Gltf.__index = Gltf

local COMPONENTS = { float = 5126, uint8_t = 5121, uint16_t = 5123 }
local SHAPES = { rotation = "VEC4", weights = "SCALAR" }
local WIDTHS = { SCALAR = 1, VEC2 = 2, VEC3 = 3, VEC4 = 4, MAT4 = 16 }

---@return tools.Gltf
function Gltf.new()
  local tables = { asset = { version = "2.0" }, scene = 0, scenes = { { nodes = { 0 } } } }
  return setmetatable({ json = tables, chunks = {}, size = 0, known = {} }, Gltf)
end

---@param list string such as "nodes"
---@param item table
---@return integer index
function Gltf:add(list, item)
  self.json[list] = self.json[list] or {}
  table.insert(self.json[list], item)
  return #self.json[list] - 1
end

---@param bytes string
---@param filler string
---@return string
local function padded(bytes, filler)
  return bytes .. filler:rep(-#bytes % 4)
end

---@param bytes string
---@return integer view
function Gltf:view(bytes)
  local view = self:add("bufferViews", { buffer = 0, byteOffset = self.size, byteLength = #bytes })
  table.insert(self.chunks, padded(bytes, "\0"))
  self.size = self.size + #self.chunks[#self.chunks]
  return view
end

---@param numbers number[]
---@param component string
---@return string
local function packed(numbers, component)
  local array = ffi.new(component .. "[?]", #numbers, numbers)
  return ffi.string(array, ffi.sizeof(array))
end

---@param numbers number[] a flat list
---@param shape "SCALAR"|"VEC2"|"VEC3"|"VEC4"|"MAT4"
---@param options? { component?: string, normalized?: boolean, bounded?: boolean }
---@return integer accessor
function Gltf:accessor(numbers, shape, options)
  options = options or {}
  local component, width = options.component or "float", WIDTHS[shape]
  local bytes = packed(numbers, component)
  local key = shape .. component .. bytes
  if self.known[key] then return self.known[key] end
  local accessor = {
    bufferView = self:view(bytes),
    componentType = COMPONENTS[component],
    normalized = options.normalized,
    count = #numbers / width,
    type = shape,
  }
  if options.bounded then
    local low, high = {}, {}
    for i, number in ipairs(numbers) do
      local axis, stored = (i - 1) % width + 1, tonumber(ffi.new("float", number))
      low[axis] = math.min(low[axis] or stored, stored)
      high[axis] = math.max(high[axis] or stored, stored)
    end
    accessor.min, accessor.max = low, high
  end
  self.known[key] = self:add("accessors", accessor)
  return self.known[key]
end

---@class tools.Track
---@field node integer
---@field path "translation"|"rotation"|"scale"|"weights"
---@field times number[]
---@field values number[]
---@field interpolation? "STEP"|"CUBICSPLINE"

---@param name string?
---@param tracks tools.Track[]
function Gltf:clip(name, tracks)
  local channels, samplers = {}, {}
  for i, track in ipairs(tracks) do
    channels[i] = { sampler = i - 1, target = { node = track.node, path = track.path } }
    samplers[i] = {
      input = self:accessor(track.times, "SCALAR", { bounded = true }),
      output = self:accessor(track.values, SHAPES[track.path] or "VEC3"),
      interpolation = track.interpolation,
    }
  end
  self:add("animations", { name = name, channels = channels, samplers = samplers })
end

---@param value table
---@param names table<string, true>
---@return table<string, true>
local function gather_keys(value, names)
  for key, item in pairs(value) do
    if type(key) == "string" then names[key] = true end
    if type(item) == "table" then gather_keys(item, names) end
  end
  return names
end

---@param uri? string of the buffer, for a .gltf file
---@return string json with its keys in order, so that every run gives the same file
---@return string buffer
function Gltf:parts(uri)
  self.json.buffers = { { byteLength = self.size, uri = uri } }
  local order = {}
  for name in pairs(gather_keys(self.json, {})) do
    order[#order + 1] = name
  end
  table.sort(order)
  return json.encode(self.json, { keyorder = order }), table.concat(self.chunks)
end

---@return string bytes
function Gltf:glb()
  local text, buffer = self:parts()
  text = padded(text, " ")
  local header = packed({ 2, 28 + #text + #buffer, #text }, "uint32_t")
  return "glTF" .. header .. "JSON" .. text .. packed({ #buffer }, "uint32_t") .. "BIN\0" .. buffer
end

return Gltf
