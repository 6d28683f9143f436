require("alula.level").place.arithmetic {}
