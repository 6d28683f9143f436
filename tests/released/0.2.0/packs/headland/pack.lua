return {
  id = "headland",
  version = "1.0.0",
  title = "Headland",
  description = "A coast, a canyon and a forest to fly over.",
  game = true,
  start = "coast",
}
