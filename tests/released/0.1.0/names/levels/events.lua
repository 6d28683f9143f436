-- One of each thing that emits an event, 400 m apart.
local place = require("alula.level").place

place.start {}
place.gate { id = "gate", position = { 0, 0, -400 }, yaw = 0 }
place.secret { position = { 0, 0, -400 } }
place.embers { position = { 0, 0, -405 } }
place.hazard { position = { 0, 0, -440 } }
place.beacon { position = { 400, 0, 0 } }
place.runestone { position = { 800, 0, 0 } }
place.drift_stone { id = "stone", position = { 1200, 0, -50 } }
place.cradle { stone = "stone", position = { 1200, 0, -50 } }
place.warden { id = "warden", position = { 1600, 0, 0 }, strikes = 1, turn_rate = 0 }
place.medals { gold = 900, silver = 990, bronze = 999 }
place.ending { lines = { "The end" } }
