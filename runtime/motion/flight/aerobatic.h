// What a pilot needs to know of aerobatic flight.
#pragma once

#include "motion/body/body.h"

// Otherwise the speed is always the throttle's.
static inline bool aerobatic_speed_lags(const Mode *mode) {
    return mode->response > 0 || mode->drag > 0;
}

// The rate of turn, about the world's axes, that gravity, lift and a stall give.
Vec3 aerobatic_bend(const Body *body, const Mode *mode, Quat rotation, double speed);
