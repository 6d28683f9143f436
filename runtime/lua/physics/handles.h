// Worlds and colliders as Lua sees them.
#pragma once

#include "lua/object.h"
#include "physics/query.h"

extern const Class WORLD_CLASS; // its objects are World structs

// Pushes the one handle of a living collider of the world at `world_index`.
void push_collider(lua_State *L, int world_index, ColliderId id);

const Collider *check_collider(lua_State *L, int index, const char *what); // a living one

int add_collider(lua_State *L); // world:add
