// A step is a function of body, mode, input and world.
#pragma once

#include "motion/body/step.h"

// `world` may be NULL. A `dt` of zero changes nothing.
void flight_step(Body *body, const Mode *mode, const FlightInput *input, double dt, World *world,
                 FlightReport *report);
