-- In a file of its own, so that saving any other does not import the model again.
local model = require "alula.model"

return (model.load("models/dragon.glb", { placeholder = true })) --[[@as alula.Model]]
