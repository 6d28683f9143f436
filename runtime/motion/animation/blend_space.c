#include "motion/animation/blend_space.h"

// From 0 to 1 across the samples, so that an axis in m/s counts no more than one in radians.
static double share_of(double value, double low, double high) {
    return high > low ? (clamp(value, low, high) - low) / (high - low) : 0;
}

static Vec3 within_box(Vec3 point, Vec3 low, Vec3 high) {
    return vec3(share_of(point.x, low.x, high.x), share_of(point.y, low.y, high.y),
                share_of(point.z, low.z, high.z));
}

// Gradient bands: toward each other sample a weight falls from one to nothing, and the least
// counts.
void blend_weights(const BlendSample *samples, size_t count, Vec3 point, double *weights) {
    Vec3 low = samples[0].at, high = low, places[BLEND_MAX_SAMPLES];
    for (size_t i = 1; i < count; i++) {
        low = vec3_min(low, samples[i].at);
        high = vec3_max(high, samples[i].at);
    }
    for (size_t i = 0; i < count; i++) places[i] = within_box(samples[i].at, low, high);
    point = within_box(point, low, high);

    double sum = 0; // the nearest sample alone gives at least a half
    for (size_t i = 0; i < count; i++) {
        weights[i] = 1;
        for (size_t k = 0; k < count; k++) {
            Vec3 band = vec3_sub(places[k], places[i]);
            double width = vec3_dot(band, band), along = vec3_dot(vec3_sub(point, places[i]), band);
            if (width > 0) weights[i] = clamp(1 - along / width, 0, weights[i]);
        }
        sum += weights[i];
    }
    for (size_t i = 0; i < count; i++) weights[i] /= sum;
}
