return {
  id = "kit_piloting",
  version = "1.0.0",
  title = "Kit: piloting",
  description = "Players, steering, flight modes and camera views.",
  exports = { "craft", "modes", "players", "steering", "views" },
}
