-- The game that Alula plays unless it is told otherwise. scripts/default.lua names it.
local files = require "alula.base.files"
local sandbox = require "alula.sandbox.environment"
local system = require "alula.native.system"

local NAME = "scripts/default.lua"

---@type string
local id = sandbox.compile(assert(files.read(system.stock .. "/" .. NAME)), NAME)().game

return { id = id, folder = system.stock .. "/scripts/" .. id }
