require("alula.level").place.land()
