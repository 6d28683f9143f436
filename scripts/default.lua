-- The folder, and the id, of the game that Alula plays unless it is told otherwise.
return { game = "emberwake" }
