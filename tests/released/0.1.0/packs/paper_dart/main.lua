-- A whole game without Emberwake: keep a paper dart aloft by flying it through hoops.
require "dart"
require "kinds"
require "hud"
