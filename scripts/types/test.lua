---@meta alula.test

---For a pack's `*_spec.lua` files, which `alula test` runs. Each case gets a fresh game.
local test = {}

---Gives the actions for a tick, or false to stop. "fire#2" is the second player's.
---@alias alula.TestPilot fun(seconds: number): table<string, number|boolean>|false|nil

---@param name string
---@param run function
---@param saved? {version: string, storage: table} what an earlier run left, to test a migration
function test.case(name, run, saved) end

---@param level string "PACK:NAME", or a bare name for this pack's own
---@param data? table as for `level.start`
function test.start(level, data) end

---Flies with these actions held, or with those that a pilot gives for each tick. It then restores a
---snapshot, flies the same again, and fails with the first key of the state that differs.
---@param seconds number at most; up to 3,600
---@param pilot? table<string, number|boolean>|alula.TestPilot
---@return number seconds flown
function test.fly(seconds, pilot) end

---A pilot that gives random input to every action.
---@param seed? number
---@return alula.TestPilot
function test.masher(seed) end

---@param event string
---@return any[] data of each time it was emitted in this case; `true` where there was none
function test.events(event) end

---Reloads every file, as if each had been saved unchanged.
function test.reload() end

---@return {restore: function} snapshot of the whole simulation
function test.snapshot() end

---Compares tables by their contents.
---@param actual any
---@param expected any
function test.equal(actual, expected) end

---@param actual number|alula.Vector
---@param expected number|alula.Vector
---@param tolerance number
function test.near(actual, expected, tolerance) end

---@param fn function
---@param text? string that the error must hold
function test.raises(fn, text) end

return test
