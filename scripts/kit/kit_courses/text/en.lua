return {
  ["goal.plain"] = "Goal",
  ["goal.gate"] = "Gate",
}
