// C objects as Lua handles. A class says how its objects are read, freed, snapshotted and hashed.
#pragma once

#include "base/hash.h"
#include "lua/values.h"

typedef struct {
    const char *name;
    void (*push)(lua_State *L, void *object); // the handle is at index 1
} Property;

typedef enum {
    STATE_NONE,      // never changes, or is no part of the simulation: a mesh, a track
    STATE_WHEN_KEPT, // in a snapshot when `game.state` holds it: a flight mode
    STATE_INSTANCE,  // in every snapshot of the simulation that made it: a world, a body
} StateRole;

typedef struct {
    const char *name;              // as users know it: "body"
    size_t size;                   // the object lives in the userdata, aligned to 8 bytes only
    const luaL_Reg *methods;       // ends with {0}
    const Property *properties;    // read-only; ends with {0}
    void (*destroy)(void *object); // optional; must accept a zeroed object

    StateRole state;
    // Makes `to`, which is zeroed or a valid object, hold the state of `from`. Saving copies into a
    // zeroed one and restoring copies back. Plain structs leave it NULL.
    void (*copy)(void *to, const void *from);
    void (*hash)(const void *object, Hash *hash); // field by field; no addresses, no serial numbers
} Class;

void *push_object(lua_State *L, const Class *class);          // zeroed
void *to_object(lua_State *L, int index, const Class *class); // NULL for any other value
void *check_object(lua_State *L, int index, const char *what, const Class *class);

// Pushes the object's private table, for the Lua values that it keeps alive: callbacks, its world.
// A snapshot holds a shallow copy of it.
void push_object_links(lua_State *L, int index);

// What the snapshot code needs to know of any object.
typedef struct {
    const Class *class; // NULL once destroyed
    uint64_t serial;    // rises with each object made, and so orders them
    double data[];
} Object;

Object *to_any_object(lua_State *L, int index);
