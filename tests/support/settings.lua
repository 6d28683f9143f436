local vec3 = require "alula.vec3"

-- Calls `define(label, dt, origin)` for each tick rate, at the origin and 4 km from it.
return function(define)
  for _, rate in ipairs { 30, 120, 240 } do
    for _, origin in ipairs { vec3(), vec3(2400, 1600, -2800) } do
      define(("at %d Hz, %d m out"):format(rate, origin:length()), 1 / rate, origin)
    end
  end
end
