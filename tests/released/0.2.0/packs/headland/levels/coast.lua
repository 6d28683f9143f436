local level = require "alula.level"

level.describe { title = "The Coast" }
level.place.island()
level.place.sea()
