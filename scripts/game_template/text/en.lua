return {
  ["title.name"] = "Template",
  ["title.line"] = "A flight game of your own.",
}
