// Distances worked out the slow and obvious way, sharing no test with the runtime.
#pragma once

#include "physics/world.h"

// To the nearest solid; negative inside one.
double reference_distance(const World *world, Vec3 point);
