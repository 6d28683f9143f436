-- Runs busted inside Alula: build/alula run tests/run_specs.lua tests/spec/vec3_spec.lua
package.path = "tests/?.lua;" .. package.path
require("busted.runner") { standalone = false }
