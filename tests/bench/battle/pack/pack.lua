return { id = "battle", title = "Battle", version = "1.0.0", start = "field" }
