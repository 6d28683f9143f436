return { id = "golden_land", version = "1.0.0", game = true, start = "land" }
