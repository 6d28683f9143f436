// The options `layers` and `ignore`, which queries, bodies, cameras and shots share.
#pragma once

#include "lua/options.h"
#include "physics/filter.h"

#define FILTER_OPTIONS OPTION_OTHER("layers"), OPTION_OTHER("ignore")

// Replaces the lists that the table at `index` gives, and keeps the others.
void read_filter(lua_State *L, int index, const char *function, Filter *filter);

// For a table that holds nothing else. Gives NULL where there is none.
const Filter *check_filter(lua_State *L, int index, const char *function, Filter *space);

CollisionLayer check_layer(lua_State *L, int index, const char *what);
