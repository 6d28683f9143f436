-- A cool hide and hot wings: one or the other stands out against any of the skies.
local color = require("dragon.skin").color

return {
  back = color "#227484",
  flank = color "#38ada2",
  belly = color "#f2d49a",
  bone = color "#17454f",
  horn = color "#e0b878",
  ivory = color "#fff0cc",
  iris = color "#fff0a0",
  pupil = color "#141020",
  wine = color "#8e1f30",
  scarlet = color "#dc4426",
  flame = color "#ff8a2a",
  gold = color "#ffcf5c",
}
