// Bindings read every file through here, so that a pack reaches only files in packs.
#pragma once

#include "base/problems.h"
#include "lua/values.h"

typedef struct {
    const char *bytes;
    size_t size;
    const char *name; // unique, and fit for messages: "my_pack:models/plane.glb"
} Asset;

// Pushes two strings, which keep the asset's pointers alive; or fails and pushes nothing. It never
// raises. `beside` is NULL, or the name of the asset that refers to this one.
bool push_asset(lua_State *L, const char *name, const char *beside, Asset *asset, Error *error);

int push_problems(lua_State *L, ProblemKind kind); // takes those that wait, as a list
