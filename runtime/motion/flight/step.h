// The stages of a step. A mode proposes a velocity in `body->own`; then walls are met, and the body
// moves; then triggers are checked along the route that it took.
#pragma once

#include "motion/flight/flight.h"

enum { ROUTE_LIMIT = 32 };

typedef struct {
    Body *body;
    const Mode *mode;
    const FlightInput *input;
    double dt;
    World *world; // may be NULL
    FlightReport *report;
    ModeKind mode_before;
    double swerved; // the yaw that walls have added
    Vec3 route[ROUTE_LIMIT];
    int route_count;
} Step;

// Whether velocity is being handed over from another mode.
static inline bool step_changes_mode(const Step *step) {
    return step->mode_before != step->mode->kind && step->mode_before != MODE_NONE;
}

void step_move_to(Step *step, Vec3 position); // in a straight line, with no test
bool step_sweep(const Step *step, Vec3 from, Vec3 move, Hit *hit);
void step_note_hit(Step *step, const Hit *hit, double impact);

// Turns the nose by the yaw input and brings it level, as hovering and walking do.
void step_turn_level(Step *step);
// The velocity that the forward, right and `up` inputs ask for, no faster on a diagonal.
Vec3 step_wish(const Step *step, double up);

// Proposals, each followed by meet_walls.
void propose_cruise(Step *step);
void propose_glide(Step *step);
void propose_custom(Step *step);
void face_velocity(Step *step); // of a custom mode, once walls have had their say

// Moves the body by all three of its velocities, treating walls as the mode's `walls` says.
void meet_walls(Step *step);

// These modes only ever slide along walls, and move the body themselves.
void step_hover(Step *step);
void step_orbit(Step *step);
void step_walk(Step *step);

void check_triggers(Step *step);

// Limits a speed toward a bound that is `room` away, so that easing at `response` does not pass it.
static inline double approach_speed(double room, double response) {
    return room * response / 4;
}
