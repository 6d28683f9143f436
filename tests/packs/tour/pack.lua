return { id = "tour", version = "1.0.0", requires = { "emberwake" } }
