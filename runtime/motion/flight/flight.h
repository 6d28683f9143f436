// A step is a function of body, mode, input and world.
#pragma once

#include "motion/flight/body.h"
#include "physics/query.h"

typedef struct {
    bool hit, joined, left, stalled, landed, flapped;

    // Of the hardest hit.
    ColliderId collider;
    Vec3 point, normal;
    double impact; // the speed of closing; 0 where the body swerved before touching

    TriggerSet entered, exited;
} FlightReport;

// `world` may be NULL. A `dt` of zero changes nothing.
void flight_step(Body *body, const Mode *mode, const FlightInput *input, double dt, World *world,
                 FlightReport *report);
