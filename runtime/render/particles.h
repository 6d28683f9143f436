// Particles are a function of the time, so they have no state to snapshot or rewind.
#pragma once

#include "render/scene.h"

typedef struct {
    int count, seed;
    double life; // seconds
    double age;  // of a single burst; negative for a steady stream
    Vec3 spread; // half the size of the box in which they are born
    Vec3 velocity, acceleration;
    double scatter; // the greatest speed added in a random direction
    double size, end_size;
    Color color, end_color;
    bool endless; // the box repeats through the world, and the copy round the position shows
} Particles;

// `draw` gives the position and the look: a mesh or a sprite, its material and its glow.
bool particles_draw(Scene *scene, const DrawOptions *draw, const Particles *particles,
                    Error *error);
