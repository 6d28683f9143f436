#pragma once

#include "lua/object.h"
#include "path/spline.h"

extern const Class SPLINE_CLASS; // its objects are Spline structs

// A spline, or the list of points for one. It may push values that keep the result alive.
const Spline *check_spline(lua_State *L, int index, const char *what);
