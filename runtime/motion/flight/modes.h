// The stages of a step. A mode proposes a velocity in `body->own`; then walls are met, and the body
// moves; then it meets other bodies; then triggers are checked along the route that it took.
#pragma once

#include "motion/body/step.h"

// Turns the nose by the yaw input and brings it level, as hovering and walking do.
void step_turn_level(Step *step);
// The velocity that the forward, right and `up` inputs ask for, no faster on a diagonal.
Vec3 step_wish(const Step *step, double up);

// Returns the speed along the nose. Whatever else another mode left behind becomes drift.
double take_the_air(Step *step);

// Proposals, each followed by meet_walls.
void propose_cruise(Step *step);
void propose_glide(Step *step);
void propose_aerobatic(Step *step);
void propose_custom(Step *step);
void face_velocity(Step *step); // of a custom mode, once walls have had their say

// Moves the body by all three of its velocities, treating walls as the mode's `walls` says.
void meet_walls(Step *step);

// These modes only ever slide along walls, and move the body themselves.
void step_hover(Step *step);
void step_orbit(Step *step);
void step_walk(Step *step);

// A response of zero means no easing.
static inline double share_of(double response, double dt) {
    return response > 0 ? easing(response, dt) : 1;
}

// Limits a speed toward a bound that is `room` away, so that easing at `response` does not pass it.
static inline double approach_speed(double room, double response) {
    return room * response / 4;
}
