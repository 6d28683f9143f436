// Visits the colliders of a world that a filter sees: first those that are placed, then the
// followers.
#pragma once

#include "physics/filter.h"
#include "physics/tree_walk.h"
#include "physics/world.h"

// Turns a walk that has finished world_tree to the followers' tree, if it has any need to.
static inline bool walk_on_to_followers(Pending *pending, World *world, const Filter *filter) {
    if (!world->following.count || pending->tree != &world->index.tree) return false;
    if (filter && (filter->skips_followers || filter->skips_moved)) return false;
    pending_start(pending, world_follower_tree(world));
    return true;
}

static inline const Collider *next_on_line(LineWalk *walk, World *world, const Filter *filter,
                                           double limit) {
    do {
        for (int32_t slot; line_walk_next(walk, limit, &slot);)
            if (filter_sees(filter, &world->slots[slot])) return &world->slots[slot];
    } while (walk_on_to_followers(&walk->pending, world, filter));
    return NULL;
}

static inline const Collider *next_near_point(PointWalk *walk, World *world, const Filter *filter,
                                              double reach) {
    do {
        for (int32_t slot; point_walk_next(walk, reach, &slot);)
            if (filter_sees(filter, &world->slots[slot])) return &world->slots[slot];
    } while (walk_on_to_followers(&walk->pending, world, filter));
    return NULL;
}
