#pragma once

#include "base/maths.h"

#include <math.h>

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)
#define WORLD_EXTENT 8192.0 // metres from the origin along each axis

static inline double minimum(double a, double b) {
    return a < b ? a : b;
}

static inline double maximum(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return minimum(maximum(value, low), high);
}

static inline double lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

static inline double smoothstep(double t) {
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

// The share of a gap to close in `dt`, which comes out the same at every tick rate.
static inline double easing(double rate, double dt) {
    return 1 - maths_exp(-rate * dt);
}

// The same angle, within ±π.
static inline double wrap_angle(double angle) {
    return remainder(angle, 2 * PI);
}
