#include "physics/capsules.h"

#include "physics/convex.h"
#include "physics/tree_walk.h"

static Capsule capsule_of(const ScatterItem *item, double radius, double height) {
    const float *at = item->position, *turn = item->rotation;
    Quat rotation = quat_normalize((Quat){turn[0], turn[1], turn[2], turn[3]});
    radius *= item->scale;
    height *= item->scale;
    double half_height = maximum((height + radius) / 2, radius);
    Vec3 up = quat_rotate(rotation, vec3(0, 1, 0));
    return (Capsule){vec3_along(vec3(at[0], at[1], at[2]), up, height - half_height), rotation,
                     vec3(radius, half_height, radius)};
}

static Bounds capsule_bounds(const Capsule *capsule) {
    double radius = capsule->half.x;
    Vec3 waist = vec3_abs(quat_rotate(capsule->rotation, vec3(0, capsule->half.y - radius, 0)));
    return bounds_around(capsule->centre, vec3_add(waist, vec3(radius, radius, radius)));
}

CapsuleSet *capsules_from_scatter(Scatter *scatter, double radius, double height) {
    CapsuleSet *set = memory_new(1, sizeof *set);
    *set = (CapsuleSet){1, scatter->count, memory_new(scatter->count, sizeof(Capsule)),
                        .bounds = scatter->count ? BOUNDS_EMPTY : (Bounds){{0, 0, 0}, {0, 0, 0}}};
    set->scatter = scatter_retain(scatter);
    TreeEntry *entries = memory_resize(NULL, set->count, sizeof *entries);
    for (size_t i = 0; i < set->count; i++) {
        set->capsules[i] = capsule_of(&scatter->items[i], radius, height);
        Bounds bounds = capsule_bounds(&set->capsules[i]);
        entries[i] = tree_entry(bounds, (int32_t)i);
        set->bounds = bounds_unite(set->bounds, bounds);
    }
    tree_build(&set->tree, entries, set->count);
    memory_free(entries);
    set->tree.items = set->capsules;
    set->tree.item_size = sizeof *set->capsules;
    Hash hash = {scatter->digest};
    hash_vec3(&hash, vec3(radius, height, 0));
    set->digest = hash.value;
    return set;
}

CapsuleSet *capsules_retain(CapsuleSet *set) {
    if (set) set->references++;
    return set;
}

void capsules_release(CapsuleSet *set) {
    if (!set || --set->references) return;
    scatter_release(set->scatter);
    tree_free(&set->tree);
    memory_free(set->capsules);
    memory_free(set);
}

static SurfacePoint capsule_nearest(const Capsule *capsule, Vec3 point) {
    Vec3 local = quat_rotate(quat_inverse(capsule->rotation), vec3_sub(point, capsule->centre));
    SurfacePoint found = convex_nearest(CONVEX_CAPSULE, capsule->half, local);
    return (SurfacePoint){vec3_add(capsule->centre, quat_rotate(capsule->rotation, found.point)),
                          quat_rotate(capsule->rotation, found.normal), found.distance};
}

// Here and below, a tie goes to the earlier capsule, so that no result depends on the tree's shape.
SurfacePoint capsules_nearest(const CapsuleSet *set, Vec3 point, double reach) {
    SurfacePoint nearest = {point, {0, 1, 0}, INFINITY};
    PointWalk walk;
    point_walk_start(&walk, &set->tree, point, vec3(1, 1, 1));
    for (int32_t item, best = 0;
         point_walk_next(&walk, clamp(nearest.distance, 0, reach), &item);) {
        SurfacePoint other = capsule_nearest(&set->capsules[item], point);
        if (other.distance > nearest.distance ||
            (other.distance == nearest.distance && item > best))
            continue;
        nearest = other;
        best = item;
    }
    return nearest;
}

double cast_capsules(const Cast *cast, const CapsuleSet *set, double limit, SurfacePoint *surface) {
    LineWalk walk;
    line_walk_start(&walk, &set->tree, cast->from, cast->direction, cast->length,
                    vec3(cast->radius, cast->radius, cast->radius));
    int32_t best = -1;
    for (int32_t item; line_walk_next(&walk, limit, &item);) {
        const Capsule *capsule = &set->capsules[item];
        Quat back = quat_inverse(capsule->rotation);
        Cast local = {quat_rotate(back, vec3_sub(cast->from, capsule->centre)),
                      quat_rotate(back, cast->direction), cast->length, cast->radius};
        double distance = cast_convex(&local, CONVEX_CAPSULE, capsule->half);
        if (distance > limit || (distance == limit && best >= 0 && item > best)) continue;
        limit = distance;
        best = item;
    }
    if (best < 0) return INFINITY;
    *surface = capsule_nearest(&set->capsules[best], cast_at(cast, limit));
    return limit;
}
