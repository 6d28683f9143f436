// Worlds and colliders as Lua sees them.
#pragma once

#include "lua/object.h"
#include "motion/body/body.h"
#include "physics/query.h"

typedef struct {
    World *world; // the handle's links keep it alive
    ColliderId id;
} ColliderHandle;

extern const Class WORLD_CLASS, COLLIDER_CLASS,
    BODY_CLASS; // World, ColliderHandle and Body structs

// In a body's links: the world of its last step, and the world that its colliders are in.
enum { LINK_WORLD = 1, LINK_COLLIDERS_WORLD };

// Pushes the one handle of a living collider of the world at `world_index`.
void push_collider(lua_State *L, int world_index, ColliderId id);

// Pushes the body that it follows, or nil.
void push_followed_body(lua_State *L, int world_index, ColliderId id);

const Collider *check_collider(lua_State *L, int index, const char *what); // a living one

int add_collider(lua_State *L); // world:add
