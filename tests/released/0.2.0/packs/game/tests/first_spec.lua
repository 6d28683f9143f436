local course = require("parts").course
local test = require "alula.test"

test.case("the computer pilot can finish the first level", function()
  test.start("first", { pilot = true })
  test.fly(120, function()
    return not course.is_over() and {}
  end)
  test.equal(#test.events "finished", 1)
end)
