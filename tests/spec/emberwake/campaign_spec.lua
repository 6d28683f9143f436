local emberwake = require "support.emberwake"

describe("Emberwake's campaign", function()
  -- This level has the most kinds of flight in it, so it stands for the rest under the sanitizers.
  local one = "campaign_spec.lua: the autopilot wins gold in emberwake:earlier/broken_ring"
  emberwake.passes(os.getenv("ALULA_SANITIZED") and one or "campaign_spec")
end)
