return {
  id = "template",
  version = "0.1.0",
  title = "Template",
  description = "A short course, and a dragon that gains speed with each gate.",
  requires = { alula = ">=0.1", emberwake = ">=0.1 <2" },
}
