// Where riding and the fixed plane take part in a step.
#pragma once

#include "motion/body/step.h"
#include "physics/section/section.h"

// Before the mode's proposal, and after the move.
void ride_begin_step(Step *step);
void ride_end_step(Step *step);

// Moves the body by its own velocity: along a wall, onto one, or as deflection would.
void ride_walls(Step *step);

// Turns the proposal into the mode's fixed plane, if it has one.
void steer_in_plane(Step *step);

// What a riding body's track is made from, for any radius round the body.
TrackRequest ride_request(const Body *body, double radius);
