// What the exact tests share: a moving sphere, a point on a surface, and the round primitives.
// A `cast_` function gives the distance travelled before touching, or INFINITY.
#pragma once

#include "physics/bounds.h"

// Overlaps shallower than this are only touching, so a sphere can slide on what it rests on.
#define TOUCH_DEPTH 1e-6
// Far enough from a surface to be sure of the side.
#define SURE_DISTANCE 1e-5

typedef struct {
    Vec3 from, direction; // a unit vector
    double length, radius;
} Cast;

typedef struct {
    Vec3 point, normal; // on the surface, and leading out of it
    double distance;    // negative inside the solid
} SurfacePoint;

static inline Vec3 cast_at(const Cast *cast, double distance) {
    return vec3_along(cast->from, cast->direction, distance);
}

// Against a point, from a start that does not overlap it.
static inline double cast_point(const Cast *cast, Vec3 point, double radius) {
    Vec3 offset = vec3_sub(point, cast->from);
    double ahead = vec3_dot(offset, cast->direction);
    // From the miss distance, not the quadratic formula, which cancels badly on long sweeps.
    Vec3 miss = vec3_along(offset, cast->direction, -ahead);
    double chord = radius * radius - vec3_dot(miss, miss);
    return ahead > 0 && chord >= 0 ? maximum(ahead - sqrt(chord), 0) : INFINITY;
}

// Against the segment from `start` to `start + edge`, without its ends.
static inline double cast_edge(const Cast *cast, Vec3 start, Vec3 edge, double radius) {
    Vec3 offset = vec3_sub(cast->from, start), across = vec3_cross(cast->direction, edge);
    double rate = vec3_dot(across, across), span = vec3_dot(edge, edge);
    double miss = vec3_dot(offset, across), chord = radius * radius * rate - miss * miss;
    if (chord < 0 || rate <= 1e-20 * span) return INFINITY;
    double ahead = -vec3_dot(vec3_cross(offset, edge), across);
    if (ahead <= 0) return INFINITY;
    double distance = maximum((ahead - sqrt(chord * span)) / rate, 0);
    double along = vec3_dot(vec3_along(offset, cast->direction, distance), edge);
    return along >= 0 && along <= span ? distance : INFINITY;
}
