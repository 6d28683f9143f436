-- Runs a line that the designer has typed, as one of the packs and under the same guards.
local chunks = require "alula.sandbox.chunks"
local context = require "alula.base.context"
local portable = require "alula.base.portable"
local watchdog = require "alula.native.watchdog"

local evaluate = {}

local READY = { game = true, level = true, vec3 = true }

---A pack's globals, with `game`, `level` and `vec3` ready. What is set here stays here.
---@param sim alula.Simulation
---@param id string
---@return table
function evaluate.globals(sim, id)
  local own = sim.code.environments[id]
  return setmetatable({}, {
    __index = function(_, name)
      local value = own[name]
      if value == nil and READY[name] then return own.require("alula." .. name) end
      return value
    end,
  })
end

---@param outer alula.Context
---@param sim alula.Simulation
---@param finished boolean
---@param ... any
---@return {n: integer, [integer]: any}? results
---@return string? problem
local function conclude(outer, sim, finished, ...)
  context.enter(outer)
  if finished then return { n = select("#", ...), ... } end
  return nil, (sim.code.problems:describe(...).headline:gsub("^typed:1: ", ""))
end

---@param text string an expression, or statements
---@param environment table
---@return function? chunk
---@return string? problem
function evaluate.compile(text, environment)
  local chunk = portable.load("return " .. text, "=typed", environment)
  if chunk then return chunk end
  local statements, problem = portable.load(text, "=typed", environment)
  return statements, problem and problem:gsub("^typed:1: ", "")
end

---@param sim alula.Simulation
---@param id string of the pack
---@param text string an expression, or statements
---@param names table where its globals are
---@return {n: integer, [integer]: any}? results
---@return string? problem
function evaluate.run(sim, id, text, names)
  local chunk, problem = evaluate.compile(text, chunks.stand_in(sim.code.environments[id], names))
  if not chunk then return nil, problem end
  return conclude(context.enter(sim.code.context), sim, watchdog.call(chunk))
end

return evaluate
