#pragma once

#include "base/noise.h"
#include "lua/values.h"

// A field from noise.new, or the options for one.
NoiseField check_noise(lua_State *L, int index, const char *what);
