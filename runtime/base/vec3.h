// The simulation uses doubles: 4 km out, a float moves in steps of half a millimetre.
#pragma once

#include "base/scalar.h"

#include <stdbool.h>

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3(double x, double y, double z) {
    return (Vec3){x, y, z};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_mul(Vec3 a, Vec3 b) {
    return vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline Vec3 vec3_scale(Vec3 v, double factor) {
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

static inline Vec3 vec3_min(Vec3 a, Vec3 b) {
    return vec3(minimum(a.x, b.x), minimum(a.y, b.y), minimum(a.z, b.z));
}

static inline Vec3 vec3_max(Vec3 a, Vec3 b) {
    return vec3(maximum(a.x, b.x), maximum(a.y, b.y), maximum(a.z, b.z));
}

// `from`, moved by `amount` times `direction`.
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, double amount) {
    return vec3_add(from, vec3_scale(direction, amount));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double t) {
    return vec3_along(from, vec3_sub(to, from), t);
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length(Vec3 v) {
    return sqrt(vec3_dot(v, v));
}

static inline double vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

// The direction of `v`, or `fallback` where it has none.
static inline Vec3 vec3_unit_or(Vec3 v, Vec3 fallback) {
    double length = vec3_length(v);
    return length > 1e-12 ? vec3_scale(v, 1 / length) : fallback;
}

static inline Vec3 vec3_limit(Vec3 v, double most) {
    double length = vec3_length(v);
    return length > most ? vec3_scale(v, most / length) : v;
}

static inline bool vec3_is_zero(Vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

// The part of `v` across the unit vector `normal`.
static inline Vec3 vec3_across(Vec3 v, Vec3 normal) {
    return vec3_along(v, normal, -vec3_dot(v, normal));
}

// Yaw 0 faces −Z, positive yaw turns left, positive pitch is nose up.
static inline Vec3 vec3_heading(double yaw, double pitch) {
    SinCos around = maths_sincos(yaw), up = maths_sincos(pitch);
    return vec3(-around.sin * up.cos, up.sin, -around.cos * up.cos);
}

static inline double vec3_yaw(Vec3 v) {
    return maths_atan2(-v.x, -v.z);
}

static inline double vec3_pitch(Vec3 v) {
    return maths_atan2(v.y, sqrt(v.x * v.x + v.z * v.z));
}
