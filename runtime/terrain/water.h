// The surface of a sea or a lake: a level plane and a sum of waves. Scripts and shaders/water.vert
// add up the same waves.
#pragma once

#include "base/hash.h"

enum { WATER_WAVES = 4 };

// Its height is amplitude · sin(x · rate_x + z · rate_z − time · speed + phase).
typedef struct {
    double amplitude, rate_x, rate_z, speed, phase;
} Wave;

#define SEA_WIDTH 131072.0 // metres: to the horizon from anywhere in the world

typedef struct {
    Vec3 position;        // its middle; y is the level
    double width, length; // along x and z
    double wave_height, wave_length;
    Wave waves[WATER_WAVES];
} Water;

void water_make_waves(Water *water, double yaw); // from its wave height and length

static inline double wave_angle(const Wave *wave, double x, double z, double time) {
    return x * wave->rate_x + z * wave->rate_z - time * wave->speed + wave->phase;
}

static inline bool water_is_sea(const Water *water) {
    return water->width >= SEA_WIDTH;
}

bool water_covers(const Water *water, double x, double z);
double water_height(const Water *water, double x, double z, double time);
