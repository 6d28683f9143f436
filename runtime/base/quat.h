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

typedef struct {
    double yaw, pitch, roll;
} Angles;

// Undoes quat_from_angles. It works from half the sum and half the difference of yaw and roll. Near
// the vertical one of those is ill-defined, but then has no effect on the rotation.
static inline Angles quat_angles(Quat q) {
    double up_cos = q.w + q.x, up_sin = q.y - q.z, down_cos = q.w - q.x, down_sin = q.y + q.z;
    double up = sqrt(up_cos * up_cos + up_sin * up_sin);
    double down = sqrt(down_cos * down_cos + down_sin * down_sin);
    double difference = maths_atan2(up_sin, up_cos), sum = maths_atan2(down_sin, down_cos);
    if (up < 1e-14) difference = sum;
    if (down < 1e-14) sum = difference;
    return (Angles){wrap_angle(sum + difference), 2 * maths_atan2(up - down, up + down),
                    wrap_angle(sum - difference)};
}

// A turn about a vector, by its length in radians.
static inline Quat quat_from_turn(Vec3 turn) {
    double angle = vec3_length(turn);
    return angle > 0 ? quat_around(vec3_scale(turn, 1 / angle), angle) : QUAT_IDENTITY;
}

// Undoes that, the short way round.
static inline Vec3 quat_turn(Quat q) {
    Vec3 axis = vec3(q.x, q.y, q.z);
    double angle = 2 * maths_atan2(vec3_length(axis), fabs(q.w));
    return vec3_scale(vec3_unit_or(axis, axis), q.w < 0 ? -angle : angle);
}

// The least turn from one unit vector to another. Opposite ones are joined by a level turn.
static inline Quat quat_between(Vec3 from, Vec3 to) {
    Vec3 level = vec3_unit_or(vec3(from.z, 0, -from.x), vec3(1, 0, 0));
    Vec3 halfway = vec3_unit_or(vec3_add(from, to), level), axis = vec3_cross(from, halfway);
    return quat_normalize((Quat){axis.x, axis.y, axis.z, vec3_dot(from, halfway)});
}

// Blends the short way round.
static inline Quat quat_lerp(Quat from, Quat to, double t) {
    double a = 1 - t, b = quat_dot(from, to) < 0 ? -t : t;
    return quat_normalize((Quat){from.x * a + to.x * b, from.y * a + to.y * b,
                                 from.z * a + to.z * b, from.w * a + to.w * b});
}
