-- alula.ui. scripts/types/ui.lua describes each function.
local widgets = require "alula.ui.widgets"

return {
  panel = require("alula.ui.panels").panel,
  label = widgets.label,
  button = widgets.button,
  toggle = widgets.toggle,
  choice = widgets.choice,
  tabs = widgets.tabs,
  slider = widgets.slider,
  field = require "alula.ui.field",
  plot = require "alula.ui.plot",
}
