#pragma once

#include "base/maths.h"

#include <math.h>

// In sRGB for the HUD, and in linear light everywhere else.
typedef struct {
    float r, g, b, a;
} Color;

#define COLOR_WHITE ((Color){1, 1, 1, 1})

static inline float srgb_to_linear(float value) {
    return value <= 0.04045F ? value / 12.92F : (float)maths_pow((value + 0.055F) / 1.055F, 2.4F);
}

static inline Color color_to_linear(Color srgb) {
    return (Color){srgb_to_linear(srgb.r), srgb_to_linear(srgb.g), srgb_to_linear(srgb.b), srgb.a};
}

// From 0xRRGGBB, in linear light.
static inline Color color_from_hex(unsigned hex) {
    return color_to_linear(
        (Color){(hex >> 16 & 255) / 255.0F, (hex >> 8 & 255) / 255.0F, (hex & 255) / 255.0F, 1});
}

static inline Color color_lerp(Color from, Color to, float t) {
    return (Color){from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
                   from.b + (to.b - from.b) * t, from.a + (to.a - from.a) * t};
}

static inline Color color_brighten(Color color, float factor) {
    return (Color){color.r * factor, color.g * factor, color.b * factor, color.a};
}
