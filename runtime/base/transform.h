// Places things within one another: as parts that blend, or as a matrix that combines.
#pragma once

#include "base/quat.h"

// Scales, then rotates, then moves.
typedef struct {
    Vec3 position;
    Quat rotation;
    Vec3 scale;
} Transform;

// Where the axes and the origin go.
typedef struct {
    Vec3 x, y, z, origin;
} Affine;

#define TRANSFORM_IDENTITY ((Transform){.rotation = QUAT_IDENTITY, .scale = {1, 1, 1}})

static inline Vec3 affine_direction(const Affine *a, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(a->x, v.x), a->y, v.y), a->z, v.z);
}

static inline Vec3 affine_point(const Affine *a, Vec3 point) {
    return vec3_add(a->origin, affine_direction(a, point));
}

// `b` first, then `a`.
Affine affine_mul(const Affine *a, const Affine *b);
Affine affine_of(Transform transform);
// Loses any shear. A mirror becomes a negative scale along x.
Transform transform_of(const Affine *affine);
