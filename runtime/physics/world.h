// The set of colliders. A zeroed World is an empty one.
#pragma once

#include "physics/collider.h"

enum { WORLD_COLLIDER_LIMIT = 100000, WORLD_TRIANGLE_LIMIT = 4000000, WORLD_FAST_MOVES_KEPT = 64 };

// A collider's move that is long enough to take it past a body.
typedef struct {
    ColliderId collider;
    Placement before;
} FastMove;

// A body ran into a follower. The follower's own body reports this in its next step.
typedef struct {
    Vec3 point, normal;
    double impact;
    ColliderId by; // with the serial 0 when there is none
} Bump;

// What a collider needs to follow a body. followers.h explains rounds.
typedef struct {
    Vec3 offset; // in the body's frame
    Quat turn;   // likewise
    Vec3 move;   // in its body's last step
    Vec3 velocity;
    double dt; // of that step
    Bump bump;
    uint64_t round; // of that step
    uint32_t slot;
} Following;

// A cache: no result depends on its shape, and a snapshot leaves it out.
typedef struct {
    Tree tree; // its items are slots
    bool current;
    double wear;     // how far changes have spoilt the tree since it was built
    int32_t *places; // by slot
    TreeEntry *entries;
    size_t capacity; // of those two
} WorldIndex;

// A cache too. Shots sweep ahead, and need to know which colliders could change the answer.
typedef struct {
    IndexList moved;       // the slots of the colliders that have ever been changed, or follow
    uint64_t newest_still; // the highest serial among the other solids
    bool current;
} WorldMovers;

typedef struct {
    Collider *slots; // one with the serial 0 is free
    size_t slot_count, slot_capacity;
    size_t first_free; // no slot before this is free
    size_t count, triangle_count;
    FastMove fast_moves[WORLD_FAST_MOVES_KEPT]; // the latest, in a ring
    uint64_t fast_move_count;
    LIST(Following) following;
    uint64_t round;

    // Followers move in every tick and most queries skip them, so they have a tree of their own.
    WorldIndex index, follower_index;
    WorldMovers movers;
    LIST(const Collider *) found; // the last query's answer
    // A cache too. physics/section makes it when it is first needed, and says how to free it.
    struct Sections *sections;
    void (*free_sections)(struct Sections *sections);
} World;

void world_free(World *world);
void world_copy(World *to, const World *from);
void world_hash(const World *world, Hash *hash);

// The world takes its own reference to the shape. Neither changes anything when it fails.
bool world_add(World *world, Collider collider, ColliderId *id, Error *error);
bool world_change(World *world, Collider changed, Error *error); // a living one, by `changed.id`
void world_remove(World *world, ColliderId id);

// Where a body is, for the colliders that follow it.
typedef struct {
    Vec3 position;
    Quat rotation;
    Vec3 velocity;
    double dt;      // of the step that took it there; 0 where it was put there
    uint64_t round; // of that step
} Carrier;

// Each takes a living collider. `body` is a serial, or 0 to stop following.
void world_follow(World *world, ColliderId id, uint64_t body, Vec3 offset, Quat turn);
void world_carry(World *world, ColliderId id, const Carrier *carrier);

// NULL once it is removed. Like every Collider pointer, it lasts until the world next changes.
static inline const Collider *world_collider(const World *world, ColliderId id) {
    bool alive =
        id.serial && id.slot < world->slot_count && world->slots[id.slot].id.serial == id.serial;
    return alive ? &world->slots[id.slot] : NULL;
}

static inline Following *world_following(const World *world, const Collider *follower) {
    return &world->following.at[follower->following];
}

// Each is brought up to date.
const Tree *world_tree(World *world); // of all but the followers
const Tree *world_follower_tree(World *world);
const WorldMovers *world_movers(World *world);

// For a follower, this also holds its last move and its next.
Bounds world_reach_of(const World *world, const Collider *collider);
