// The set of colliders. A zeroed World is an empty one.
#pragma once

#include "physics/collider.h"

enum { WORLD_COLLIDER_LIMIT = 100000, WORLD_TRIANGLE_LIMIT = 4000000, WORLD_FAST_MOVES_KEPT = 64 };

// A collider's move that is long enough to take it past a body.
typedef struct {
    ColliderId collider;
    Placement before;
} FastMove;

// A cache: no result depends on its shape, and a snapshot leaves it out.
typedef struct {
    Tree tree;
    bool current;
    double wear;     // how far changes have spoilt the tree since it was built
    int32_t *places; // by slot
    TreeEntry *entries;
    const Collider **found;
    size_t capacity; // of those three
} WorldIndex;

typedef struct {
    Collider *slots; // one with the serial 0 is free
    size_t slot_count, slot_capacity;
    size_t first_free; // no slot before this is free
    size_t count, triangle_count;
    uint64_t last_serial;
    FastMove fast_moves[WORLD_FAST_MOVES_KEPT]; // the latest, in a ring
    uint64_t fast_move_count;
    WorldIndex index;
    // A cache too. physics/section makes it when it is first needed, and says how to free it.
    struct Sections *sections;
    void (*free_sections)(struct Sections *sections);
} World;

void world_free(World *world);
void world_copy(World *to, const World *from);
void world_hash(const World *world, Hash *hash);

// The world takes its own reference to the mesh. Neither changes anything when it fails.
bool world_add(World *world, Collider collider, ColliderId *id, Error *error);
bool world_change(World *world, Collider changed, Error *error); // a living one, by `changed.id`
void world_remove(World *world, ColliderId id);

// NULL once it is removed. Like every Collider pointer, it lasts until the world next changes.
static inline const Collider *world_collider(const World *world, ColliderId id) {
    bool alive =
        id.serial && id.slot < world->slot_count && world->slots[id.slot].id.serial == id.serial;
    return alive ? &world->slots[id.slot] : NULL;
}

const Tree *world_tree(World *world); // brought up to date; its items are slots
