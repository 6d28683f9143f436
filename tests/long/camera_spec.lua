local emberwake = require "support.emberwake"

describe("Emberwake's camera", function()
  emberwake.passes_at_length "the camera follows the autopilot"
end)
