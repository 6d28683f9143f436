return {
  id = "paper_dart",
  version = "1.0.0",
  title = "Paper Dart",
  description = "A small game of its own.",
  game = true,
  icon = "icon.png",
  start = "rooftops",
}
