#pragma once

#include "base/vec3.h"

#include <stdbool.h>

typedef struct {
    Vec3 direction;
    double time;
} Lead;

// How to aim something of this speed at a target that is `offset` away and keeps its velocity. With
// gravity, it is the lower of the two arcs. False if the target cannot be reached.
bool lead_target(Vec3 offset, Vec3 velocity, double speed, double gravity, Lead *lead);
