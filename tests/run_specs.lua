-- Runs busted inside Alula: build/alula run tests/run_specs.lua tests/spec/vec3_spec.lua
package.path = "tests/?.lua;" .. package.path
if require("alula.native.system").name == "windows" then require "windows.host" end
require("busted.runner") { standalone = false }
