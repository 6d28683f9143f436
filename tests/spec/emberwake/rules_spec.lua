local emberwake = require "support.emberwake"

describe("Emberwake", function()
  emberwake.passes "moves_spec"
  emberwake.passes "skill_spec"
  emberwake.passes_at_length "hearth_spec"
  emberwake.passes_at_length "random flight"
end)
