// Shapes as Lua holds them: lists of rings, each a flat list of numbers.
#pragma once

#include "lua/values.h"
#include "path/path.h"

typedef struct {
    const char *what;
    int shape, ring; // from 1; a shape of 0 means a ring on its own
} RingName;

int check_ring_size(lua_State *L, int index, RingName name);                            // in points
void check_ring_point(lua_State *L, int index, RingName name, int point, double xy[2]); // from 0

// It may raise after adding to `outlines`, so call it through call_with_scratch.
void check_outlines(lua_State *L, int index, const char *what, Outlines *outlines);
void push_outlines(lua_State *L, const Outlines *shapes);
