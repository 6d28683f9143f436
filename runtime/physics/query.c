#include "physics/query.h"

#include "physics/world_walk.h"

#include <stdlib.h>

enum { FEW_COLLIDERS = 2 }; // trying each costs less than asking the tree

// The sphere is shrunk a little, so that it meets only what it would really enter.
static Cast cast_between(Vec3 from, Vec3 to, double radius) {
    Vec3 move = vec3_sub(to, from);
    double length = vec3_length(move);
    Vec3 direction = length > 1e-12 ? vec3_scale(move, 1 / length) : vec3(0, 1, 0);
    return (Cast){from, direction, length, maximum(radius - TOUCH_DEPTH, 0)};
}

static void start_walk(LineWalk *walk, const Tree *tree, const Cast *cast) {
    line_walk_start(walk, tree, cast->from, cast->direction, cast->length,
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

static inline void try_collider(const Cast *cast, const Collider *collider, double *limit,
                                Nearest *first) {
    if (collider->trigger) return;
    Nearest other;
    other.collider = collider;
    double travelled = cast_collider(cast, collider, *limit, &other.surface);
    if (travelled > *limit || (travelled == *limit && !wins_tie(&other, first, *limit))) return;
    *limit = travelled;
    *first = other;
}

bool world_sweep(World *world, Vec3 from, Vec3 to, double radius, const Filter *filter, Hit *hit) {
    Cast cast = cast_between(from, to, radius);
    double limit = cast.length;
    Nearest first = {0};
    if (world->slot_count <= FEW_COLLIDERS) {
        for (const Collider *each = world->slots; each && each < world->slots + world->slot_count;
             each++)
            if (each->id.serial && filter_sees(filter, each))
                try_collider(&cast, each, &limit, &first);
    } else {
        LineWalk walk;
        start_walk(&walk, world_tree(world), &cast);
        for (const Collider *each; (each = next_on_line(&walk, world, filter, limit));)
            try_collider(&cast, each, &limit, &first);
    }
    if (first.collider) *hit = describe_hit(&cast, radius, limit, &first);
    return first.collider != NULL;
}

bool collider_sweep(const Collider *collider, Vec3 from, Vec3 to, double radius, Hit *hit) {
    Cast cast = cast_between(from, to, radius);
    Nearest touch = {.collider = collider};
    double travelled = cast_collider(&cast, collider, cast.length, &touch.surface);
    if (travelled > cast.length) return false;
    *hit = describe_hit(&cast, radius, travelled, &touch);
    return true;
}

bool world_nearest(World *world, Vec3 point, double reach, const Filter *filter, Nearest *nearest) {
    bool found = false;
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), point, vec3(1, 1, 1));
    for (const Collider *collider; (collider = next_near_point(&walk, world, filter, reach));) {
        if (collider->trigger) continue;
        Nearest other = {collider_nearest(collider, point, reach), collider};
        if (other.surface.distance > reach || (found && !is_nearer(&other, nearest))) continue;
        *nearest = other;
        reach = maximum(other.surface.distance, 0);
        found = true;
    }
    return found;
}

bool world_is_clear(World *world, Vec3 centre, double radius, const Filter *filter) {
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), centre, vec3(1, 1, 1));
    for (const Collider *collider; (collider = next_near_point(&walk, world, filter, radius));)
        if (!collider->trigger && collider_overlaps(collider, centre, radius)) return false;
    return true;
}

static int by_creation(const void *a, const void *b) {
    uint64_t first = (*(const Collider *const *)a)->id.serial;
    uint64_t second = (*(const Collider *const *)b)->id.serial;
    return (first > second) - (first < second);
}

static ColliderList take_found(World *world) {
    ColliderList list = {world->found.at, world->found.count};
    if (list.count > 1)
        qsort((void *)list.items, list.count, sizeof(const Collider *), by_creation);
    world->found.count = 0;
    return list;
}

ColliderList world_overlap(World *world, Vec3 centre, double radius, const Filter *filter) {
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), centre, vec3(1, 1, 1));
    for (const Collider *collider; (collider = next_near_point(&walk, world, filter, radius));)
        if (collider_overlaps(collider, centre, radius)) LIST_PUSH(world->found, collider);
    return take_found(world);
}

ColliderList world_sweep_triggers(World *world, Vec3 from, Vec3 to, double radius,
                                  const Filter *filter) {
    Cast cast = cast_between(from, to, radius);
    LineWalk walk;
    start_walk(&walk, world_tree(world), &cast);
    for (const Collider *collider; (collider = next_on_line(&walk, world, filter, cast.length));) {
        SurfacePoint surface;
        if (collider->trigger &&
            cast_collider(&cast, collider, cast.length, &surface) <= cast.length)
            LIST_PUSH(world->found, collider);
    }
    return take_found(world);
}

ColliderList world_followers_near(World *world, Vec3 from, Vec3 to, double radius,
                                  const Filter *filter) {
    if (!world->following.count) return (ColliderList){0};
    Cast cast = cast_between(from, to, radius);
    LineWalk walk;
    start_walk(&walk, world_follower_tree(world), &cast);
    for (int32_t slot; line_walk_next(&walk, cast.length, &slot);)
        if (filter_admits(filter, &world->slots[slot]))
            LIST_PUSH(world->found, &world->slots[slot]);
    return take_found(world);
}

ColliderList world_colliders(World *world, const Filter *filter) {
    for (size_t slot = 0; slot < world->slot_count; slot++)
        if (world->slots[slot].id.serial && filter_sees(filter, &world->slots[slot]))
            LIST_PUSH(world->found, &world->slots[slot]);
    return take_found(world);
}
