return {
  id = "spire_sprint",
  version = "1.0.0",
  title = "Spire Sprint",
  description = "A slalom against the clock, with no code but its level.",
  requires = { emberwake = ">=0.1 <2" },
}
