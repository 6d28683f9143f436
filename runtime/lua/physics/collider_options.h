#pragma once

#include "lua/values.h"
#include "physics/collider.h"

extern const char *const SHAPE_NAMES[], *const SURFACE_NAMES[];

// Applies the options at `index` to `before`, or to the defaults if that is NULL. The caller must
// release the result, and must not raise until it has.
Collider read_collider(lua_State *L, int index, const char *function, const Collider *before);
