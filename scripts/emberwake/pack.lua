return {
  id = "emberwake",
  version = "0.1.0",
  title = "Emberwake",
  game = true,
  start = "playground",
  title_screen = "title",
  exports = { "appearance", "course", "layout", "player" },
}
