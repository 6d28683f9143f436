return {
  id = "emberwake",
  version = "0.1.0",
  title = "Emberwake",
  start = "playground",
  exports = { "appearance", "course", "layout", "player" },
}
