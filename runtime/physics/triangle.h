// Exact tests against a triangle, from either side.
#pragma once

#include "physics/cast.h"

typedef struct {
    Vec3 a, b, c;
} Triangle;

// As long as twice the area.
static inline Vec3 triangle_normal(const Triangle *triangle) {
    return vec3_cross(vec3_sub(triangle->b, triangle->a), vec3_sub(triangle->c, triangle->a));
}

Vec3 triangle_face_toward(const Triangle *triangle, Vec3 direction); // its unit normal on that side
Vec3 triangle_nearest(const Triangle *triangle, Vec3 point);

// 0 if it starts overlapping. It may give INFINITY for any touch beyond `limit`.
double cast_triangle(const Cast *cast, const Triangle *triangle, double limit);
SurfacePoint triangle_touch(const Cast *cast, const Triangle *triangle, double distance);
