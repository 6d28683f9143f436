require("alula.level").place.flocks {}
