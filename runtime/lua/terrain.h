#pragma once

#include "lua/values.h"
#include "terrain/scatter.h"

Terrain *check_terrain(lua_State *L, int index, const char *what); // finishes making it
Scatter *check_scatter(lua_State *L, int index, const char *what);
