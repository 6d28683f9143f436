// Questions to a world. They may refresh its tree, and change nothing else. Where two colliders
// answer equally, the one made first wins. A filter may be NULL.
#pragma once

#include "physics/filter.h"
#include "physics/world.h"

typedef struct {
    double fraction; // of the way, where the sphere first touches
    double depth;    // of the overlap, where it starts in one
    Vec3 point, normal;
    const Collider *collider;
} Hit;

typedef struct {
    SurfacePoint surface;
    const Collider *collider;
} Nearest;

// In the order of creation. It lasts until the world changes or gives its next list.
typedef struct {
    const Collider **items;
    size_t count;
} ColliderList;

// The first solid that a moving sphere meets. One that starts in solids gets the deepest, at
// fraction 0; one that only slides along a surface gets none.
bool world_sweep(World *world, Vec3 from, Vec3 to, double radius, const Filter *filter, Hit *hit);

// The same against one collider, solid or not.
bool collider_sweep(const Collider *collider, Vec3 from, Vec3 to, double radius, Hit *hit);

// The solid nearest to `point` within `reach`, or the one that it is deepest in.
bool world_nearest(World *world, Vec3 point, double reach, const Filter *filter, Nearest *nearest);

bool world_is_clear(World *world, Vec3 centre, double radius, const Filter *filter); // of solids

// The solids and triggers that a sphere overlaps or touches.
ColliderList world_overlap(World *world, Vec3 centre, double radius, const Filter *filter);

// The triggers that a moving sphere meets anywhere on its way.
ColliderList world_sweep_triggers(World *world, Vec3 from, Vec3 to, double radius,
                                  const Filter *filter);

// The followers, solid or not, that a moving sphere might meet in any round. It needs a filter.
ColliderList world_followers_near(World *world, Vec3 from, Vec3 to, double radius,
                                  const Filter *filter);

ColliderList world_colliders(World *world, const Filter *filter);
