#include "base/ease.h"

#include "base/scalar.h"

#include <stddef.h>

#define THREE_WAYS(shape) "in_" shape, "out_" shape, "in_out_" shape

enum { LINEAR, SMOOTH, FIRST_SHAPED };
typedef enum { QUAD, CUBIC, SINE, EXPO, BACK, ELASTIC, BOUNCE } EaseShape;

const char *const EASE_NAMES[] = {"linear",
                                  "smooth",
                                  THREE_WAYS("quad"),
                                  THREE_WAYS("cubic"),
                                  THREE_WAYS("sine"),
                                  THREE_WAYS("expo"),
                                  THREE_WAYS("back"),
                                  THREE_WAYS("elastic"),
                                  THREE_WAYS("bounce"),
                                  NULL};

#define OVERSHOOT 1.70158 // takes "back" a tenth of the way past its end

// A ball that is dropped from 1 and keeps half its speed at each of three bounces.
static double ball_height(double t) {
    double time = t * 2.75 + 1, half_flight = 1;
    while (time > 2 * half_flight && half_flight > 0.125) {
        time -= 2 * half_flight;
        half_flight /= 2;
    }
    return time * (2 * half_flight - time);
}

static double exponential(double t) {
    return (maths_pow(2, 10 * t) - 1) / 1023;
}

static double ease_in(EaseShape shape, double t) {
    switch (shape) {
    case QUAD: return t * t;
    case CUBIC: return t * t * t;
    case SINE: return 1 - maths_cos(t * PI / 2);
    case EXPO: return exponential(t);
    case BACK: return t * t * (t + OVERSHOOT * (t - 1));
    case ELASTIC: return exponential(t) * maths_cos((1 - t) * 2 * PI / 0.3);
    case BOUNCE: return ball_height(1 - t);
    }
    return t;
}

double ease(int curve, double t) {
    if (t <= 0 || t >= 1 || curve == LINEAR) return clamp(t, 0, 1);
    if (curve == SMOOTH) return smoothstep(t);
    EaseShape shape = (curve - FIRST_SHAPED) / 3;
    switch ((curve - FIRST_SHAPED) % 3) {
    case 0: return ease_in(shape, t);
    case 1: return 1 - ease_in(shape, 1 - t);
    default: return t < 0.5 ? ease_in(shape, 2 * t) / 2 : 1 - ease_in(shape, 2 - 2 * t) / 2;
    }
}
