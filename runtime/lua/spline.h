#pragma once

#include "lua/object.h"
#include "path/spline.h"

extern const Class SPLINE_CLASS; // its objects are Spline structs
