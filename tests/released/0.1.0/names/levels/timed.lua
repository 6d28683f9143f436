local place = require("alula.level").place

place.start {}
place.gate { position = { 0, 0, -20 }, yaw = 0 }
place.timer { limit = 2 }
place.medals { gold = 2, silver = 3, bronze = 4 }
