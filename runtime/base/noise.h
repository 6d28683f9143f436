// Smooth, seeded gradient noise in layers. It gives the same bits on every machine.
#pragma once

#include "base/hash.h"

#include <stdbool.h>

// With these, a coordinate of 10^9 still has a lattice cell that 64 bits can number.
#define NOISE_FREQUENCY_LIMIT 1000.0
#define NOISE_LACUNARITY_LIMIT 4.0
enum { NOISE_OCTAVE_LIMIT = 12 };

// scripts/types/noise.lua describes each.
typedef struct {
    double frequency, lacunarity, gain;
    int seed, octaves;
    bool ridged;
} NoiseField;

#define NOISE_FIELD_DEFAULTS                                                                       \
    ((NoiseField){.frequency = 1, .lacunarity = 2, .gain = 0.5, .octaves = 1})

// Both are from −1 to 1.
double noise_2d(const NoiseField *field, double x, double y);
double noise_3d(const NoiseField *field, Vec3 point);

void noise_hash(const NoiseField *field, Hash *hash);
