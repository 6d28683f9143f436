// Rotations, as unit quaternions.
#pragma once

#include "base/vec3.h"

typedef struct {
    double x, y, z, w;
} Quat;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})

// `b` first, then `a`.
static inline Quat quat_mul(Quat a, Quat b) {
    return (Quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                  a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static inline double quat_dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static inline Quat quat_normalize(Quat q) {
    double length = sqrt(quat_dot(q, q));
    return (Quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

static inline Quat quat_inverse(Quat q) {
    return (Quat){-q.x, -q.y, -q.z, q.w};
}

static inline Quat quat_around(Vec3 unit_axis, double angle) {
    SinCos half = maths_sincos(angle / 2);
    Vec3 v = vec3_scale(unit_axis, half.sin);
    return (Quat){v.x, v.y, v.z, half.cos};
}

// Turns −Z to vec3_heading(yaw, pitch). Positive roll lowers the left wing, as in a left turn.
static inline Quat quat_from_angles(double yaw, double pitch, double roll) {
    Quat heading = quat_mul(quat_around(vec3(0, 1, 0), yaw), quat_around(vec3(1, 0, 0), pitch));
    return quat_mul(heading, quat_around(vec3(0, 0, 1), roll));
}

static inline Vec3 quat_rotate(Quat q, Vec3 v) {
    Vec3 axis = vec3(q.x, q.y, q.z);
    Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_along(v, twice, q.w), vec3_cross(axis, twice));
}

// Blends the short way round.
static inline Quat quat_lerp(Quat from, Quat to, double t) {
    double a = 1 - t, b = quat_dot(from, to) < 0 ? -t : t;
    return quat_normalize((Quat){from.x * a + to.x * b, from.y * a + to.y * b,
                                 from.z * a + to.z * b, from.w * a + to.w * b});
}
