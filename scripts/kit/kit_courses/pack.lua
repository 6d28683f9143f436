return {
  id = "kit_courses",
  version = "1.0.0",
  title = "Kit: courses",
  description = "Goals, gates, clocks, medals, records, ghosts and a computer pilot.",
  exports = { "course", "gates", "ghosts", "pilot", "records", "rivals" },
}
