return require("players").first --[[@as emberwake.Dragon]]
