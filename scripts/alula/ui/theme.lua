return {
  panel = "#171029",
  shade = "#0c0a2070",
  well = "#ffffff1c",
  focus = "#ffffff22",
  text = "#fff6ea",
  dim = "#c9bdd6",
  accent = "#ffb45e",
  on_accent = "#2a1608",
  series = { "#ffb45e", "#7fd4ff", "#b6f09c", "#ff8fb1" },
  padding = 14,
}
