// The shadows that hills cast, which reach far beyond the sun's shadow maps. For each point of a
// coarse grid it holds the height above the ground at which shadow ends.
#pragma once

#include "render/landscape.h"

// Zeroed, it is ready for hill_shadow_make.
typedef struct {
    int side, stride; // points along a side, and the terrain's samples from one to the next
    double step;      // metres from one to the next
    float *ground;
    float *depths; // negative where the sun clears the ground
} HillShadow;

// The landscape's other terrains cast onto this one too.
void hill_shadow_make(HillShadow *shadow, const Landscape *landscape, const TerrainDraw *draw,
                      Vec3 to_sun);
void hill_shadow_free(HillShadow *shadow);

// From 0 in the sun to 1 in shadow, for a ball that is measured as in the terrain.
double hill_shadow_at(const HillShadow *shadow, Vec3 centre, double radius);
