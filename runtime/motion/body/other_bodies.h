// The colliders that follow a body, and how a body meets those of others.
#pragma once

#include "motion/body/step.h"
#include "physics/followers.h"

// Forgets the colliders that no longer follow it, and tells whether another would fit.
bool body_has_room(Body *body, const World *world, ColliderId wanted);
// Makes a living collider follow a body that has room.
void body_attach(Body *body, World *world, ColliderId id, Vec3 offset, Quat turn);

// Brings its colliders to where it is: after a step of `dt`, or with a `dt` of 0 after it was set.
void body_carry_colliders(const Body *body, World *world, double dt);

// Cuts short the move that the step has made, where another body's solid collider was in the way.
void meet_bodies(Step *step);
