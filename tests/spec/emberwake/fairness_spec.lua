local emberwake = require "support.emberwake"

describe("Emberwake's levels", function()
  emberwake.passes_at_length "denied_spec"
  emberwake.passes_at_length "winnable_spec"
end)
