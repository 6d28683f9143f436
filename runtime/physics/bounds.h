// Boxes aligned with the axes.
#pragma once

#include "base/vec3.h"

#include <stdbool.h>

typedef struct {
    Vec3 low, high;
} Bounds;

#define BOUNDS_EMPTY ((Bounds){{1e30, 1e30, 1e30}, {-1e30, -1e30, -1e30}})

static inline Vec3 vec3_abs(Vec3 v) {
    return vec3(fabs(v.x), fabs(v.y), fabs(v.z));
}

static inline Vec3 vec3_div(Vec3 a, Vec3 b) {
    return vec3(a.x / b.x, a.y / b.y, a.z / b.z);
}

static inline double vec3_largest(Vec3 v) {
    return maximum(v.x, maximum(v.y, v.z));
}

static inline Bounds bounds_unite(Bounds a, Bounds b) {
    return (Bounds){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}

static inline Bounds bounds_include(Bounds bounds, Vec3 point) {
    return bounds_unite(bounds, (Bounds){point, point});
}

static inline Bounds bounds_around(Vec3 centre, Vec3 half) {
    return (Bounds){vec3_sub(centre, half), vec3_add(centre, half)};
}

static inline Vec3 bounds_centre(Bounds bounds) {
    return vec3_lerp(bounds.low, bounds.high, 0.5);
}

static inline bool bounds_overlap(Bounds a, Bounds b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

// The distance from a point to the nearest point of the box.
static inline double bounds_gap(Bounds bounds, Vec3 point) {
    return vec3_distance(point, vec3(clamp(point.x, bounds.low.x, bounds.high.x),
                                     clamp(point.y, bounds.low.y, bounds.high.y),
                                     clamp(point.z, bounds.low.z, bounds.high.z)));
}

static inline bool bounds_hold(Bounds bounds, Vec3 point) {
    return bounds_overlap(bounds, (Bounds){point, point});
}
