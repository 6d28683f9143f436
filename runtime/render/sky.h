// The sky, and all the light that comes from it.
#pragma once

#include "base/vec3.h"
#include "render/color.h"

#include <stdbool.h>

typedef struct {
    Color zenith, middle, horizon;
    Color far_horizon; // opposite the sun
    Vec3 sun;          // toward the disc
    Vec3 light;        // toward where sunlight comes from, which may be higher than the disc
    Color sun_color;
    double sun_strength;
    Color shade; // the light on what faces up, out of the sun
    double haze; // metres at which it hides half of a thing's colour
    double stars;
    double exposure;
    bool clouds;
    double cloud_height;
    Color cloud_color, cloud_shade;
} Sky;

Sky sky_default(void);
