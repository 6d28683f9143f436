return {
  ["title.name"] = "Game",
  ["title.line"] = "A flight game of your own.",
}
