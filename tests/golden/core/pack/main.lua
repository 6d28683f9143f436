-- Each level places one scene, a kind whose tick fills its state with results for the hash.
local game = require "alula.game"

require "arithmetic"
require "flocks"
require "modes"
require "riding"
require "shapes"

game.define("kind", "solid", {
  required = { collider = "table" },
  build = function(options)
    return { colliders = { options.collider } }
  end,
})
