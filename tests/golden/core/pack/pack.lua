return {
  id = "core",
  version = "1.0.0",
  description = "Flies itself through the engine's arithmetic. It must never change.",
}
