#include "physics/query.h"

#include "physics/tree_walk.h"

#include <stdlib.h>

// The sphere is shrunk a little, so that it meets only what it would really enter.
static Cast cast_between(Vec3 from, Vec3 to, double radius) {
    Vec3 move = vec3_sub(to, from);
    double length = vec3_length(move);
    Vec3 direction = length > 1e-12 ? vec3_scale(move, 1 / length) : vec3(0, 1, 0);
    return (Cast){from, direction, length, maximum(radius - TOUCH_DEPTH, 0)};
}

static void start_walk(LineWalk *walk, World *world, const Cast *cast) {
    line_walk_start(walk, world_tree(world), cast->from, cast->direction, cast->length,
                    vec3(cast->radius, cast->radius, cast->radius));
}

static bool is_nearer(const Nearest *a, const Nearest *b) {
    if (a->surface.distance != b->surface.distance)
        return a->surface.distance < b->surface.distance;
    return a->collider->id.serial < b->collider->id.serial;
}

static bool wins_tie(const Nearest *a, const Nearest *b, double travelled) {
    if (!b->collider) return true;
    return travelled == 0 ? is_nearer(a, b) : a->collider->id.serial < b->collider->id.serial;
}

static Hit describe_hit(const Cast *cast, double radius, double travelled, const Nearest *touch) {
    Hit hit = {0, 0, touch->surface.point, touch->surface.normal, touch->collider};
    if (travelled == 0) {
        hit.depth = maximum(radius - touch->surface.distance, 0);
        return hit;
    }
    // Back to where the sphere would have touched at its full size.
    double closing = maximum(-vec3_dot(hit.normal, cast->direction), 1e-3);
    hit.fraction = maximum(travelled - (radius - cast->radius) / closing, 0) / cast->length;
    return hit;
}

bool world_sweep(World *world, Vec3 from, Vec3 to, double radius, Hit *hit) {
    Cast cast = cast_between(from, to, radius);
    double limit = cast.length;
    Nearest first = {0}, other;
    LineWalk walk;
    start_walk(&walk, world, &cast);
    for (int32_t slot; line_walk_next(&walk, limit, &slot);) {
        other.collider = &world->slots[slot];
        if (other.collider->trigger) continue;
        double travelled = cast_collider(&cast, other.collider, limit, &other.surface);
        if (travelled > limit || (travelled == limit && !wins_tie(&other, &first, limit))) continue;
        limit = travelled;
        first = other;
    }
    if (first.collider) *hit = describe_hit(&cast, radius, limit, &first);
    return first.collider != NULL;
}

bool world_nearest(World *world, Vec3 point, double reach, Nearest *nearest) {
    bool found = false;
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), point, vec3(1, 1, 1));
    for (int32_t slot; point_walk_next(&walk, reach, &slot);) {
        const Collider *collider = &world->slots[slot];
        if (collider->trigger) continue;
        Nearest other = {collider_nearest(collider, point, reach), collider};
        if (other.surface.distance > reach || (found && !is_nearer(&other, nearest))) continue;
        *nearest = other;
        reach = maximum(other.surface.distance, 0);
        found = true;
    }
    return found;
}

bool world_is_clear(World *world, Vec3 centre, double radius) {
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), centre, vec3(1, 1, 1));
    for (int32_t slot; point_walk_next(&walk, radius, &slot);)
        if (!world->slots[slot].trigger && collider_overlaps(&world->slots[slot], centre, radius))
            return false;
    return true;
}

static int by_creation(const void *a, const void *b) {
    uint64_t first = (*(const Collider *const *)a)->id.serial;
    uint64_t second = (*(const Collider *const *)b)->id.serial;
    return (first > second) - (first < second);
}

static ColliderList sorted_list(World *world, size_t count) {
    if (count > 1) qsort((void *)world->index.found, count, sizeof(const Collider *), by_creation);
    return (ColliderList){world->index.found, count};
}

ColliderList world_overlap(World *world, Vec3 centre, double radius) {
    size_t count = 0;
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), centre, vec3(1, 1, 1));
    for (int32_t slot; point_walk_next(&walk, radius, &slot);)
        if (collider_overlaps(&world->slots[slot], centre, radius))
            world->index.found[count++] = &world->slots[slot];
    return sorted_list(world, count);
}

ColliderList world_sweep_triggers(World *world, Vec3 from, Vec3 to, double radius) {
    Cast cast = cast_between(from, to, radius);
    size_t count = 0;
    LineWalk walk;
    start_walk(&walk, world, &cast);
    for (int32_t slot; line_walk_next(&walk, cast.length, &slot);) {
        const Collider *collider = &world->slots[slot];
        SurfacePoint surface;
        if (collider->trigger &&
            cast_collider(&cast, collider, cast.length, &surface) <= cast.length)
            world->index.found[count++] = collider;
    }
    return sorted_list(world, count);
}

ColliderList world_colliders(World *world) {
    size_t count = 0;
    world_tree(world); // makes room for the list
    for (size_t slot = 0; slot < world->slot_count; slot++)
        if (world->slots[slot].id.serial) world->index.found[count++] = &world->slots[slot];
    return sorted_list(world, count);
}
