return {
  id = "paper_dart",
  version = "1.0.0",
  title = "Paper Dart",
  description = "A game of its own: play it with --no-game.",
  start = "rooftops",
  conflicts = { "emberwake" },
}
